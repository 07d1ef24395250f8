import { parseChoice } from "./text.js";

/** The strengths of the built-in players, the same in every game. */
export const LEVELS = ["easy", "normal", "hard", "expert"] as const;
export type Level = (typeof LEVELS)[number];

export function parseLevel(text: string): Level {
  return parseChoice(text, LEVELS, "level");
}
