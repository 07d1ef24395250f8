import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { RumpusError } from "../../core/errors.js";
import { printable, quote } from "../../core/text.js";
import { onFile } from "../../storage/files.js";
import { packageFile } from "../../storage/package-files.js";
import type { Address } from "../battlesnake/address.js";
import { HttpConnection } from "../battlesnake/http-connection.js";
import { Fault, type FaultReport } from "../faults.js";
import { type ArenaGame, type Limits, limitsOf, MAX_LIMIT_MS } from "../limits.js";
import { speakerFor } from "../protocol/speakers.js";
import { realPaths } from "../submissions/entries.js";
import type { Entry } from "../submissions/program.js";
import { ADVICE } from "./advice.js";
import { Builder, environmentIn } from "./builder.js";
import { Child, type Launch } from "./child.js";
import { Connection } from "./connection.js";
import { bubblewrap, customSandbox, type Isolation, isRoot, spareUser, UNISOLATED } from "./isolation.js";
import { type Language, languageOf, languageOfAll } from "./languages.js";
import { ObjectConnection } from "./object-connection.js";
import { ProcessConnection } from "./process-connection.js";
import { processesAtHome } from "./process-table.js";
import { killQuietly } from "./reaper.js";

const NO_HURRY: Limits = {
  startLimit: MAX_LIMIT_MS,
  timeLimit: MAX_LIMIT_MS,
  gameLimit: Infinity,
  memoryLimit: Infinity,
};

export interface BotOptions extends Partial<Limits> {
  /** Runs bots with the user's own rights, without isolation. */
  readonly trust?: boolean;
  /** A command that every outside bot and its compiler are run under, in place of bubblewrap. */
  readonly sandbox?: string;
}

export interface LauncherOptions extends BotOptions {
  readonly game: ArenaGame;
  readonly entries: readonly Entry[];
  /** Paths to hide even where they lie among the system's programs. */
  readonly hidden?: readonly unknown[];
  /**
   * Where there is no isolation: `run` for a person's own bot, and `spare user` in an autograder. Otherwise
   * `confirm` is told why, and only its yes lets the bots run.
   */
  readonly unisolated?: "run" | "spare user";
  readonly confirm?: (reason: string) => Promise<boolean>;
  /** Built-in levels play in this process, which suits a few games. */
  readonly levelsHere?: boolean;
}

/** Builds each bot once, starts it as often as asked, and at the end leaves nothing running or on disk. */
export class Launcher {
  private readonly folder: string;
  private readonly builder: Builder;
  private readonly builds = new Map<Entry, Promise<() => Launch>>();
  private readonly trials = new Map<Language, Promise<void>>();
  private readonly children = new Set<Child>();
  private readonly addresses = new Map<string, Address>();
  private isClosed = false;

  private constructor(
    private readonly options: LauncherOptions,
    readonly limits: Limits,
    readonly isolation: Isolation,
  ) {
    this.folder = onFile(tmpdir(), () => realpathSync(mkdtempSync(join(tmpdir(), "rumpus-bots-"))));
    // Bubblewrap shows a bot its folder. Without that, another user must pass through this one, but cannot list it.
    if (isolation.asUser) chmodSync(this.folder, 0o711);
    this.builder = new Builder(this.folder, isolation, limits.memoryLimit, (launch) => this.spawn(launch));
  }

  static async use<T>(options: LauncherOptions, work: (launcher: Launcher) => Promise<T>): Promise<T> {
    const launcher = new Launcher(options, limitsOf(options), await chooseIsolation(options));
    try {
      if (options.sandbox !== undefined) await launcher.trySandbox();
      return await work(launcher);
    } finally {
      await launcher.clearUp();
    }
  }

  /** Runs a known good bot in each language of those entries, and throws if the machine fails one. */
  async tryMachine(entries: readonly Entry[]): Promise<void> {
    const languages = entries.flatMap(({ program }) =>
      "sources" in program ? languageOfAll(program.sources) : [],
    );
    await Promise.all(languages.map((language) => this.tryLanguage(language)));
  }

  /** A bot that has answered `ready`, or why there is none. A failure is the bot's only if the machine is sound. */
  async start(entry: Entry): Promise<Connection | FaultReport> {
    const started = await this.greet(entry);
    if (!(started instanceof Connection)) await this.tryMachine([entry]);
    return started;
  }

  /** Ends every bot at once. Whatever was being asked of one fails. */
  stop(): void {
    this.isClosed = true;
    for (const child of this.children) child.kill();
    for (const address of this.addresses.values()) address.close();
  }

  private async greet(entry: Entry): Promise<Connection | FaultReport> {
    let connection: Connection | undefined;
    try {
      connection = await this.connect(entry);
      const answer = await connection.ask("ready?");
      if (answer.toLowerCase() === "ready") return connection;
      const what = `It answered "ready?" with ${quote(answer)} instead of "ready".`;
      throw connection.fail("unreadable answer", what, ADVICE.onlyAnswers);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const { kind, what, advice, errorOutput } = error;
      if (!connection) return { kind, what, advice, errorOutput, exchange: [] };
      const { program } = entry;
      const hasSeveral =
        "sources" in program && program.files.filter(({ path }) => languageOf(path)).length > 1;
      const startedFrom = hasSeveral
        ? ` It was started from ${printable(basename(program.sources[0]))}.`
        : "";
      return { ...(await connection.explain(error)), what: what + startedFrom };
    }
  }

