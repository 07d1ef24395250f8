import { type Commands, command } from "../../core/commands.js";
import { clamp } from "../../core/grid.js";
import { blockWidth, indent, padEnd, type Size, scrollTo, sideBySide, truncate, wrap } from "./layout.js";
import { characterOf, type Key, type Mouse, type Screen } from "./screen.js";
import { paint } from "./style.js";

const VALUE_WIDTH = 22;
const WIDEST = 80;

/** One row of a menu or a form. Any of its functions may throw a `RumpusError`, or reject with one. */
export interface Item {
  readonly label: string;
  readonly value?: string;
  /** Shown under the list while the row is selected. */
  readonly hint?: string;
  /** Enter. */
  readonly open?: () => unknown;
  /** Left and right. */
  readonly change?: (by: number) => unknown;
  /** Takes what was typed. Enter starts the typing, and so does a digit where there is also a `change`. */
  readonly type?: (text: string) => unknown;
  /** Leaves an empty line above. */
  readonly apart?: boolean;
  /** More keys, while the row is selected. */
  readonly commands?: Commands;
}

export interface FormContent {
  /** A title, or lines to show as they are. */
  readonly heading: string | readonly string[];
  /** Asked again for every key and frame, so rows always show the present settings. */
  items(): Item[];
  /** Drawn to the right of the list. */
  preview?(room: Size, selected: number): string[];
  readonly model?: Screen["model"];
  readonly commands?: Commands;
  /** Whether the first row takes text from the start. */
  readonly isTyping?: boolean;
  show?(): void;
}

/** A list to choose from or fill in, by keys or by mouse. */
export class Form implements Screen {
  private selected = 0;
  private scrolled = 0;
  private typed: string | undefined;
  /** The item on each line of the last frame. */
  private itemAtRow: (number | undefined)[] = [];

  private readonly typing = {
    accept: command({ label: "Accept", keys: ["enter"], run: () => this.accept() }),
    cancel: command({ label: "Cancel", keys: ["escape"], run: () => (this.typed = undefined) }),
  };

  private readonly choosing = {
    move: command({
      label: "Move",
      keys: { up: -1, k: -1, w: -1, "shift-tab": -1, down: 1, j: 1, s: 1, tab: 1 },
      keysCalled: "↑↓",
      run: (by: number) => {
        const count = this.items().length;
        this.selected = (this.selected + count + by) % count;
      },
    }),
    change: command({
      label: "Change",
      keys: { left: -1, h: -1, a: -1, right: 1, l: 1, d: 1 },
      keysCalled: "←→",
      when: () => this.item?.change !== undefined,
      run: (by: number) => this.item?.change?.(by),
    }),
    choose: command({ label: "Choose", keys: ["enter", "space"], run: () => this.activate() }),
  };

  constructor(private readonly content: FormContent) {
    this.typed = content.isTyping ? "" : undefined;
  }

  get model(): Screen["model"] {
    return this.content.model;
  }

  show(): void {
    this.content.show?.();
  }

  isTyping(): boolean {
    return this.typed !== undefined;
  }

  commands(): Commands {
    if (this.typed !== undefined) return this.typing;
    return { ...this.choosing, ...this.item?.commands, ...this.content.commands };
  }

  draw(size: Size): string[] {
    const { rows } = size;
    const columns = Math.min(size.columns, WIDEST);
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

  type(key: Key): boolean {
    const { item, typed } = this;
    const character = characterOf(key);
    if (typed === undefined) {
      if (item?.type && item.change && /^\d$/.test(key)) this.typed = key;
    } else if (key === "backspace") this.typed = [...typed].slice(0, -1).join("");
    else this.typed = typed + (character ?? "");
    return this.typed !== typed;
  }

  mouse({ action, row }: Mouse): unknown {
    const index = this.itemAtRow[row];
    if (index === undefined || this.typed !== undefined || action !== "click") return undefined;
    this.selected = index;
    return this.activate();
  }

  private get item(): Item | undefined {
    return this.items()[this.selected];
  }

  private items(): Item[] {
    const items = this.content.items();
    this.selected = clamp(this.selected, 0, items.length - 1);
    return items;
  }

  private activate(): unknown {
    const { item } = this;
    if (item?.open || !item?.type) return item?.open ? item.open() : item?.change?.(1);
    this.typed = "";
    return undefined;
  }

  /** Text that is refused stays, to be put right. */
  private accept(): unknown {
    const outcome = this.item?.type?.(this.typed ?? "");
    this.typed = undefined;
    return outcome;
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
