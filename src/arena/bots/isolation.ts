/** The ways to keep a bot from what is not its own. Each is a command that goes in front of the bot's. */
import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from "node:fs";
import { resolve } from "node:path";
import { RumpusError } from "../../core/errors.js";
import { printable } from "../../core/text.js";
import { MAX_PROCESSES, MEGABYTE, SCRATCH_MB } from "../limits.js";
import { splitCommand } from "../submissions/commands.js";
import { isWithin } from "../submissions/files.js";
import { processesOfUser } from "./process-table.js";
import { killQuietly } from "./reaper.js";
import { type AsUser, findTool } from "./tools.js";

/** One start of a bot, or of its compiler. */
export interface Start {
  /** The bot's copy of its files. */
  readonly source: string;
  readonly scratch: string;
  /** A compiler's work in `scratch` must last. */
  readonly isBuild: boolean;
  /** Its interpreter's or compiler's files, and its packages. */
  readonly needs: readonly string[];
  readonly memoryLimit: number;
}

export interface Isolation {
  /** For messages, after "run". */
  readonly description: string;
  readonly isBounded?: boolean;
  /** Whether bots run as another user, who must be let into their folders. */
  readonly changesUser?: boolean;
  readonly asUser?: AsUser;
  /** The command to put in front, and where the bot then finds itself, if not in its scratch folder. */
  wrap(start: Start): { readonly prefix: readonly string[]; readonly home?: string };
  /** Ends whatever the bots left running. */
  close?(): void;
}

export const UNISOLATED: Isolation = { description: "without isolation", wrap: () => ({ prefix: [] }) };

const HOME = "/tmp/scratch";
const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store", "/gnu/store"];
/** Of /etc, only what programs need in order to start. */
const SETTINGS = /^(alternatives|ld\.so\..*|ld-musl.*|java.*|python.*|crypto-policies|localtime|mono|R|php)$/;
/** Where containers keep a project, and so perhaps a class's work. */
const PROJECTS = ["/usr/src", "/usr/local/src"];
const MOST_OPEN_FILES = 256;
/** User numbers that neither Debian nor systemd gives out, and that a container still has. */
const SPARE_USERS = { first: 60_706, count: 478 };

const HOW_TO_ISOLATE: Partial<Record<NodeJS.Platform, string>> = {
  darwin:
    "macOS has no bubblewrap. Run Rumpus in a Linux virtual machine, such as Lima's, with bubblewrap installed",
  win32: "Windows has no bubblewrap. Run Rumpus in WSL 2 (wsl --install), with bubblewrap installed",
};

/** The user's own wrapper, in which `{source}` and `{scratch}` are filled in. */
export function customSandbox(text: string): Isolation {
  const [program, ...rest] = splitCommand(text);
  const words = [/[\\/]/.test(program) ? resolve(program) : program, ...rest];
  return {
    description: "under the sandbox",
    wrap: (start) => ({
      prefix: words.map((word) =>
        word.replace(/\{(source|scratch)\}/g, (_, name: "source" | "scratch") => start[name]),
      ),
    }),
  };
}

/** Isolation by bubblewrap, or why there is none here and how to get it. `hidden` are the user's own paths. */
export function bubblewrap(hidden: readonly string[]): Isolation | string {
  if (process.platform !== "linux")
    return HOW_TO_ISOLATE[process.platform] ?? "bubblewrap runs only on Linux";
  const bwrap = findTool("bwrap")?.path;
  if (!bwrap)
    return "bubblewrap is not installed. Install it: sudo apt install bubblewrap, or sudo dnf install bubblewrap";
  const settings = readdirSync("/etc").filter((name) => SETTINGS.test(name));
  const system = [...SYSTEM, ...settings.map((name) => `/etc/${name}`)].filter((path) => existsSync(path));
  const common = [
    ...[
      bwrap,
      "--die-with-parent",
      "--unshare-pid",
      "--unshare-net",
      "--unshare-ipc",
      "--unshare-uts",
      "--unshare-cgroup-try",
    ],
    // The kernel does not limit root's processes, so root's bots each become a user of their own.
    ...(isRoot()
      ? ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
      : ["--unshare-user", "--disable-userns"]),
    ...system.flatMap((path) =>
      SYSTEM.includes(path) && lstatSync(path).isSymbolicLink()
        ? ["--symlink", readlinkSync(path), path]
        : readOnly(path),
    ),
    ...[
      "--proc",
      "/proc",
      "--dev",
      "/dev",
      ...smallDisk("/dev/shm"),
      ...smallDisk("/tmp"),
      "--perms",
      "0777",
      "--dir",
      HOME,
    ],
  ];
  const covered = outermost(
    [...PROJECTS, ...hidden].filter((path) => existsSync(path) && isInside(system, path)),
  );
  let starts = randomInt(SPARE_USERS.count);
  const wrap = ({ source, scratch, isBuild, needs, memoryLimit }: Start): ReturnType<Isolation["wrap"]> => {
    const isShown = (path: string): boolean => isInside(system, path) && !isInside(covered, path);
    const lent = outermost(needs.filter((path) => !system.includes(path) && !isShown(path)));
    const prefix = [
      ...common,
      ...covered.flatMap(cover),
      ...lent.flatMap(readOnly),
      ...outermost(hidden.filter((path) => isInside(lent, path))).flatMap(cover),
      ...readOnly(source),
      ...(isBuild ? ["--bind", scratch, scratch] : readOnly(scratch)),
      ...["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", HOME, "--"],
      ...(isRoot() ? becoming(SPARE_USERS.first + (starts++ % SPARE_USERS.count)) : []),
      ...limiting(memoryLimit),
    ];
    return { prefix, home: HOME };
  };
  const trial = wrap({
    source: "/usr/bin",
    scratch: "/usr/bin",
    isBuild: false,
    needs: [],
    memoryLimit: 128,
  }).prefix;
  const { status, stderr } = spawnSync(bwrap, [...trial.slice(1), "true"], {
    encoding: "utf8",
    env: { PATH: "/usr/bin:/bin" },
  });
  if (status !== 0) return explainRefusal(printable(stderr?.trim() ?? ""));
  return { description: "isolated by bubblewrap", isBounded: true, changesUser: isRoot(), wrap };
}

