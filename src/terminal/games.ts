import type { GameName } from "../core/game.js";
import type { GameRecord, Journal } from "../core/record.js";
import type { Replay } from "../core/replay.js";
import type { Size } from "./kit/layout.js";
import type { App, Screen } from "./kit/screen.js";

/** What the terminal app needs from a game. */
export interface FrontEnd {
  /** The game's own menu: settings, and a way to start. */
  menu(app: App): Screen;
  /** Goes on with a saved game. Throws a `RumpusError` if the record is damaged. */
  resume(app: App, record: GameRecord, journal: Journal): Screen;
  /** The same in plain lines, for a turn-based game. It checks the record before it returns its promise. */
  resumePlain?: (record: GameRecord, journal: Journal) => Promise<void>;
  replay(record: GameRecord): ReplayView;
}

export interface ReplayView {
  readonly replay: Pick<Replay<unknown, unknown, unknown>, "length" | "position" | "seek">;
  readonly stepsPerSecond: number;
  /** The game as the replay now has it. */
  draw(size: Size): string[];
  /** The same as plain lines, for a pipe. */
  transcript(): string[];
}

interface GameEntry {
  readonly title: string;
  readonly blurb: string;
  /** On demand, so that the menu opens without loading any game. */
  load(): Promise<{ frontEnd: FrontEnd }>;
}

export const GAMES: Readonly<Record<GameName, GameEntry>> = {
  battleship: {
    title: "Battleship",
    blurb: "Sink their fleet first, or get the best shot for a game played elsewhere.",
    load: () => import("./battleship/index.js"),
  },
  snake: {
    title: "Snake",
    blurb: "Eat, grow, and keep clear of your own tail.",
    load: () => import("./snake/index.js"),
  },
  bowling: {
    title: "Bowling",
    blurb: "Bowl on the lane, or keep score at a real one.",
    load: () => import("./bowling/index.js"),
  },
};
