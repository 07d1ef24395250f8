import { clamp } from "../../core/grid.js";
import { parseWholeNumber } from "../../core/text.js";
import { blockWidth, indent, padEnd, type Size, scrollTo, sideBySide, truncate, wrap } from "./layout.js";
import { characterOf, directionOf, type Key, type KeyHelp, type Mouse, type Screen } from "./screen.js";
import { paint } from "./style.js";

const VALUE_WIDTH = 22;

/** One row of a menu or a form. Any of its functions may throw a `RumpusError`, or be run through `app.run`. */
export interface Item {
  readonly label: string;
  readonly value?: string;
  /** Shown under the list while the row is selected. */
  readonly hint?: string;
  /** Enter. */
  readonly open?: () => void;
  /** Left and right. */
  readonly change?: (by: 1 | -1) => void;
  /** Takes what was typed. Enter starts the typing, and so does a digit where there is also a `change`. */
  readonly type?: (text: string) => void;
  /** Leaves an empty line above. */
  readonly apart?: boolean;
}

export interface FormContent {
  /** A title, or lines to show as they are. */
  readonly heading: string | readonly string[];
  /** Asked again for every key and frame, so rows always show the present settings. */
  items(): Item[];
  /** Drawn to the right of the list. */
  preview?(room: Size, selected: number): string[];
  show?(): void;
}

/** A list to choose from or fill in, by keys or by mouse. */
export class Form implements Screen {
  private selected = 0;
  private scrolled = 0;
  private typed: string | undefined;
  /** The item on each line of the last frame. */
  private itemAtRow: (number | undefined)[] = [];

  constructor(private readonly content: FormContent) {}

  show(): void {
    this.content.show?.();
  }

  keys(): KeyHelp[] {
    if (this.typed !== undefined) {
      return [
        ["Enter", "accept"],
        ["Esc", "cancel"],
      ];
    }
    const changes: KeyHelp[] = this.content.items().some((item) => item.change) ? [["←→", "change"]] : [];
    return [["↑↓", "move"], ...changes, ["Enter", "choose"], ["q", "back"]];
  }

  draw({ rows, columns }: Size): string[] {
    const { heading } = this.content;
    const top = [...(typeof heading === "string" ? [paint(heading, "bold", "cyan")] : heading), ""];
    const items = this.items();
    const labelWidth = blockWidth(items.filter((item) => item.value !== undefined).map((item) => item.label));
    const entries = items.flatMap((item, index) => (item.apart && index > 0 ? [undefined, index] : [index]));
    const shown = Math.max(1, rows - top.length - 3);
    this.scrolled = scrollTo(this.scrolled, entries.indexOf(this.selected), shown, entries.length);
    const visible = entries.slice(this.scrolled, this.scrolled + shown);
    this.itemAtRow = [...top.map(() => undefined), ...visible];
    const list = visible.map((index) =>
      index === undefined ? "" : this.drawItem(items[index], index, labelWidth),
    );
    const width = this.content.preview
      ? Math.max(blockWidth(list), labelWidth + VALUE_WIDTH + 8)
      : columns - 2;
    const more = this.scrolled + shown < entries.length ? "  ↓ more" : "";
    const hint = wrap(items[this.selected]?.hint ?? "", width).map((line) => paint(line, "dim"));
    const left = [...top, ...list, more, ...hint];
    if (!this.content.preview) return indent(left);
    const preview = this.content.preview({ rows: rows - 1, columns: columns - width - 4 }, this.selected);
    return indent(sideBySide([left.map((line) => padEnd(line, width)), ["", ...preview]], 2));
  }

  key(key: Key): boolean {
    const items = this.items();
    const item = items[this.selected];
    if (!item) return false;
    if (this.typed !== undefined) return this.edit(key, this.typed, item);
    const direction = key === "tab" ? "down" : key === "shift-tab" ? "up" : directionOf(key);
    if (direction === "up" || direction === "down") {
      this.selected = (this.selected + items.length + (direction === "up" ? -1 : 1)) % items.length;
    } else if (direction) item.change?.(direction === "left" ? -1 : 1);
    else if (key === "enter" || key === "space") this.activate(item);
    else if (item.type && item.change && /^\d$/.test(key)) this.typed = key;
    else return false;
    return true;
  }

  mouse({ action, row }: Mouse): void {
    const index = this.itemAtRow[row];
    if (index === undefined || this.typed !== undefined || action !== "click") return;
    this.selected = index;
    this.activate(this.items()[index]);
  }

  private items(): Item[] {
    const items = this.content.items();
    this.selected = clamp(this.selected, 0, items.length - 1);
    return items;
  }

  private activate(item: Item): void {
    if (item.open) item.open();
    else if (item.type) this.typed = "";
    else item.change?.(1);
  }

  private edit(key: Key, typed: string, item: Item): true {
    if (key === "enter") item.type?.(typed);
    if (key === "enter" || key === "escape") this.typed = undefined;
    else if (key === "backspace") this.typed = [...typed].slice(0, -1).join("");
    else this.typed = typed + (characterOf(key) ?? "");
    return true;
  }

  private drawItem({ label, value, change }: Item, index: number, labelWidth: number): string {
    const isSelected = index === this.selected;
    const name = value === undefined ? label : padEnd(label, labelWidth);
    const text = truncate(value ?? "", this.content.preview ? VALUE_WIDTH : 56);
    if (!isSelected) return `  ${name}${value === undefined ? "" : `    ${text}`}`;
    const typing = this.typed !== undefined && `  ${[...this.typed].slice(-VALUE_WIDTH).join("")}▏`;
    const setting = typing || (change ? `◂ ${text} ▸` : `  ${text}`);
    return paint(`▸ ${name}${value === undefined ? "" : `  ${setting}`}`, "bold", "yellow");
  }
}

export function choiceItem<T extends string>(
  label: string,
  choices: readonly T[],
  value: string,
  set: (choice: T) => void,
  hint?: string,
): Item {
  const at = choices.indexOf(value as T);
  const change = (by: number): void => set(choices[at < 0 ? 0 : (at + by + choices.length) % choices.length]);
  return { label, value, hint, change };
}

export function toggleItem(
  label: string,
  value: boolean,
  set: (value: boolean) => void,
  hint?: string,
): Item {
  return { label, value: value ? "on" : "off", hint, change: () => set(!value) };
}

export function numberItem(
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  set: (value: number) => void,
  hint?: string,
): Item {
  return {
    label,
    value: String(value),
    hint,
    change: (by) => set(clamp(value + by, least, most)),
    type: (text) => set(text === "" ? value : parseWholeNumber(text, least, most)),
  };
}

export function seedItem(seed: number | undefined, set: (seed: number | undefined) => void): Item {
  return {
    label: "Seed",
    value: String(seed ?? "random"),
    hint: "The same seed gives the same game. Enter nothing for a random one.",
    type: (text) => set(text === "" ? undefined : parseWholeNumber(text, 0, Number.MAX_SAFE_INTEGER)),
  };
}
