import { capitalised } from "../core/text.js";

export const FAULT_KINDS = [
  "did not start",
  "did not compile",
  "timed out",
  "crashed",
  "illegal move",
  "unreadable answer",
] as const;
export type FaultKind = (typeof FAULT_KINDS)[number];

/** One failure of a bot, with all that its author needs to find the cause. */
export interface FaultReport {
  readonly kind: FaultKind;
  /** Sentences: what happened, and what usually mends it. */
  readonly what: string;
  readonly advice: string;
  /** The last lines that passed: `>` to the bot, `<` from it. */
  readonly exchange: readonly string[];
  readonly errorOutput: string;
}

/** Not a `RumpusError`: it is the bot that failed, and the program goes on. */
export class Fault extends Error {
  constructor(
    readonly kind: FaultKind,
    readonly what: string,
    readonly advice: string,
    /** For a fault that no running bot can be asked about, such as a compiler's refusal. */
    readonly errorOutput = "",
  ) {
    super(`${kind}: ${what}`);
  }
}

export function faultHeading({ kind, what }: Pick<FaultReport, "kind" | "what">): string {
  return `${capitalised(kind)}. ${what}`;
}
