/** Where this machine keeps its interpreters and compilers, and what of each an isolated bot must be shown. */
import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync, lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { RumpusError } from "../../core/errors.js";
import { printable } from "../../core/text.js";

const ASKING_MS = 60_000;
/** The parts of an installation that hold code. Its other parts may hold settings and keys. */
const INSTALLED = [
  "bin",
  "lib",
  "lib64",
  "libexec",
  "include",
  "conf",
  "jre",
  "shims",
  "versions",
  "version",
  "pyvenv.cfg",
  "x86_64-conda-linux-gnu",
  "aarch64-conda-linux-gnu",
];
// JSON is plain ASCII, so a path comes back whole whatever the console's encoding.
const WHERE_PYTHON = "import json, sys; print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";

export interface Tool {
  readonly path: string;
  /** The files and folders that it runs from. */
  readonly needs: readonly string[];
}

/** A command to ask under, where bots are to run as another user, who may not reach all that we do. */
export type AsUser = readonly string[];

/** Undefined if there is no such program on PATH. */
export function findTool(name: string): Tool | undefined {
  const endings = process.platform === "win32" ? [...(process.env.PATHEXT ?? ".EXE").split(";"), ""] : [""];
  const folders = /[\\/]/.test(name) ? [""] : (process.env.PATH ?? "").split(delimiter);
  const path = folders
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find(canRun);
  return path === undefined ? undefined : toolAt(path);
}

export function needTool(name: string): Tool {
  const tool = findTool(name);
  if (!tool) throw new RumpusError(`${name} is not installed, or not on PATH`);
  return tool;
}

/** The real interpreter, past any version manager's shim, with its virtual environment. */
export function findPython(asUser: AsUser, name = process.platform === "win32" ? "python" : "python3"): Tool {
  const [path, ...prefixes]: string[] = JSON.parse(
    ask([...asUser, name, "-I", "-c", WHERE_PYTHON], name).stdout,
  );
  return { path, needs: [...toolAt(path).needs, ...prefixes.flatMap(partsOf)] };
}

/** The folder of the real Java, as `path`. */
export function findJava(asUser: AsUser): Tool {
  const { stderr } = ask([...asUser, "java", "-XshowSettings:properties", "-version"], "java");
  const home = /java\.home = (.+)/.exec(stderr)?.[1].trim();
  if (home === undefined) throw new RumpusError("java does not say where it is installed");
  return { path: home, needs: partsOf(home) };
}

export function toolAt(path: string): Tool {
  const needs: string[] = [];
  for (let hop = path; ; hop = resolve(realpathSync(dirname(hop)), readlinkSync(hop))) {
    const parts = /^(s?bin|shims)$/.test(basename(dirname(hop))) ? partsOf(dirname(dirname(hop))) : [];
    needs.push(...(parts.length > 0 ? parts : [hop]));
    if (!lstatSync(hop).isSymbolicLink()) return { path, needs };
  }
}

/** None of a home folder, which is no installation though it may have a bin. */
function partsOf(prefix: string): string[] {
  if ([homedir(), join(homedir(), ".local")].includes(prefix)) return [];
  return INSTALLED.map((part) => join(prefix, part)).filter((part) => existsSync(part));
}

/** From the user's own folder and environment, by which a version manager chooses. No bot's code is run. */
function ask([program, ...args]: readonly string[], name: string): { stdout: string; stderr: string } {
  const cwd = program === name ? undefined : tmpdir();
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    timeout: ASKING_MS,
    windowsHide: true,
  });
  if (error && "code" in error && error.code === "ENOENT")
    throw new RumpusError(`${name} is not installed, or not on PATH`);
  if (status !== 0)
    throw new RumpusError(`${name} does not run: ${printable(stderr?.trim() || String(error?.message))}`);
  return { stdout, stderr };
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
