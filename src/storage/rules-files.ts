import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { RumpusError } from "../core/errors.js";
import { printable } from "../core/text.js";
import { parseFile } from "./files.js";

/** Whether a `--rules` or `--level` value means a file rather than something built in. */
export function namesFile(value: string): boolean {
  return value === "-" || /[./\\]/.test(value);
}

/** Reads rules from a preset's name or from a JSON file, with the game's own `parseRules`. */
export function loadRules<Rules>(value: string, parseRules: (input: unknown) => Rules): Rules {
  const fromFile = (): Rules => parseFile(value, (text) => parseRules(parseTyped(text)));
  if (namesFile(value)) return fromFile();
  try {
    return parseRules(value);
  } catch (error) {
    if (existsSync(value)) return fromFile();
    throw error;
  }
}

/** Rules are written by hand, so comments, bare keys and trailing commas are allowed. */
function parseTyped(text: string): unknown {
  // Loaded only for a file, so that a preset starts sooner.
  const json5: typeof import("json5") = createRequire(import.meta.url)("json5");
  try {
    return json5.parse(text);
  } catch (error) {
    const { message, lineNumber } = error as SyntaxError & { lineNumber: number };
    throw new RumpusError(
      `line ${lineNumber}: not valid JSON (${printable(message.replace(/^JSON5: | at \d+:\d+$/g, ""))})`,
    );
  }
}
