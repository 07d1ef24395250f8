import type { Cell } from "../../core/grid.js";
import { isPaved, isStreet, type Streets, stepsToAlign } from "./streets.js";
import type { Trail } from "./trail.js";

/**
 * The test that the snake passes after each meal, so that no run of food can kill it. docs/autopilot.md has
 * the argument. In short: the body lies along the streets, and any pockets of free cells that it seals off will
 * open in time. Food can hold the tail still only by falling on cells that every way to the tail must use. Each
 * other cell within reach is worth one step of the tail, and so is each cell of a pocket once that has opened.
 */
export class Invariant {
  private readonly distance: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly streets: Streets,
    private readonly trail: Trail,
  ) {
    this.distance = new Int32Array(trail.atlas.cells + 1);
    this.queue = new Int32Array(trail.atlas.cells + 1);
  }

  holds(): boolean {
    const { streets, trail, distance, queue } = this;
    if (stepsToAlign(streets, trail) > 0 || !isPaved(streets, trail.tail)) return false;
    const { exits, entries } = streets.roads;
    const { cells, tailIndex } = trail;
    const freeCells = streets.paved.length - trail.length;
    let queued = 0;
    let done = 0;
    const reach = (cell: Cell, steps: number): void => {
      if (distance[cell] > 0 || !trail.isFree(cell)) return;
      distance[cell] = steps;
      queue[queued++] = cell;
    };
    const leave = (cell: Cell): void => {
      reach(exits[2 * cell], distance[cell] + 1);
      reach(exits[2 * cell + 1], distance[cell] + 1);
    };
    const isBehindTail = (cell: Cell): boolean => isStreet(streets, cell, trail.tail);

    distance.fill(0);
    // Cells beyond the junction behind the tail are open, but are not spare until the tail has moved on.
    if (!isBehindTail(trail.head)) leave(trail.head);
    for (; done < queued; done++) if (!isBehindTail(queue[done])) leave(queue[done]);
    const wayToTail = Math.min(
      distance[entries[2 * trail.tail]] || Infinity,
      distance[entries[2 * trail.tail + 1]] || Infinity,
    );
    for (let tailSteps = 0; ; tailSteps++) {
      const spareCells = queued - wayToTail;
      leave(entries[2 * cells[tailIndex + tailSteps]]);
      for (; done < queued; done++) leave(queue[done]);
      if (queued === freeCells) return true;
      if (spareCells <= tailSteps) return false;
    }
  }
}
