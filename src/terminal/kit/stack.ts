import { RumpusError } from "../../core/errors.js";
import { capitalised, printable } from "../../core/text.js";
import type { Display } from "./display.js";
import { blockWidth, indent, padEnd, widthOf, wrap } from "./layout.js";
import type { App, Key, KeyHelp, Mouse, Screen } from "./screen.js";
import { paint } from "./style.js";

const SHARED_KEYS: readonly KeyHelp[] = [
  ["?", "these keys"],
  ["Esc or q", "go back; a game is kept for later"],
  ["Ctrl-C", "leave Rumpus"],
];

/** The screens that are open. The top one gets the keys and is drawn. */
export class ScreenStack implements App {
  private readonly screens: Screen[] = [];
  private notice = "";

  constructor(
    private readonly display: Display,
    /** Called when the last screen closes, or with a failure that nobody expected. */
    private readonly end: (failure?: unknown) => void,
  ) {}

  push(screen: Screen): void {
    this.pause();
    this.screens.push(screen);
    screen.show?.();
  }

  pop(): void {
    this.closeTop();
    if (this.screens.length === 0) this.end();
    this.screens.at(-1)?.show?.();
  }

  replace(screen: Screen): void {
    this.closeTop();
    this.screens.push(screen);
    screen.show?.();
  }

  closeAll(): void {
    while (this.screens.length > 0) this.closeTop();
  }

  pause(): void {
    this.screens.at(-1)?.pause?.();
  }

  readonly notify = (message: string): void => {
    this.notice = capitalised(printable(message));
  };

  run(work: () => void | Promise<void>): void {
    const report = (error: unknown): void => {
      if (error instanceof RumpusError) this.notify(error.message);
      else this.end(error);
    };
    try {
      const pending = work();
      if (pending instanceof Promise) pending.catch(report).then(() => this.redraw());
    } catch (error) {
      report(error);
    }
    this.redraw();
  }

  key(key: Key): void {
    this.run(() => {
      const screen = this.screens.at(-1);
      this.notice = "";
      if (!screen || screen.key(key)) return;
      if (key === "?") this.push(helpScreen(this, screen.keys()));
      else if (key === "escape" || key === "q" || key === "Q") this.pop();
    });
  }

  mouse(mouse: Mouse): void {
    if (mouse.action !== "move") this.notice = "";
    this.run(() => this.screens.at(-1)?.mouse?.(mouse));
  }

  redraw(): void {
    const screen = this.screens.at(-1);
    if (!screen) return;
    const { rows, columns } = this.display.size;
    const body = screen.draw({ rows: Math.max(1, rows - 1), columns });
    const footer = this.notice
      ? wrap(`! ${this.notice}`, columns - 2).map((line) => ` ${paint(line, "yellow", "bold")}`)
      : [hints(screen.keys(), columns)];
    const above = Array.from({ length: rows - footer.length }, (_, row) => body[row] ?? "");
    this.display.show([...above, ...footer].slice(0, rows));
  }

  private closeTop(): void {
    this.pause();
    this.screens.pop()?.close?.();
  }
}

function hints(keys: readonly KeyHelp[], columns: number): string {
  const hint = ([key, does]: KeyHelp): string =>
    `${paint(key, "bold")} ${paint(does.split(/[;:,]/)[0], "dim")}`;
  const last = hint(["?", "keys"]);
  let line = " ";
  for (const entry of keys.filter(([key]) => key !== "")) {
    if (widthOf(`${line}${hint(entry)}  ${last}`) < columns) line += `${hint(entry)}  `;
  }
  return line + last;
}

function helpScreen(app: App, own: readonly KeyHelp[]): Screen {
  const keys = [...own.filter(([key]) => key !== "q"), ...SHARED_KEYS];
  const width = blockWidth(keys.map(([key]) => key)) + 3;
  const lines = keys.map(([key, does]) => padEnd(paint(key, "bold"), width) + does);
  return {
    draw: () => indent([paint("Keys", "bold", "cyan"), "", ...lines]),
    keys: () => [["any key", "back"]],
    key() {
      app.pop();
      return true;
    },
  };
}
