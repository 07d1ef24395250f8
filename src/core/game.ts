export const GAME_NAMES = ["battleship", "snake", "bowling"] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** How a game ended. Games add what their high scores and histories need. Plain JSON. */
export interface Result {
  /** One line for lists of games, such as "Ada wins in 41 shots". */
  readonly summary: string;
}

/**
 * All that sessions, saving and replay need to know about a game. A setup (the rules in full, and who
 * plays) and a move are plain JSON; a state is anything that `start` and `apply` can rebuild from them.
 */
export interface Game<Setup, State, Move, Outcome extends Result = Result> {
  readonly name: GameName;
  parseSetup(data: unknown): Setup;
  parseMove(data: unknown): Move;
  start(setup: Setup): State;
  /** Makes the move, or throws a `RumpusError` and leaves the state as it was. */
  apply(state: State, move: Move): void;
  /** The move that chance owes now, if any, such as where food falls. Drawn from `seed` and the state alone. */
  chance?(state: State, seed: number): Move | undefined;
  /** Undefined until the game is over. */
  result(state: State): Outcome | undefined;
  /** One line on a game under way, for "continue". */
  progress(state: State): string;
  /** For games of very many small moves. */
  readonly long?: LongGame<State, Move>;
}

export interface LongGame<State, Move> {
  /** One move that does both, if there is one, so that a record holds turns and not ticks. */
  merge(first: Move, second: Move): Move | undefined;
  /** The single steps that `merge` joined. */
  split(move: Move): Move[];
  /** A checkpoint to rewind to. */
  copy(state: State): State;
}
