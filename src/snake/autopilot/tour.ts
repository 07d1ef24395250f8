import type { Cell } from "../../core/grid.js";
import { NOWHERE } from "../rules/terrain.js";
import { Cycles } from "./cycles.js";
import { Flood } from "./flood.js";
import { isStreet, type Streets } from "./streets.js";
import type { Trail } from "./trail.js";

/**
 * The slow, sure way to the food: a snake that passed the invariant's test fills the board by these alone.
 * The board is joined into as few cycles as the body allows, and the snake follows its own. If there are
 * pockets and it can reach its tail without the food, it circles that way instead, takes in each other cycle as
 * it passes, and takes in the food's last. Then it eats with every cell on one cycle.
 */
export function tourToFood(streets: Streets, trail: Trail, food: Cell): Cell[] {
  const body = trail.since(trail.tailIndex);
  let cycles = new Cycles(streets, body);
  const way = cycles.count > 1 && wayToTailAvoiding(streets, trail, food);
  if (way) cycles = new Cycles(streets, [...body, ...way, trail.tail]);
  const tour: Cell[] = [];
  for (let cell = trail.head; cell !== food; tour.push(cell)) {
    if (cycles.count === 2 || !cycles.areOne(streets.twin[cell], food)) cycles.joinAt(cell);
    cell = cycles.next[cell];
  }
  return tour;
}

function wayToTailAvoiding(streets: Streets, trail: Trail, food: Cell): Cell[] | undefined {
  const flood = new Flood(trail.atlas);
  const last = flood.spread(
    trail.head,
    (cell) => trail.isFree(cell) && cell !== food,
    (cell) => isStreet(streets, cell, trail.tail),
    streets.roads,
  );
  return last === NOWHERE ? undefined : flood.pathTo(last);
}
