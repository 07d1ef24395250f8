import { createRequire } from "node:module";
import { clamp } from "../../core/grid.js";

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the styles that `paint` adds
const STYLE = /\x1b\[[\d;]*m/g;
/** Latin letters, punctuation, arrows, box drawing and geometric shapes: all one column wide. */
const NARROW = /^[ -~¡-¬®-ɏ–-…←-↓①-⑳─-◻]*$/;

/** The columns that text takes on screen. */
export function widthOf(text: string): number {
  const plain = text.replace(STYLE, "");
  if (NARROW.test(plain)) return plain.length;
  // Loaded only for other scripts and emoji, because loading it takes as long as starting Node.
  const { default: stringWidth }: typeof import("string-width") = createRequire(import.meta.url)(
    "string-width",
  );
  return stringWidth(plain);
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

export function centre(text: string, width: number): string {
  return padEnd(" ".repeat(Math.max(0, (width - widthOf(text)) >> 1)) + text, width);
}

/** Shortens unstyled text to fit, ending it with an ellipsis. */
export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text].slice(0, Math.max(0, width));
  while (characters.length > 0 && widthOf(characters.join("")) >= width) characters.pop();
  return `${characters.join("")}…`;
}

/** Breaks unstyled text between words. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && widthOf(`${lines[last]} ${word}`) <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

export function blockWidth(lines: readonly string[]): number {
  return lines.reduce((most, line) => Math.max(most, widthOf(line)), 0);
}

/** Sets blocks of lines beside one another, their tops level. */
export function sideBySide(blocks: readonly (readonly string[])[], gap = 3): string[] {
  const widths = blocks.map((block, index) => (index === blocks.length - 1 ? 0 : blockWidth(block) + gap));
  return Array.from({ length: Math.max(...blocks.map((block) => block.length)) }, (_, row) =>
    blocks
      .map((block, index) => padEnd(block[row] ?? "", widths[index]))
      .join("")
      .trimEnd(),
  );
}

export function indent(lines: readonly string[], by = 1): string[] {
  return lines.map((line) => " ".repeat(by) + line);
}

/** The first of `shown` items out of `total`, moved from `first` only as far as keeps `focus` clear of the ends. */
export function scrollTo(first: number, focus: number, shown: number, total: number, margin = 1): number {
  const clear = Math.min(margin, (shown - 1) >> 1);
  return clamp(clamp(first, focus + clear + 1 - shown, focus - clear), 0, Math.max(0, total - shown));
}
