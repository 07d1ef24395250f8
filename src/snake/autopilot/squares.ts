import { type Cell, columnOf, type Grid, rowOf } from "../../core/grid.js";
import type { Atlas } from "./atlas.js";

/** Four open cells, clockwise from the top left. */
export type Square = readonly [Cell, Cell, Cell, Cell];

export interface Tiling {
  /** The squares of whichever of the four tilings fits most. */
  readonly blocks: readonly Square[];
  /** Every square. Those between two blocks come first, since junctions there keep the streets straight. */
  readonly squares: readonly Square[];
}

export function tile(grid: Grid, { beside, blocked, open }: Atlas): Tiling {
  // By whether the row is odd, and whether the column is.
  const tilings: Square[][] = [[], [], [], []];
  for (const cell of open) {
    const right = beside[4 * cell + 1];
    const below = beside[4 * cell + 2];
    if (right === blocked || below === blocked || beside[4 * right + 2] === blocked) continue;
    const square = [cell, right, beside[4 * right + 2], below] as const;
    tilings[2 * (rowOf(grid, cell) % 2) + (columnOf(grid, cell) % 2)].push(square);
  }
  const sizes = tilings.map(({ length }) => length);
  const best = sizes.indexOf(Math.max(...sizes));
  const [blocks, ...others] = [0, 1, 2, 3].map((shift) => tilings[best ^ shift]);
  return { blocks, squares: ([] as Square[]).concat(...others, blocks) };
}
