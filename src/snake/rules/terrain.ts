import {
  type Cell,
  cellAt,
  cellCount,
  columnOf,
  DIRECTIONS,
  type Direction,
  rowOf,
} from "../../core/grid.js";
import type { Rules } from "./rules.js";

/** What a cell holds. Food lies on an `EMPTY` cell; a `SEALED` one is cut off by walls or traps. */
export const EMPTY = 0;
export const BODY = 1;
export const WALL = 2;
export const TRAP = 3;
export const SEALED = 4;
export type Content = typeof EMPTY | typeof BODY | typeof WALL | typeof TRAP | typeof SEALED;

/** Past the edge, or no cell at all. */
export const NOWHERE: Cell = -1;

/** The next cell that way: across the board where edges wrap, and otherwise `NOWHERE` past an edge. */
export function neighbour({ rows, columns, wrap }: Rules, cell: Cell, direction: Direction): Cell {
  const cells = rows * columns;
  switch (direction) {
    case "up":
      return cell >= columns ? cell - columns : wrap ? cell - columns + cells : NOWHERE;
    case "down":
      return cell + columns < cells ? cell + columns : wrap ? cell + columns - cells : NOWHERE;
    case "left":
      return cell % columns > 0 ? cell - 1 : wrap ? cell - 1 + columns : NOWHERE;
    case "right":
      return (cell + 1) % columns > 0 ? cell + 1 : wrap ? cell + 1 - columns : NOWHERE;
  }
}

/** The way from a cell to one beside it. */
export function directionTo(rules: Rules, from: Cell, to: Cell): Direction | undefined {
  return DIRECTIONS.find((direction) => neighbour(rules, from, direction) === to);
}

/** The rows and the columns between two cells, the short way round where edges wrap. */
export function gapBetween(rules: Rules, from: Cell, to: Cell): [rows: number, columns: number] {
  const shortest = (gap: number, side: number): number => (rules.wrap ? Math.min(gap, side - gap) : gap);
  return [
    shortest(Math.abs(rowOf(rules, from) - rowOf(rules, to)), rules.rows),
    shortest(Math.abs(columnOf(rules, from) - columnOf(rules, to)), rules.columns),
  ];
}

export function wallsOf(rules: Rules): Uint8Array {
  const contents = new Uint8Array(cellCount(rules));
  rules.walls.forEach((line, row) => {
    for (let column = 0; column < line.length; column++) {
      if (line[column] === "#") contents[cellAt(rules, row, column)] = WALL;
    }
  });
  return contents;
}

/** Marks as `SEALED` the empty cells that walls and traps cut off from `head`, and returns how many. */
export function sealUnreachable(rules: Rules, contents: Uint8Array, head: Cell): number {
  const reached = new Uint8Array(contents.length);
  const queue = [head];
  reached[head] = 1;
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(rules, cell, direction);
      if (next === NOWHERE || reached[next] || contents[next] > BODY) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  let sealed = 0;
  for (let cell = 0; cell < contents.length; cell++) {
    if (reached[cell] || contents[cell] !== EMPTY) continue;
    contents[cell] = SEALED;
    sealed++;
  }
  return sealed;
}

/** False when the open cells round `cell` form one arc, so that blocking it surely cuts nothing off. */
export function mayDivide(rules: Rules, contents: Uint8Array, cell: Cell): boolean {
  const isOpen = (other: Cell): boolean => other !== NOWHERE && contents[other] <= BODY;
  let arcs = 0;
  DIRECTIONS.forEach((direction, index) => {
    const side = neighbour(rules, cell, direction);
    if (!isOpen(side)) return;
    const clockwise = DIRECTIONS[(index + 1) % 4];
    if (!isOpen(neighbour(rules, side, clockwise)) || !isOpen(neighbour(rules, cell, clockwise))) arcs++;
  });
  return arcs > 1;
}
