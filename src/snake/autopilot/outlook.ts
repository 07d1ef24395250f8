import type { Cell } from "../../core/grid.js";
import type { Roads } from "./atlas.js";
import type { Trail } from "./trail.js";

// A cell's state is a set of bits, so that the inner loop needs no branch.
const ENTERABLE = 1;
const MAY_HOLD_FOOD = 2;
const BODY = 4;
/** The wave has been here, or has knocked while the body was. */
const KNOCKED = 0;

/** Estimates how far off the next food will be, by a wave that spreads from the head as the tail retreats. */
export class Outlook {
  private readonly states: Uint8Array;
  private readonly queue: Int32Array;

  constructor(private readonly trail: Trail) {
    this.states = new Uint8Array(trail.atlas.cells + 1);
    this.queue = new Int32Array(trail.atlas.cells + 1);
  }

  /** The mean steps to a free cell, or to `only` that one. It gives up once the answer must reach `limit`. */
  meanSteps({ width, size, exits }: Roads, limit: number, only?: Cell): number {
    const { trail, states, queue } = this;
    const { cells, tailIndex, end } = trail;
    states.fill(only === undefined ? ENTERABLE | MAY_HOLD_FOOD : ENTERABLE);
    if (only !== undefined) states[only] |= MAY_HOLD_FOOD;
    states[trail.atlas.blocked] = BODY;
    for (let index = tailIndex; index < end; index++) states[cells[index]] = BODY;

    const targets = only === undefined ? size - trail.length : 1;
    const totalLimit = limit * targets;
    let unreached = targets;
    let total = 0;
    let queued = 1;
    let done = 0;
    queue[0] = trail.head;
    for (let vacated = tailIndex - 1; unreached > 0 && total < totalLimit; vacated++) {
      total += unreached;
      const front = queued;
      if (vacated >= tailIndex && vacated < end) {
        // A wave that has knocked at this cell is taken to have waited there.
        const cell = cells[vacated];
        if (states[cell] === KNOCKED) queue[queued++] = cell;
        else states[cell] = ENTERABLE;
      } else if (vacated >= end && done === queued) break;
      for (; done < front; done++) {
        const first = width * queue[done];
        for (let slot = first; slot < first + width; slot++) {
          const next = exits[slot];
          const state = states[next];
          states[next] = KNOCKED;
          queue[queued] = next;
          queued += state & ENTERABLE;
          unreached -= (state & MAY_HOLD_FOOD) >> 1;
        }
      }
    }
    return total / Math.max(1, targets);
  }
}
