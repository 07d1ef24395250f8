/** From a bot's files in memory to a command that starts it: its own copy, compiled, under the isolation in force. */
import { chmodSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt, RumpusError } from "../../core/errors.js";
import { onFile } from "../../storage/files.js";
import { packageFile } from "../../storage/package-files.js";
import { Fault } from "../faults.js";
import { USUAL_LIMITS } from "../limits.js";
import { isWithin } from "../submissions/files.js";
import type { CommandProgram, SourceProgram } from "../submissions/program.js";
import { ADVICE, describeEnding, startFault } from "./advice.js";
import type { Child, Launch } from "./child.js";
import type { Isolation } from "./isolation.js";
import { javaFlags, type Language, languageOfAll, type Recipe } from "./languages.js";
import { Stopwatch, TICK_MS } from "./stopwatch.js";
import { findJava, findPython, findTool, type Tool, toolAt } from "./tools.js";

const BUILD_MS = 60_000;
/** All that a bot inherits. The last two are needed to start anything on Windows. */
const INHERITED = ["PATH", "JAVA_HOME", "PATHEXT", "SystemRoot"];
/** Numerical libraries would otherwise take a thread, and its memory, for every core. */
const SETTINGS = { LANG: "C.UTF-8", PYTHONUTF8: "1", OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };

/** What one user compiles, another runs. */
const READABLE_BY_ALL = ["/bin/sh", "-c", 'umask 022; exec "$@"', "sh"];

export class Builder {
  private readonly tools = new Map<Language, Tool>();
  private builds = 0;

  constructor(
    private readonly folder: string,
    private readonly isolation: Isolation,
    private readonly memoryLimit: number,
    private readonly spawn: (launch: Launch) => Child,
  ) {}

  /** Throws a `Fault` for the bot's failing, and a `RumpusError` for the machine's. Each start is wrapped anew. */
  async build(program: SourceProgram | CommandProgram): Promise<() => Launch> {
    const home = join(this.folder, String(++this.builds));
    const [source, scratch] = ["source", "scratch"].map((name) => join(home, name));
    const [own, output] = [join(source, "bot"), join(scratch, ".built")];
    onFile(this.folder, () => this.copy(program, { home, source, scratch, own, output }));
    const { recipe, needs } =
      "command" in program ? this.commandOf(program, own) : this.recipeOf(program, own, output);
    const launch = (command: readonly string[], isBuild: boolean): Launch => {
      const memoryLimit = Math.max(this.memoryLimit, isBuild ? USUAL_LIMITS.memoryLimit : 0);
      const lent = program.packages ? [...needs, program.packages] : needs;
      const wrapped = this.isolation.wrap({ source, scratch, isBuild, needs: lent, memoryLimit });
      const env = environmentIn(wrapped.home ?? scratch);
      return { command: [...wrapped.prefix, ...command], cwd: scratch, env, folders: [own, output] };
    };
    const readable = this.isolation.changesUser ? READABLE_BY_ALL : [];
    if (recipe.build) await this.compile(launch([...readable, ...recipe.build], true));
    return () => launch(recipe.run, false);
  }

  private copy(
    { files, packages }: SourceProgram | CommandProgram,
    folders: Record<"home" | "source" | "scratch" | "own" | "output", string>,
  ): void {
    const { home, source, scratch, own, output } = folders;
    const made = new Set<string>();
    // Whatever the user's umask, another user may have to read these. The folder above keeps everyone else out.
    const make = (folder: string, mode = 0o755): void => {
      if (made.has(folder)) return;
      if (folder !== home) make(dirname(folder));
      mkdirSync(folder, { recursive: true });
      chmodSync(folder, mode);
      made.add(folder);
    };
    const write = (path: string, data: Uint8Array | string, mode = 0o644): void => {
      make(dirname(path));
      writeFileSync(path, data);
      chmodSync(path, mode);
    };
    make(own);
    for (const folder of [scratch, output]) make(folder, this.isolation.changesUser ? 0o777 : 0o755);
    // Node looks upwards for these two, and must find nobody else's.
    write(join(source, "package.json"), "{}");
    if (packages) symlinkSync(packages, join(source, "node_modules"), "junction");
    for (const { path, data, isExecutable } of files) {
      try {
        write(join(own, path), data, isExecutable || /\.exe$/i.test(path) ? 0o755 : 0o644);
      } catch (error) {
        if (!/^(EEXIST|EISDIR|ENOTDIR|ENAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? ""))
          throw error;
        throw new Fault(
          "did not start",
          "One of its files has a name that is too long, or that a folder has too.",
          ADVICE.handIn,
        );
      }
    }
  }

  private recipeOf(
    program: SourceProgram,
    own: string,
    output: string,
  ): { recipe: Recipe; needs: readonly string[] } {
    const language = languageOfAll(program.sources);
    const tool = this.tools.get(language) ?? language.find(this.isolation.asUser ?? []);
    this.tools.set(language, tool);
    const sources = program.sources.map((path) => join(own, path));
    const files = program.files.map(({ path }) => join(own, path));
    const recipe = language.prepare(tool.path, { sources, files, output, memoryLimit: this.memoryLimit });
    for (const name of readdirSync(output)) chmodSync(join(output, name), 0o644);
    return { recipe, needs: tool.needs };
  }

  private commandOf({ command }: CommandProgram, own: string): { recipe: Recipe; needs: readonly string[] } {
    const [first, ...rest] = command.map((word) => (typeof word === "string" ? word : join(own, word.file)));
    const asUser = this.isolation.asUser ?? [];
    // A script may start Python or Node itself, or Rumpus, whose own code is no secret.
    const python = attempt(() => findPython(asUser));
    const usual = [
      ...(python instanceof RumpusError ? [] : python.needs),
      ...toolAt(process.execPath).needs,
      ...["dist", "package.json"].map(packageFile),
    ];
    if (isWithin(own, first)) return { recipe: { run: [first, ...rest] }, needs: usual };
    const found = findTool(first);
    if (!found) throw startFault(Object.assign(new Error("no such file or directory"), { path: first }));
    if (basename(first) === "java") {
      const { path, needs } = findJava(asUser);
      return { recipe: { run: [join(path, "bin", "java"), ...javaFlags(this.memoryLimit), ...rest] }, needs };
    }
    const { path, needs } = /^python[\d.]*$/.test(basename(first)) ? findPython(asUser, first) : found;
    return { recipe: { run: [path, ...rest] }, needs: [...needs, ...usual] };
  }

  private async compile(launch: Launch): Promise<void> {
    const child = this.spawn(launch);
    child.process.stdin.end();
    child.process.stdout.resume();
    const stopwatch = new Stopwatch(child.process.pid ?? 0);
    const watchdog = setInterval(() => stopwatch.read() > BUILD_MS && child.kill(), TICK_MS);
    const ending = await child.ended;
    clearInterval(watchdog);
    if ("error" in ending) throw startFault(ending.error);
    if (ending.status !== 0)
      throw new Fault(
        "did not compile",
        `The compiler ${describeEnding(ending)}.`,
        ADVICE.compile,
        child.errorHead,
      );
  }
}

export function environmentIn(home: string): NodeJS.ProcessEnv {
  const inherited = Object.fromEntries(INHERITED.map((name) => [name, process.env[name]]));
  return { ...inherited, ...SETTINGS, HOME: home, TMPDIR: home, TEMP: home };
}
