import { type Cell, DIRECTIONS, type Direction } from "../../core/grid.js";
import { EMPTY, gapBetween, NOWHERE, neighbour } from "../terrain.js";
import type { Pilot, SnakeView } from "../view.js";

/** Takes the step nearest the food among those that leave room for the whole snake, or else the roomiest. */
export function carefulPilot(view: SnakeView): Pilot {
  const roomFrom = (start: Cell): number => {
    const reached = new Set([start]);
    for (const cell of reached) {
      if (reached.size >= view.length) return view.length;
      for (const direction of DIRECTIONS) {
        const next = neighbour(view.rules, cell, direction);
        if (next !== NOWHERE && view.contentAt(next) === EMPTY) reached.add(next);
      }
    }
    return reached.size;
  };
  const merit = (direction: Direction): number => {
    const next = neighbour(view.rules, view.head, direction);
    if (view.hazardAt(next)) return -Infinity;
    const [rows, columns] = gapBetween(view.rules, next, view.food);
    return roomFrom(next) * 1000 - rows - columns;
  };
  return {
    move(): Direction {
      const merits = DIRECTIONS.map(merit);
      return DIRECTIONS[merits.indexOf(Math.max(...merits))];
    },
  };
}
