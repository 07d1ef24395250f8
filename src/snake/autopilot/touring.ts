import { type Cell, columnOf, type Direction, rowOf } from "../../core/grid.js";
import type { Rules } from "../rules.js";
import { directionTo } from "../terrain.js";
import { bodyOf, type Pilot, type SnakeView } from "../view.js";
import { carefulPilot } from "./careful.js";

/** Follows a fixed tour of the board, in whichever direction its body lets it. */
export function touringPilot(view: SnakeView): Pilot {
  const { rules } = view;
  const careful = carefulPilot(view);
  if (rules.traps || rules.walls.length > 0 || (rules.rows * rules.columns) % 2 === 1) return careful;
  const forward = (cell: Cell): Cell => nextOnTour(rules, cell);
  const mirror = (cell: Cell): Cell => cell + rules.columns - 1 - 2 * columnOf(rules, cell);
  const mirrored = (cell: Cell): Cell => mirror(forward(mirror(cell)));
  const canJoin = (next: (cell: Cell) => Cell): boolean => {
    const body = bodyOf(view);
    let cell = view.head;
    return body.every((_, step) => {
      cell = next(cell);
      return !body.includes(cell);
    });
  };
  let tour: ((cell: Cell) => Cell) | undefined;
  return {
    move(): Direction {
      tour ??= [forward, mirrored].find(canJoin);
      return (tour && directionTo(rules, view.head, tour(view.head))) ?? careful.move();
    },
  };
}

/** Back along one edge, and to and fro across the rest. */
function nextOnTour(rules: Rules, cell: Cell): Cell {
  const [row, column] = [rowOf(rules, cell), columnOf(rules, cell)];
  const [lane, place, lanes, places, along, across] =
    rules.rows % 2 === 0
      ? [row, column, rules.rows, rules.columns, 1, rules.columns]
      : [column, row, rules.columns, rules.rows, rules.columns, 1];
  if (place === 0) return lane === 0 ? cell + along : cell - across;
  if (lane % 2 === 0) return place === places - 1 ? cell + across : cell + along;
  return place === 1 && lane < lanes - 1 ? cell + across : cell - along;
}
