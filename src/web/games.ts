import type { VNode } from "preact";
import type { Game, GameName } from "../core/game.js";
import type { Session, SessionStart } from "../core/session.js";

export interface PlayProps<Setup, State, Move> {
  readonly session: Session<Setup, State, Move>;
  /** For a game that follows this one on the same page. */
  startWith(seed: number): SessionStart;
  /** Tells the page which session to describe when it saves. */
  follow(session: Session<Setup, State, Move>): void;
  /** Resolves once the moves so far are stored, with the id they are under. */
  stored(): Promise<string | undefined>;
}

/** What it takes to replay a game. */
export interface Viewable<Setup = unknown, State = unknown, Move = unknown> {
  readonly game: Game<Setup, State, Move>;
  Moment(props: { state: State; step: number }): VNode;
  stepsPerSecond(setup: Setup): number;
}

/** What the page needs from a game. */
export interface WebGame<Setup = unknown, State = unknown, Move = unknown>
  extends Viewable<Setup, State, Move> {
  /** The setup with whatever a preset's name can stand for left out, for a short link. */
  abridge(setup: Setup): unknown;
  start(setup: Setup, start: SessionStart): Session<Setup, State, Move>;
  Play(props: PlayProps<Setup, State, Move>): VNode;
}

/** On demand, so that the first page loads no game. */
export const GAMES: Readonly<Record<GameName, () => Promise<{ webGame: WebGame }>>> = {
  battleship: () => import("./battleship/index.js"),
  snake: () => import("./snake/index.js"),
  bowling: () => import("./bowling/index.js"),
};
