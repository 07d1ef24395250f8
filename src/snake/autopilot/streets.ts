import type { Cell } from "../../core/grid.js";
import type { Atlas, Roads } from "./atlas.js";
import type { Square } from "./squares.js";
import type { Trail } from "./trail.js";

/**
 * One-way streets: a cycle, and junctions where it runs along opposite sides of a square. There two diagonal
 * cells, the twins, share the other two as exits. However the twins of each junction share out their exits, every
 * paved cell has one way in and one way out, so they fall into cycles; and swapping the exits of twins on
 * different cycles joins those cycles. On open ground that makes each row and each column a street.
 */
export interface Streets {
  readonly roads: Roads;
  /** Each cell's exit when no junction is crossed. An unpaved cell is its own. */
  readonly next: Int32Array;
  /** The other cell with the same exits, or `Atlas.blocked` for a cell with one exit. */
  readonly twin: Int32Array;
  readonly paved: readonly Cell[];
}

/** Each cell takes part in the first junction that `squares` offer it. */
export function streetsAlong(atlas: Atlas, paved: readonly Cell[], squares: readonly Square[]): Streets {
  const { blocked, cells } = atlas;
  const next = new Int32Array(cells + 1).map((_, cell) => cell);
  const twin = new Int32Array(cells + 1).fill(blocked);
  paved.forEach((cell, index) => {
    next[cell] = paved[(index + 1) % paved.length];
  });
  const streets = { next, twin };
  const pair = (a: Cell, x: Cell, b: Cell, y: Cell): void => {
    const isJunction = (next[a] === x && next[b] === y) || (next[a] === y && next[b] === x);
    if (!isJunction || twin[a] !== blocked || twin[b] !== blocked) return;
    // No street may run both ways.
    if ([x, y].some((exit) => isStreet(streets, exit, a) || isStreet(streets, exit, b))) return;
    twin[a] = b;
    twin[b] = a;
  };
  for (const square of squares) {
    pair(square[0], square[1], square[2], square[3]);
    pair(square[1], square[2], square[3], square[0]);
  }
  return { roads: atlas.roads(2, (from, to) => isStreet(streets, from, to)), next, twin, paved };
}

export function isPaved({ next }: Streets, cell: Cell): boolean {
  return next[cell] !== cell;
}

export function isStreet({ next, twin }: Pick<Streets, "next" | "twin">, from: Cell, to: Cell): boolean {
  return next[from] === to || next[twin[from]] === to;
}

/** How many more steps along the streets it takes for the whole body to lie along them. */
export function stepsToAlign(streets: Streets, { cells, end, tailIndex }: Trail): number {
  let index = end - 1;
  while (index > tailIndex && isStreet(streets, cells[index - 1], cells[index])) index--;
  return index - tailIndex;
}
