import type { Game } from "./game.js";
import { clamp } from "./grid.js";
import type { GameRecord } from "./record.js";
import { Session } from "./session.js";

const MOST_CHECKPOINTS = 64;

/** A recorded game that can be wound to any step, forwards or back. */
export class Replay<Setup, State, Move> {
  readonly setup: Setup;
  /** The number of steps: moves, or for a long game the single steps that its moves stand for. */
  readonly length: number;
  private readonly moves: readonly Move[];
  /** How many steps come before each move, and last of all `length`. */
  private readonly stepsBefore: Float64Array;
  private readonly checkpoints: State[] = [];
  private readonly stride: number;
  private current: State;
  private step = 0;

  constructor(
    readonly game: Game<Setup, State, Move>,
    readonly record: GameRecord,
  ) {
    const session = Session.resume(game, record);
    this.setup = session.header.setup;
    this.moves = session.moves;
    this.stepsBefore = new Float64Array(this.moves.length + 1);
    this.moves.forEach((move, index) => {
      this.stepsBefore[index + 1] = this.stepsBefore[index] + this.stepsOf(move).length;
    });
    this.length = this.stepsBefore[this.moves.length];
    this.stride = Math.max(256, Math.ceil(this.length / MOST_CHECKPOINTS));
    this.current = game.start(this.setup);
  }

  get state(): State {
    return this.current;
  }

  /** How many steps have been made, from 0 to `length`. */
  get position(): number {
    return this.step;
  }

  seek(position: number): void {
    const target = clamp(Math.round(position), 0, this.length);
    const { long } = this.game;
    const nearest = Math.max(0, Math.min(Math.floor(target / this.stride), this.checkpoints.length - 1));
    if (target < this.step || nearest * this.stride > this.step) {
      const checkpoint = this.checkpoints[nearest];
      this.current = long && checkpoint ? long.copy(checkpoint) : this.game.start(this.setup);
      this.step = nearest * this.stride;
    }
    for (let index = this.moveHolding(this.step); this.step < target; index++) {
      const first = this.stepsBefore[index];
      for (const step of this.stepsOf(this.moves[index]).slice(this.step - first, target - first)) {
        if (long && this.step === this.checkpoints.length * this.stride) {
          this.checkpoints.push(long.copy(this.current));
        }
        this.game.apply(this.current, step);
        this.step++;
      }
    }
  }

  private stepsOf(move: Move): Move[] {
    return this.game.long?.split(move) ?? [move];
  }

  private moveHolding(step: number): number {
    let low = 0;
    for (let high = this.moves.length; low < high; ) {
      const middle = (low + high + 1) >>> 1;
      if (this.stepsBefore[middle] <= step) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
