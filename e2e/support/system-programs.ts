import { execSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Each program that the tests use, with what needs it and the package that brings it. */
const PROGRAMS = {
  tmux: { tests: "the terminal", apt: "tmux", dnf: "tmux", brew: "tmux" },
  chromium: { tests: "the page", apt: "chromium", dnf: "chromium", brew: "--cask google-chrome" },
  "firefox-esr": { tests: "the page in Firefox", apt: "firefox-esr" },
  WebKitWebDriver: { tests: "the page in WebKit", apt: "webkit2gtk-driver" },
  Xvfb: { tests: "a screen for WebKit", apt: "xvfb" },
  python3: { tests: "Python bots", apt: "python3", dnf: "python3", brew: "python" },
  javac: {
    tests: "Java bots",
    apt: "default-jdk-headless",
    dnf: "java-latest-openjdk-devel",
    brew: "openjdk",
  },
  cc: { tests: "C bots", apt: "build-essential", dnf: "gcc", brew: "gcc" },
  "c++": { tests: "C++ bots", apt: "build-essential", dnf: "gcc-c++", brew: "gcc" },
  bwrap: { tests: "isolation (see docs/isolation.md)", apt: "bubblewrap", dnf: "bubblewrap" },
  nginx: { tests: "two servers behind a proxy", apt: "nginx-light", dnf: "nginx", brew: "nginx" },
  prlimit: { tests: "a full disk", apt: "util-linux", dnf: "util-linux" },
};
export type Program = keyof typeof PROGRAMS;

/** Other names and places that a program may have. */
const ALSO: Partial<Record<Program, string[]>> = {
  nginx: ["/usr/sbin/nginx"],
  chromium: [
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ],
};

const INSTALLERS = [
  { tool: "apt-get", key: "apt", command: "apt-get update && apt-get install -y --no-install-recommends" },
  { tool: "dnf", key: "dnf", command: "dnf install -y" },
  { tool: "brew", key: "brew", command: "brew install" },
] as const;

/** Empty if it is not installed, or may not do its work: Ubuntu denies a user's bubblewrap its namespaces. */
export function pathOf(program: string) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = [program, `${program}.exe`, ...(ALSO[program] ?? [])];
  const paths = names.flatMap((name) =>
    name.startsWith("/") ? name : folders.map((folder) => join(folder, name)),
  );
  const sandbox = ["--unshare-all", "--unshare-user", "--disable-userns", "--ro-bind", "/", "/", "true"];
  const works = (path: string) =>
    program !== "bwrap" || process.getuid?.() === 0 || spawnSync(path, sandbox).status === 0;
  return paths.find((path) => existsSync(path) && works(path)) ?? "";
}

/** Installs what is missing when run as root. Otherwise it names, after the run, what was left out. */
export function setup() {
  const missing = () => Object.entries(PROGRAMS).filter(([program]) => !pathOf(program));
  const installer = INSTALLERS.find(({ tool }) => pathOf(tool));
  const command = () => {
    const packages = new Set(missing().flatMap(([, known]) => (installer && known[installer.key]) ?? []));
    return packages.size > 0 ? `${installer?.command} ${[...packages].join(" ")}` : "";
  };
  if (command() && process.getuid?.() === 0) {
    execSync(command(), { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  if (missing().length === 0) return undefined;
  const leftOut = missing().map(([program, { tests }]) => `  ${tests}, for want of ${program}`);
  const asUser = installer?.tool === "brew" ? command() : command().replace(/(^|&& )(?=\S)/g, "$1sudo ");
  const message = ["These tests are left out:", ...leftOut, asUser && `To add them: ${asUser}`].join("\n");
  if (process.env.EVERY_TEST) throw new Error(message);
  return () => console.warn(message);
}
