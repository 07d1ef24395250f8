import { batch, effect, signal } from "@preact/signals-core";
import { actionFor, type Commands, command, keyHelp } from "../../core/commands.js";
import { RumpusError } from "../../core/errors.js";
import { capitalised, printable } from "../../core/text.js";
import type { Display } from "./display.js";
import { blockWidth, indent, padEnd, type Size, widthOf, wrap } from "./layout.js";
import type { App, Mouse, Screen } from "./screen.js";
import { paint } from "./style.js";

/** A screen is laid out for at least this much, so that small changes in it do not shift it about. */
const LEAST_BOX: Size = { rows: 23, columns: 80 };
/** Longer than a double press, and than the wait before a held key repeats. */
const SETTLING_MS = 700;
/** A held key repeats faster than this, and a finger hardly can. */
const REPEAT_MS = 130;

/** The screens that are open. The top one gets the keys, and is drawn in the middle of the window. */
export class ScreenStack implements App {
  private readonly screens: Screen[] = [];
  private readonly frames = signal(0);
  private readonly stopDrawing: () => void;
  private notice: { text: string; undo?: () => unknown } | undefined;
  private shown: { screen: Screen; scene?: string; window: string; box: Size } | undefined;
  private corner = { row: 0, column: 0 };
  private settlesAt = 0;

  private readonly sharedCommands = {
    help: command({ label: "Keys", keys: ["?"], run: () => this.showKeys() }),
    back: command({
      label: "Back",
      help: "a game is kept for later",
      keys: ["escape", "q"],
      run: () => this.pop(),
    }),
  };

  constructor(
    private readonly display: Display,
    /** Called when the last screen closes, or with a failure that nobody expected. */
    private readonly end: (failure?: unknown) => void,
  ) {
    // Drawing reads the models' views, so a change in one draws again.
    this.stopDrawing = effect(() => {
      if (this.frames.value > 0) this.draw();
    });
  }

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
    this.stopDrawing();
    while (this.screens.length > 0) this.closeTop();
  }

  pause(): void {
    this.screens.at(-1)?.model?.interrupt();
  }

  readonly notify = (message: string, undo?: () => unknown): void => {
    this.notice = { text: capitalised(printable(message)) + (undo ? "; u undoes that" : ""), undo };
    queueMicrotask(() => this.redraw());
  };

  readonly run = (work: () => unknown): void => {
    const report = (error: unknown): void => {
      if (error instanceof RumpusError) this.notify(error.message);
      else this.end(error);
    };
    batch(() => {
      try {
        const pending = work();
        if (pending instanceof Promise) pending.catch(report).then(() => this.redraw());
      } catch (error) {
        report(error);
      }
      this.redraw();
    });
  };

  key(key: string): void {
    const screen = this.screens.at(-1);
    if (!screen || ((key === "enter" || key === "space") && this.isStray())) return;
    this.run(() => {
      const undo = key === "u" ? this.notice?.undo : undefined;
      this.notice = undefined;
      if (undo) return undo();
      const isTyped = screen.type?.(key);
      const action = isTyped ? undefined : actionFor(this.commandsOf(screen), key);
      // A key that the new scene takes shows that the person has seen it.
      if (isTyped || action) this.settlesAt = 0;
      return action?.();
    });
  }

  mouse({ action, row, column }: Mouse): void {
    if (action === "click" && this.isStray()) return;
    if (action !== "move" && action !== "release") this.notice = undefined;
    const { corner } = this;
    this.run(() =>
      this.screens.at(-1)?.mouse?.({ action, row: row - corner.row, column: column - corner.column }),
    );
  }

  redraw(): void {
    this.frames.value = this.frames.peek() + 1;
  }

  /** Whether a press was meant for the scene before this one. A key stays so for as long as it is held. */
  private isStray(): boolean {
    const isStray = performance.now() < this.settlesAt;
    const pause = this.screens.at(-1)?.hidesSecret?.() ? SETTLING_MS : REPEAT_MS;
    if (isStray) this.settlesAt = Math.max(this.settlesAt, performance.now() + pause);
    return isStray;
  }

  private commandsOf(screen: Screen): Commands {
    if (screen.isTyping?.()) return screen.commands?.() ?? {};
    return {
      ...screen.commands?.(),
      "shared back": this.sharedCommands.back,
      "shared help": this.sharedCommands.help,
    };
  }

  private draw(): void {
    const screen = this.screens.at(-1);
    if (!screen) return;
    const { rows, columns } = this.display.size;
    const body = screen.draw({ rows: Math.max(1, rows - 1), columns });
    const box = this.boxFor(screen, body);
    const margin = (room: number, taken: number): number => Math.max(0, (room - taken) >> 1);
    const corner = { row: margin(rows - 1, box.rows), column: margin(columns, box.columns) };
    this.corner = corner;
    const width = columns - corner.column;
    const footer = this.notice
      ? wrap(`! ${this.notice.text}`, width - 2).map((line) => ` ${paint(line, "yellow", "bold")}`)
      : [this.hints(screen, width)];
    const above = Array.from({ length: rows - footer.length }, (_, row) => body[row - corner.row] ?? "");
    const lines = [...above, ...footer].slice(0, rows);
    this.display.show(lines.map((line) => (line === "" ? "" : " ".repeat(corner.column) + line)));
  }

  /** The room that a screen has taken in this scene. It only grows, so that the screen keeps still. */
  private boxFor(screen: Screen, body: readonly string[]): Size {
    const { shown } = this;
    const scene = screen.scene?.();
    const window = JSON.stringify(this.display.size);
    if (shown?.screen === screen && shown.scene !== scene) this.settlesAt = performance.now() + SETTLING_MS;
    const least =
      shown?.screen === screen && shown.scene === scene && shown.window === window ? shown.box : LEAST_BOX;
    const box = {
      rows: Math.max(least.rows, body.length),
      columns: Math.max(least.columns, blockWidth(body)),
    };
    this.shown = { screen, scene, window, box };
    return box;
  }

  private hints(screen: Screen, columns: number): string {
    const hint = (keys: string, label: string): string => `${paint(keys, "bold")} ${paint(label, "dim")}`;
    const last = screen.isTyping?.() ? "" : hint("?", "keys");
    let line = " ";
    for (const { keys, label } of keyHelp(this.commandsOf(screen))) {
      const fits = widthOf(`${line}${hint(keys, label)}  ${last}`) < columns;
      if (fits && keys !== "" && keys !== "?") line += `${hint(keys, label)}  `;
    }
    return line + last;
  }

  private showKeys(): void {
    const screen = this.screens.at(-1) as Screen;
    const entries = [
      ...keyHelp(this.commandsOf(screen)).map(({ keys, sentence }) => [keys, sentence]),
      ["Ctrl-C", "leave Rumpus"],
    ];
    const width = blockWidth(entries.map(([keys]) => keys)) + 3;
    const lines = entries.map(([keys, does]) => padEnd(paint(keys, "bold"), width) + does);
    this.push({
      draw: () => indent([paint("Keys", "bold", "cyan"), "", ...lines, "", ...(screen.notes?.() ?? [])]),
      type: () => {
        this.pop();
        return true;
      },
    });
  }

  private closeTop(): void {
    this.pause();
    const screen = this.screens.pop();
    screen?.model?.close();
    screen?.close?.();
  }
}
