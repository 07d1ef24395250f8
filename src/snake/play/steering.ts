import type { Direction } from "../../core/grid.js";
import { isTurnFrom, MOST_QUEUED } from "../../core/steering.js";
import type { Style } from "../rules/limits.js";
import type { SnakeView } from "../rules/view.js";

/** Turns the keys pressed between two ticks into one direction for each tick. */
export class Steering {
  private readonly queued: Direction[] = [];
  /** In the classroom nothing queues: the last key wins. */
  private lastPressed: Direction | undefined;

  constructor(private readonly style: Style) {}

  press(direction: Direction, { heading, length }: SnakeView): void {
    if (this.style === "classroom") {
      this.lastPressed = direction;
      return;
    }
    const latest = this.queued.at(-1) ?? heading;
    const hasNeck = length > 1 || this.queued.length > 0;
    const isTurn = hasNeck ? isTurnFrom(latest, direction) : direction !== latest;
    if (isTurn && this.queued.length < MOST_QUEUED) this.queued.push(direction);
  }

  next(heading: Direction): Direction {
    const { lastPressed } = this;
    this.lastPressed = undefined;
    return this.queued.length === 0 ? (lastPressed ?? heading) : (this.queued.shift() as Direction);
  }

  clear(): void {
    this.queued.length = 0;
    this.lastPressed = undefined;
  }
}
