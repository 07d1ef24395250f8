/**
 * Nothing may outlive the referee, even one that is killed outright and so runs no handler. A small shell is
 * told which process groups are alive, and when its input ends, for whatever reason, it ends them.
 */
import { type ChildProcess, spawn } from "node:child_process";

const SCRIPT = 'while read -r line; do alive=$line; done; [ -z "$alive" ] || kill -9 $alive';
const HAS_GROUPS = process.platform !== "win32";

const groups = new Set<number>();
let reaper: ChildProcess | undefined;

export function watchGroup(leader: number): void {
  groups.add(leader);
  tellReaper();
}

export function killGroup(leader: number): void {
  killQuietly(HAS_GROUPS ? -leader : leader);
  groups.delete(leader);
  tellReaper();
}

/** It may have ended by itself already. */
export function killQuietly(id: number): void {
  try {
    process.kill(id, "SIGKILL");
  } catch {}
}

function tellReaper(): void {
  if (!HAS_GROUPS) return;
  if (!reaper) {
    reaper = spawn("/bin/sh", ["-c", SCRIPT], {
      detached: true,
      env: {},
      stdio: ["pipe", "ignore", "ignore"],
    });
    reaper.on("error", () => {});
    reaper.stdin?.on("error", () => {});
  }
  reaper.stdin?.write(`${[...groups].map((leader) => -leader).join(" ")}\n`);
  if (groups.size > 0) return;
  reaper.stdin?.end();
  reaper = undefined;
}
