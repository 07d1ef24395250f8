import { RumpusError, within } from "./errors.js";
import type { Game, Result } from "./game.js";
import { checkSeed } from "./random.js";
import {
  type GameRecord,
  type Journal,
  placeOfMove,
  RECORD_VERSION,
  type RecordHeader,
  sharingResults,
} from "./record.js";

export interface SessionStart {
  readonly seed: number;
  /** An ISO 8601 time, from the caller because engines have no clock. */
  readonly started: string;
  readonly journal?: Journal;
}

/** One game in progress. It owns the moves, and with them saving, resuming and undo. */
export class Session<Setup, State, Move, Outcome extends Result = Result> {
  private played: Move[] = [];
  private current: State;
  /** The first move that the journal does not have in its present form. */
  private unsavedFrom = 0;
  private batching = false;

  private constructor(
    readonly game: Game<Setup, State, Move, Outcome>,
    readonly header: RecordHeader<Setup>,
    private readonly journal: Journal | undefined,
  ) {
    this.current = game.start(header.setup);
  }

  /** Nothing is saved until the first move, so a game that was only looked at leaves nothing behind. */
  static start<Setup, State, Move, Outcome extends Result>(
    game: Game<Setup, State, Move, Outcome>,
    setup: Setup,
    { seed, started, journal }: SessionStart,
  ): Session<Setup, State, Move, Outcome> {
    const header = { rumpus: RECORD_VERSION, game: game.name, seed: checkSeed(seed), started, setup };
    const session = new Session(game, header, journal);
    session.drawChances();
    return session;
  }

  /** Checks a record's setup and every move, and goes on from its end. */
  static resume<Setup, State, Move, Outcome extends Result>(
    game: Game<Setup, State, Move, Outcome>,
    { header, moves }: GameRecord,
    journal?: Journal,
  ): Session<Setup, State, Move, Outcome> {
    if (header.game !== game.name) throw new RumpusError(`this is a ${header.game} record, not ${game.name}`);
    const session = within(
      "line 1",
      () => new Session(game, { ...header, setup: game.parseSetup(header.setup) }, journal),
    );
    const parseMove = sharingResults((data: unknown) => game.parseMove(data));
    let made = 0;
    session.played = within(
      () => placeOfMove(made),
      () =>
        moves.map((data) => {
          const move = parseMove(data);
          game.apply(session.current, move);
          made++;
          return move;
        }),
    );
    session.unsavedFrom = moves.length;
    session.drawChances();
    return session;
  }

  /** Read it again after `undo`, which builds a new one. */
  get state(): State {
    return this.current;
  }

  get moves(): readonly Move[] {
    return this.played;
  }

  get result(): Outcome | undefined {
    return this.game.result(this.current);
  }

  get record(): GameRecord<Setup, Move, Outcome> {
    return { header: this.header, moves: this.played, result: this.result };
  }

  /** Makes a move, then whatever chance owes, and saves. An illegal move throws and changes nothing. */
  play(move: Move): void {
    this.add(move);
    this.drawChances();
    this.save();
  }

  /** Saves once for all the moves that `action` plays. */
  batch(action: () => void): void {
    this.batching = true;
    try {
      action();
    } finally {
      this.batching = false;
      this.save();
    }
  }

  undo(count = 1): void {
    this.played.length = Math.max(0, this.played.length - count);
    this.unsavedFrom = Math.min(this.unsavedFrom, this.played.length);
    this.current = this.stateAfter(this.played);
    this.drawChances();
    this.save();
  }

  /** Puts other moves, not yet checked, in place of those from number `from` on. If one is illegal, nothing changes. */
  replace(from: number, moves: readonly unknown[]): void {
    const { game, played } = this;
    if (from > played.length) throw new RumpusError("some moves before these are missing");
    const added = moves.map((data) => game.parseMove(data));
    const state = from === played.length ? this.current : this.stateAfter(played.slice(0, from));
    let made = 0;
    try {
      for (; made < added.length; made++) game.apply(state, added[made]);
    } catch (error) {
      if (made > 0 && state === this.current) this.current = this.stateAfter(played);
      throw error;
    }
    this.current = state;
    played.splice(from, Infinity, ...added);
    this.unsavedFrom = Math.min(this.unsavedFrom, from);
    this.save();
  }

  private stateAfter(moves: readonly Move[]): State {
    const state = this.game.start(this.header.setup);
    for (const move of moves) this.game.apply(state, move);
    return state;
  }

  private add(move: Move): void {
    this.game.apply(this.current, move);
    const last = this.played.length - 1;
    const merged = last >= 0 ? this.game.long?.merge(this.played[last], move) : undefined;
    if (merged === undefined) {
      this.played.push(move);
    } else {
      this.played[last] = merged;
      this.unsavedFrom = Math.min(this.unsavedFrom, last);
    }
  }

  private drawChances(): void {
    for (;;) {
      const move = this.game.chance?.(this.current, this.header.seed);
      if (move === undefined) return;
      this.add(move);
    }
  }

  private save(): void {
    if (this.batching) return;
    this.journal?.save(this.record, this.unsavedFrom, () => this.game.progress(this.current));
    this.unsavedFrom = this.played.length;
  }
}
