import { closeSync, existsSync, fstatSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { RumpusError, within } from "../core/errors.js";
import { decodeText, printable } from "../core/text.js";

const MEBIBYTE = 2 ** 20;

/** Turns a failure of the system, such as a missing file or a full disk, into an expected one. */
export function explained(error: unknown): unknown {
  const { errno, code } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return new RumpusError("it is a folder, not a file", { cause: error });
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause ? new RumpusError(cause, { cause: error }) : error;
}

export function explaining<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw explained(error);
  }
}

/** Runs `action`, naming the file in any failure, the system's or our own. */
export function onFile<T>(path: string, action: () => T): T {
  return within(path === "-" ? "standard input" : printable(path), () => explaining(action));
}

/** The names in a folder that may not be there yet. */
export function namesIn(folder: string): string[] {
  return existsSync(folder) ? onFile(folder, () => readdirSync(folder)) : [];
}

/** Reads a text file, or standard input for `-`, and parses it. It stops reading at `mostBytes`. */
export function parseFile<T>(path: string, parse: (text: string) => T, mostBytes = MEBIBYTE): T {
  return onFile(path, () => parse(decodeText(readBytes(path, mostBytes))));
}

export function readBytes(path: string, mostBytes: number): Buffer {
  const file = path === "-" ? 0 : openSync(path, "r");
  try {
    const tooLarge = new RumpusError(`too large; the limit is ${mostBytes / MEBIBYTE} MB`);
    const stats = fstatSync(file);
    if (stats.size > mostBytes) throw tooLarge;
    if (stats.isFile() && stats.size > 0) return readFileSync(file);
    // A pipe has no size, and is refused only as it is read.
    const chunks: Buffer[] = [];
    const chunk = Buffer.allocUnsafe(2 ** 16);
    for (let total = 0, read = readSync(file, chunk); read > 0; read = readSync(file, chunk)) {
      chunks.push(Buffer.from(chunk.subarray(0, read)));
      total += read;
      if (total > mostBytes) throw tooLarge;
    }
    return Buffer.concat(chunks);
  } finally {
    if (path !== "-") closeSync(file);
  }
}
