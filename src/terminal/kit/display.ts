import { type Size, widthOf } from "./layout.js";

// xterm's private modes: alternate screen, cursor, wrapping at the edge, mouse reports, and whole-frame updates.
const TAKE_OVER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1003h\x1b[?1006h";
const HAND_BACK = "\x1b[0m\x1b[?1006l\x1b[?1003l\x1b[?7h\x1b[?25h\x1b[?1049l";
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";
const CLEAR_SCREEN = "\x1b[2J";
const CLEAR_TO_END = "\x1b[K";

/** The terminal as a list of lines. Only lines that changed are sent, in one write, so nothing flickers. */
export class Display {
  private shown: readonly string[] | undefined;
  private open = false;

  constructor(private readonly output: { write(text: string): unknown } & Partial<Size>) {}

  get size(): Size {
    return { rows: this.output.rows || 24, columns: this.output.columns || 80 };
  }

  takeOver(): void {
    this.open = true;
    this.output.write(TAKE_OVER);
    this.forget();
  }

  handBack(): void {
    if (this.open) this.output.write(HAND_BACK);
    this.open = false;
  }

  /** The next frame is drawn whole. */
  forget(): void {
    this.shown = undefined;
  }

  show(lines: readonly string[]): void {
    if (!this.open) return;
    const { columns } = this.size;
    let changes = this.shown ? "" : CLEAR_SCREEN;
    lines.forEach((line, row) => {
      if (line === (this.shown?.[row] ?? "")) return;
      // After a line that fills the row the cursor rests on its last character, which clearing would erase.
      changes += `\x1b[${row + 1};1H${line}${widthOf(line) < columns ? CLEAR_TO_END : ""}`;
    });
    this.shown = lines;
    if (changes !== "") this.output.write(BEGIN_FRAME + changes + END_FRAME);
  }
}
