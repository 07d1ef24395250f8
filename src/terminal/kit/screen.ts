import type { Commands } from "../../core/commands.js";
import type { Size } from "./layout.js";

/**
 * A typed character such as `a`, `A` or `?`, or a name: `up`, `down`, `left`, `right`, `enter`, `space`, `tab`,
 * `shift-tab`, `escape`, `backspace`, `delete`, `home`, `end`, `pageup`, `pagedown`, `ctrl-c` and the like.
 */
export type Key = string;

/** In the lines that `draw` returned, counted from 0. */
export interface Mouse {
  readonly action: "click" | "right-click" | "drag" | "release" | "move";
  readonly row: number;
  readonly column: number;
}

/** One view of the terminal app. The app redraws it after every change, and keeps the last row for hints. */
export interface Screen {
  draw(size: Size): string[];
  /** The model that it draws, which is interrupted and closed with the screen. */
  readonly model?: { interrupt(): void; close(): void };
  /** Its keys, most useful first. The hints and `?` come from these, and a `RumpusError` from one is shown. */
  commands?(): Commands;
  /** What it is asking for now. When this changes, Enter, Space and a click meant for the last scene are ignored. */
  scene?(): string;
  /** Whether a press would show a secret, so that only one after a pause may count. */
  hidesSecret?(): boolean;
  /** Takes typed text before the commands see it, and tells whether it did. */
  type?(key: Key): boolean;
  /** Whether it takes every character now, `q` and `?` too. */
  isTyping?(): boolean;
  /** Lines for the foot of the list of keys: what may be typed, or what the signs mean. */
  notes?(): readonly string[];
  mouse?(mouse: Mouse): unknown;
  /** It has come to the top: at first, or when the screen above it closed. */
  show?(): void;
  close?(): void;
}

/** What a screen may ask of the app. */
export interface App {
  push(screen: Screen): void;
  /** Closes the top screen. Closing the last one ends the app. */
  pop(): void;
  replace(screen: Screen): void;
  redraw(): void;
  /** Shows a message in place of the hints, until the next key. If that is `u`, it runs `undo`. */
  readonly notify: (message: string, undo?: () => unknown) => void;
  /** Runs work that a timer or a promise started, as a key would: failures become notices, then it redraws. */
  readonly run: (work: () => unknown) => void;
}

/** The text that a key types, if it types any. */
export function characterOf(key: Key): string | undefined {
  if (key === "space") return " ";
  return [...key].length === 1 ? key : undefined;
}
