import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The built command. Benchmarks run from the repository's root. */
export const COMMAND = resolve("dist/command/rumpus.cjs");

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function milliseconds(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export function medianMilliseconds(runs: number, action: () => unknown): number {
  return median(Array.from({ length: runs }, () => milliseconds(action)));
}

const scratch = mkdtempSync(join(tmpdir(), "rumpus-bench-"));
process.once("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder, removed when the benchmark ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, "folder-"));
}

const sharedHome = scratchFolder();

/** Runs `rumpus` to its end and returns what it printed. */
export function runCommand(args: readonly string[], input = "", home = sharedHome): string {
  const env = { ...process.env, RUMPUS_HOME: home };
  const run = spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (run.status !== 0) throw new Error(`rumpus ${args.join(" ")} failed: ${run.stderr}`);
  return run.stdout;
}

/** Prints one figure, to three significant digits, with the baseline that it is held against. */
export function report(what: string, value: number, unit: string, beside = ""): void {
  const figure = value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
  console.log(`  ${what.padEnd(58)}${figure.padStart(12)} ${unit.padEnd(9)}${beside}`.trimEnd());
}
