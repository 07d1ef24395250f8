import type { Cell } from "../../core/grid.js";
import type { Roads } from "./atlas.js";
import type { Trail } from "./trail.js";

export const FAR = 2 ** 20;

/** Steps to the food from each cell, for a snake that will eat at a given step: a search back from the food. */
export class Guide {
  readonly stepsFrom: Int32Array;
  /** The step of the meal. The body that is left by then is all that a route must take care not to touch. */
  arrival = 0;
  /** No step may make a cut that heals later than this `tailIndex`. */
  healedBy = 0;
  private readonly queue: Int32Array;

  constructor(private readonly trail: Trail) {
    this.stepsFrom = new Int32Array(trail.atlas.cells + 1);
    this.queue = new Int32Array(trail.atlas.cells);
  }

  /** Cuts may last `cutLife` steps past the meal. False if that leaves no way from the head. */
  lay({ width, entries, entryHeadings }: Roads, food: Cell, arrival: number, cutLife: number): boolean {
    const { trail, stepsFrom, queue } = this;
    const { freeFrom, head } = trail;
    stepsFrom.fill(FAR);
    stepsFrom[food] = 0;
    queue[0] = food;
    for (let done = 0, queued = 1; done < queued; done++) {
      const cell = queue[done];
      const steps = stepsFrom[cell] + 1;
      const tailIndex = Math.max(0, arrival - steps - 1);
      for (let slot = width * cell; slot < width * (cell + 1); slot++) {
        const from = entries[slot];
        if (stepsFrom[from] !== FAR || (freeFrom[from] > tailIndex && from !== head)) continue;
        if (trail.cutHealsAt(cell, entryHeadings[slot], arrival - 1) >= arrival + cutLife) continue;
        stepsFrom[from] = steps;
        if (from !== head) queue[queued++] = from;
      }
    }
    this.arrival = Math.max(arrival, stepsFrom[head]);
    this.healedBy = this.arrival - 1 + cutLife;
    return stepsFrom[head] < FAR;
  }
}
