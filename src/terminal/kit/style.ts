import { styleText } from "node:util";

export type Format = Extract<Parameters<typeof styleText>[0], string>;

const brackets = new Map<Format, string[]>();

/** Styles text. In a pipe or under `NO_COLOR` it stays plain, so a style must never be the only signal. */
export function paint(text: string, ...formats: Format[]): string {
  let painted = text;
  for (const format of formats) {
    // `styleText` inspects the stream and the environment on every call, too slow for each cell of a board.
    const around = brackets.get(format) ?? styleText(format, " ").split(" ");
    brackets.set(format, around);
    painted = around[0] + painted + around[1];
  }
  return painted;
}
