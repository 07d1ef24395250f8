import { type Cell, cellAt, cellCount, type Direction, OPPOSITE } from "../../core/grid.js";
import { HANDOUT_BODY, type Rules } from "./rules.js";
import { EMPTY, gapBetween, NOWHERE, neighbour } from "./terrain.js";

const ROOMY_LENGTH = 3;

export interface Start {
  /** Head first. */
  readonly body: readonly Cell[];
  readonly heading: Direction;
}

/** The snake that the rules begin with, or undefined where chance must choose its cell. */
export function fixedStart(rules: Rules, contents: Uint8Array): Start | undefined {
  const { start } = rules;
  if (start === "random") return undefined;
  if (start === "handout") {
    return { body: HANDOUT_BODY.map(([row, column]) => cellAt(rules, row, column)), heading: "right" };
  }
  const head = start === "roomy" ? openCellNearLeft(rules, contents) : cellAt(rules, ...start);
  return startAt(rules, contents, head, ROOMY_LENGTH);
}

/** Faces the way with most room, and trails as much of `length` straight behind as fits. */
export function startAt(rules: Rules, contents: Uint8Array, head: Cell, length: number): Start {
  const clearRun = (direction: Direction): Cell[] => {
    const run: Cell[] = [];
    let cell = neighbour(rules, head, direction);
    while (cell !== NOWHERE && cell !== head && contents[cell] === EMPTY) {
      run.push(cell);
      cell = neighbour(rules, cell, direction);
    }
    return run;
  };
  // Six cells are room enough, so that a snake faces right unless it has reason not to.
  const room = (direction: Direction): number => Math.min(6, clearRun(direction).length);
  const heading = (["right", "left", "down", "up"] as const).reduce((best, direction) =>
    room(direction) > room(best) ? direction : best,
  );
  return { body: [head, ...clearRun(OPPOSITE[heading]).slice(0, length - 1)], heading };
}

function openCellNearLeft(rules: Rules, contents: Uint8Array): Cell {
  const ideal = cellAt(rules, rules.rows >> 1, rules.columns >> 2);
  if (contents[ideal] === EMPTY) return ideal;
  const distance = (cell: Cell): number => Math.hypot(...gapBetween(rules, ideal, cell));
  return Array.from({ length: cellCount(rules) }, (_, cell) => cell)
    .filter((cell) => contents[cell] === EMPTY)
    .reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
}
