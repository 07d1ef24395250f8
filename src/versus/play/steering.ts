import { columnOf, type Direction, rowOf } from "../../core/grid.js";
import { isTurnFrom, MOST_QUEUED } from "../../core/steering.js";
import type { Position } from "../rules/position.js";

/** Turns what one person pressed between two turns into one direction for each turn. */
export class Steering {
  private queued: Direction[] = [];

  constructor(readonly seat: number) {}

  press(direction: Direction, position: Position): void {
    const latest = this.queued.at(-1) ?? position.snakes[this.seat].heading;
    if (position.turn === 0) this.queued = [direction];
    else if (isTurnFrom(latest, direction) && this.queued.length < MOST_QUEUED) this.queued.push(direction);
  }

  /** Where it will go. A snake that has not moved yet faces the centre. */
  aim({ rules, snakes, turn }: Position): Direction {
    const { body, heading } = snakes[this.seat];
    if (this.queued.length > 0 || turn > 0) return this.queued[0] ?? heading;
    const down = (rules.rows - 1) / 2 - rowOf(rules, body[0]);
    const across = (rules.columns - 1) / 2 - columnOf(rules, body[0]);
    if (Math.abs(across) < 1) return down > 0 ? "down" : "up";
    // Two corners that face each other would meet head-on, so each goes round the same way.
    if (Math.abs(down) >= 1 && down * across < 0) return down > 0 ? "down" : "up";
    return across > 0 ? "right" : "left";
  }

  next(position: Position): Direction {
    const direction = this.aim(position);
    this.queued.shift();
    return direction;
  }

  clear(): void {
    this.queued = [];
  }
}
