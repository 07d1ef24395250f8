import { execSync, spawnSync } from "node:child_process";

/** Each program that the tests use, with the package that brings it. */
const PROGRAMS = {
  tmux: { apt: "tmux", dnf: "tmux", brew: "tmux" },
  chromium: { apt: "chromium", dnf: "chromium", brew: "chromium" },
  python3: { apt: "python3", dnf: "python3", brew: "python" },
  javac: { apt: "default-jdk-headless", dnf: "java-latest-openjdk-devel", brew: "openjdk" },
  cc: { apt: "build-essential", dnf: "gcc", brew: "gcc" },
};

const INSTALLERS = [
  { tool: "apt-get", key: "apt", command: "apt-get update && apt-get install -y", needsRoot: true },
  { tool: "dnf", key: "dnf", command: "dnf install -y", needsRoot: true },
  { tool: "brew", key: "brew", command: "brew install", needsRoot: false },
] as const;

export function pathOf(program: string) {
  return spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout?.trim() ?? "";
}

/** Installs what is missing when run as root, and otherwise fails with the command to run. No test is skipped. */
export function setup() {
  const missing = Object.entries(PROGRAMS).filter(([program]) => !pathOf(program));
  if (missing.length === 0) return;
  const names = missing.map(([program]) => program).join(", ");
  const installer = INSTALLERS.find(({ tool }) => pathOf(tool));
  if (!installer) throw new Error(`The tests need these on PATH: ${names}`);
  const command = `${installer.command} ${missing.map(([, packages]) => packages[installer.key]).join(" ")}`;
  if (process.getuid?.() !== 0) {
    const asUser = installer.needsRoot ? `sudo ${command.replace("&& ", "&& sudo ")}` : command;
    throw new Error(`The tests need ${names}. Install with:\n\n  ${asUser}\n`);
  }
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}