  private async connect(entry: Entry): Promise<Connection> {
    const { program } = entry;
    const { game, levelsHere } = this.options;
    if ("unrunnable" in program) throw new Fault("did not start", program.unrunnable, ADVICE.handIn);
    if ("address" in program)
      return new HttpConnection(await this.addressOf(program.address), this.limits.startLimit);
    if ("object" in program) return new ObjectConnection(await speakerFor(game, program.object));
    if ("level" in program) {
      if (levelsHere) return new ObjectConnection(await speakerFor(game, program.level));
      const command = [process.execPath, packageFile("dist/arena/built-in.js"), game, program.level];
      return new ProcessConnection(
        this.spawn({ command, cwd: this.folder, env: environmentIn(this.folder) }),
        NO_HURRY,
        false,
      );
    }
    const build = this.builds.get(entry) ?? this.builder.build(program);
    this.builds.set(entry, build);
    const child = this.spawn((await build)());
    return new ProcessConnection(child, this.limits, this.isolation.isBounded ?? false, game === "versus");
  }

  private async addressOf(url: string): Promise<Address> {
    if (this.options.game !== "versus") throw new RumpusError("only versus takes a Battlesnake's address");
    const { Address } = await import("../battlesnake/address.js");
    const address = this.addresses.get(url) ?? new Address(url, this.limits.timeLimit);
    this.addresses.set(url, address);
    if (this.isClosed) address.close();
    return address;
  }

  private tryLanguage(language: Language): Promise<void> {
    const [path, text] = language.sample;
    const program = { sources: [path], files: [{ path, data: Buffer.from(text), isExecutable: false }] };
    const refuse = (cause: string): never => {
      throw new RumpusError(
        `this machine cannot run ${language.name} bots, so no bot was judged: ${cause}\nA known good one was tried, ${this.isolation.description}.`,
      );
    };
    const trial = async (): Promise<void> => {
      const started = await this.greet({ name: "sample", source: "", program }).catch((error: unknown) => {
        if (error instanceof RumpusError) refuse(error.message);
        throw error;
      });
      if (started instanceof Connection) {
        // It has shown all that it can, and need not leave by itself.
        started.fail("crashed", "", "");
        await started.close();
      } else if (!this.isClosed) {
        refuse(`a known good one failed. ${started.what}\n${started.errorOutput}`.trim());
      }
    };
    if (!this.trials.has(language)) this.trials.set(language, trial());
    return this.trials.get(language) as Promise<void>;
  }

  /** Otherwise a mistyped sandbox would be charged to every bot. */
  private async trySandbox(): Promise<void> {
    const scratch = join(this.folder, "trial");
    mkdirSync(scratch);
    const { prefix } = this.isolation.wrap({
      ...this.limits,
      source: scratch,
      scratch,
      isBuild: true,
      needs: [],
    });
    const child = this.spawn({ command: [...prefix, "true"], cwd: scratch, env: environmentIn(scratch) });
    child.process.stdin.end();
    child.process.stdout.resume();
    const ending = await child.ended;
    if ("error" in ending || ending.status !== 0)
      throw new RumpusError(
        `the sandbox does not work: ${child.errorHead || `${quote(prefix[0])} could not be run`}`,
      );
  }

  private spawn(launch: Launch): Child {
    const child = new Child(launch);
    this.children.add(child);
    void child.ended.then(() => this.children.delete(child));
    if (this.isClosed) child.kill();
    return child;
  }

  private async clearUp(): Promise<void> {
    this.stop();
    if (!this.isolation.isBounded) processesAtHome(this.folder).forEach(killQuietly);
    this.isolation.close?.();
    await Promise.allSettled([...this.trials.values(), ...[...this.children].map((child) => child.ended)]);
    try {
      rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
    } catch {
      // A bot can make its files undeletable, which is no reason to lose the results.
    }
  }
}

async function chooseIsolation(options: LauncherOptions): Promise<Isolation> {
  const { game, entries, sandbox, trust, hidden = [], unisolated, confirm } = options;
  if (sandbox !== undefined) return customSandbox(sandbox);
  const outside = entries.filter(({ program }) => "files" in program);
  if (trust || outside.length === 0) return UNISOLATED;
  const isolation = bubblewrap(realPaths(hidden));
  if (typeof isolation !== "string") return isolation;
  if (unisolated === "spare user" && isRoot()) return spareUser();
  if (unisolated === "run" || outside.every((entry) => isExample(game, entry))) return UNISOLATED;
  const reason = `bots cannot be isolated here, so they could read and change your files. ${isolation}`;
  if (await confirm?.(reason)) return UNISOLATED;
  throw new RumpusError(confirm ? "no bot was run" : `${reason}. If you trust their code, add --trust`);
}

/** Judged by its bytes, so a starter that nobody has changed is one too. */
function isExample(game: ArenaGame, { program }: Entry): boolean {
  const folder = packageFile(`examples/bots/${game}`);
  const examples = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
  return (
    "sources" in program &&
    program.files.every(({ data }) => examples.some((example) => example.equals(data)))
  );
}
