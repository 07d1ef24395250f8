import * as v from "valibot";
import { RumpusError } from "./errors.js";
import { grouped, listOf, printable } from "./text.js";

export const MAX_NAME_LENGTH = 40;

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${grouped(least)} to ${grouped(most)}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export function oneOf<const T extends string>(choices: readonly T[]): v.GenericSchema<string, T> {
  const message = `must be ${listOf(choices, "or")}`;
  return v.pipe(v.string(message), v.trim(), v.toLowerCase(), v.picklist(choices, message));
}

export const yesOrNo: v.GenericSchema<boolean> = v.boolean("must be true or false");

/** A player's or a ship's name. Once parsed it is safe to print. */
export const nameSchema: v.GenericSchema<string> = v.pipe(
  v.string("must be text"),
  v.trim(),
  v.transform(printable),
  v.nonEmpty("must not be empty"),
  v.maxLength(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`),
);

/** Checks untrusted data, and reports the first fault with its path, such as `fleet[1].length`. */
export function parseWith<Output>(schema: v.GenericSchema<unknown, Output>, data: unknown): Output {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = (issue.path ?? [])
    .map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
  throw new RumpusError(printable(`${path.slice(0, 80)} ${describe(issue)}`.trim()));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.trim() === "") throw new RumpusError("it is empty");
    const { message } = error as SyntaxError;
    const offset = /position (\d+)/.exec(message)?.[1];
    const place = offset && text.includes("\n") ? `line ${text.slice(0, +offset).split("\n").length}: ` : "";
    throw new RumpusError(`${place}not valid JSON (${printable(message)})`);
  }
}

/** For files written by hand, with comments, bare keys and trailing commas. Callers load JSON5 only when they meet one. */
export function parseTypedJson(json5: { parse(text: string): unknown }, text: string): unknown {
  try {
    return json5.parse(text);
  } catch (error) {
    const { message, lineNumber } = error as SyntaxError & { lineNumber: number };
    throw new RumpusError(
      `line ${lineNumber}: not valid JSON (${printable(message.replace(/^JSON5: | at \d+:\d+$/g, ""))})`,
    );
  }
}

function describe(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never") return "is not a known key";
  if (issue.received === "undefined") return "is missing";
  const fault = issue.message.startsWith("Invalid") ? `must be ${issue.expected ?? "valid"}` : issue.message;
  const showsValue = issue.input === null || (typeof issue.input !== "object" && issue.input !== "");
  if (!showsValue) return fault;
  const isQuoted = /^(number "\d+"|boolean "(true|false)")$/.test(`${issue.expected} ${issue.received}`);
  return `${fault}, not ${JSON.stringify(issue.input)?.slice(0, 40)}${isQuoted ? "; take off its quotes" : ""}`;
}
