/// <reference types="vite/types/importMeta.d.ts" />
import type { Commands } from "../core/commands.js";
import type { Game, GameName } from "../core/game.js";
import type { Remote } from "../core/hosted.js";
import type { GameRecord, Journal } from "../core/record.js";
import type { Windable } from "../core/replay-player.js";
import type { Size } from "./kit/layout.js";
import type { Prompter } from "./kit/plain.js";
import type { App, Screen } from "./kit/screen.js";

/** What the terminal app needs from a game: `frontEnd`, in the `index.ts` of the folder of its name. */
export interface FrontEnd {
  readonly game: Game<unknown, unknown, unknown>;
  /** The game's own menu: settings, and a way to start. */
  menu(app: App): Screen;
  /** Goes on with a saved game. Throws a `RumpusError` if the record is damaged. */
  resume(app: App, record: GameRecord, journal: Journal): Screen;
  /** The same in plain lines, for a turn-based game. It checks the record before it returns its promise. */
  resumePlain?: (record: GameRecord, journal: Journal) => Promise<void>;
  /** One game on a server, beneath the room's line. */
  online?(app: App, remote: Remote, options: OnlineOptions): Screen;
  /** The same in plain lines. It tells whether the game was finished before the input was. */
  onlinePlain?: (remote: Remote, prompter: Prompter, options: OnlineOptions) => Promise<boolean>;
  /** Beside a bot's lines, cells are named as those name them. */
  replay(record: GameRecord, isForBots?: boolean): ReplayView;
}

export interface OnlineOptions {
  readonly placesAtRandom?: boolean;
}

export interface ReplayView {
  readonly replay: Windable;
  readonly stepsPerSecond: number;
  /** The game as the replay now has it. */
  draw(size: Size): string[];
  /** The same as plain lines, for a pipe. */
  transcript(): string[];
  /** What else may be done with this game, such as a review. */
  commands?(app: App): Commands;
}

/** On demand, so that the menu opens without loading any game. */
export function loadFrontEnd(game: GameName): Promise<FrontEnd> {
  return import.meta.glob<FrontEnd>("./*/index.ts", { import: "frontEnd" })[`./${game}/index.ts`]();
}