/** For root in a container that refuses bubblewrap: one user who owns nothing. It hides only what that user cannot read. */
export function spareUser(): Isolation {
  const users = Array.from({ length: SPARE_USERS.count }, (_, index) => SPARE_USERS.first + index);
  const user = users.slice(randomInt(users.length / 2)).find((id) => processesOfUser(id).length === 0);
  if (user === undefined) throw new RumpusError("there is no spare user to run a bot as");
  return {
    description: "as a user with no rights",
    isBounded: true,
    changesUser: true,
    // setpriv itself searches PATH with root's rights, and env with the user's.
    asUser: [...becoming(user), "/usr/bin/env"],
    wrap: ({ memoryLimit }) => ({ prefix: [...becoming(user), ...limiting(memoryLimit)] }),
    close() {
      for (let left = processesOfUser(user); left.length > 0; left = processesOfUser(user))
        left.forEach(killQuietly);
    },
  };
}

export function isRoot(): boolean {
  return process.platform === "linux" && process.getuid?.() === 0;
}

function becoming(user: number): string[] {
  return [
    systemProgram("setpriv"),
    `--reuid=${user}`,
    `--regid=${user}`,
    "--clear-groups",
    "--inh-caps=-all",
    "--no-new-privs",
    "--",
  ];
}

/** Java and Node reserve far more addresses than they use, so it is their data that is limited. */
function limiting(memoryLimit: number): string[] {
  const limits = {
    data: memoryLimit * MEGABYTE,
    fsize: SCRATCH_MB * MEGABYTE,
    nproc: MAX_PROCESSES,
    nofile: MOST_OPEN_FILES,
    core: 0,
  };
  return [
    systemProgram("prlimit"),
    ...Object.entries(limits).map(([name, limit]) => `--${name}=${limit}`),
    "--",
  ];
}

/** By its whole path, since the folders of the user's PATH may not be there once a bot is isolated. */
function systemProgram(name: string): string {
  const tool = findTool(`/usr/bin/${name}`) ?? findTool(name);
  return tool ? realpathSync(tool.path) : name;
}

function smallDisk(path: string): string[] {
  return ["--perms", "1777", "--size", String(SCRATCH_MB * MEGABYTE), "--tmpfs", path];
}

/** The folders above it are made first, since bubblewrap would close them to other users. */
function readOnly(path: string): string[] {
  const above = [...path.matchAll(/(?<=.)\//g)].flatMap(({ index }) => ["--dir", path.slice(0, index)]);
  return [...above, "--ro-bind", path, path];
}

function cover(path: string): string[] {
  return statSync(path).isDirectory()
    ? ["--size", "4096", "--tmpfs", path]
    : ["--ro-bind", "/dev/null", path];
}

function isInside(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => folder !== path && isWithin(folder, path));
}

function outermost(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter((path) => !isInside(paths, path));
}

function explainRefusal(said: string): string {
  const rule = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
  if (/unknown option/i.test(said))
    return "bubblewrap is older than 0.8. Install a newer one, from your system or from conda-forge";
  if (existsSync(rule) && readFileSync(rule, "utf8").trim() === "1")
    return "Ubuntu's AppArmor rule stops bubblewrap. Give it a profile, as docs/isolation.md shows";
  return `bubblewrap does not work here (${said}). In a container, run Rumpus on its host or in a virtual machine instead`;
}
