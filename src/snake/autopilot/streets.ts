import { type Cell, columnOf, type Grid, rowOf } from "../../core/grid.js";
import type { Atlas, Roads } from "./atlas.js";
import type { Trail } from "./trail.js";

/**
 * One-way streets over the whole board. It is tiled with 2×2 blocks, and each block is a clockwise roundabout.
 * Where two blocks meet there is a junction: two diagonal cells, the twins, share the same two exits, one in
 * each block. However the twins of each junction share out their exits, every cell has one way in and one way
 * out, so the board falls into cycles; and swapping the exits of twins on different cycles joins those cycles.
 * A strip left over, as on a board with an odd side, is threaded two cells at a time into the blocks beside it.
 */
export interface Streets {
  readonly roads: Roads;
  /** Each cell's exit when no junction is crossed. */
  readonly roundabout: Int32Array;
  /** The other cell with the same exits, or `Atlas.blocked` for a cell with one exit. */
  readonly twin: Int32Array;
}

/** The heading from each corner of a block to the next, by row and then column. */
const CLOCKWISE = [
  [1, 2],
  [0, 3],
];

/** Undefined unless streets can link every open cell. */
export function layStreets(grid: Grid, atlas: Atlas): Streets | undefined {
  for (const top of [0, 1]) {
    for (const left of [0, 1]) {
      const streets = layStreetsFrom(grid, atlas, top, left);
      if (streets) return streets;
    }
  }
  return undefined;
}

function layStreetsFrom(grid: Grid, atlas: Atlas, top: number, left: number): Streets | undefined {
  const { beside, blocked, open } = atlas;
  const roundabout = new Int32Array(atlas.cells + 1).fill(blocked);
  const twin = roundabout.slice();
  const headingAt = (cell: Cell): number =>
    CLOCKWISE[(rowOf(grid, cell) + top) % 2][(columnOf(grid, cell) + left) % 2];
  const onward = (cell: Cell): Cell => (cell === blocked ? blocked : beside[4 * cell + headingAt(cell)]);
  const paved = open.filter((cell) => onward(onward(onward(onward(cell)))) === cell);
  for (const cell of paved) roundabout[cell] = onward(cell);

  const isPaved = roundabout.map((exit) => Number(exit !== blocked));
  for (const cell of paved) {
    const exit = roundabout[cell];
    const outwards = (headingAt(cell) + 3) % 4;
    const [outside, outsideExit] = [beside[4 * cell + outwards], beside[4 * exit + outwards]];
    if (isPaved[outside]) {
      twin[cell] = outsideExit;
    } else if ([outside, outsideExit].every((spare) => spare !== blocked && roundabout[spare] === blocked)) {
      roundabout[cell] = outside;
      roundabout[outside] = outsideExit;
      roundabout[outsideExit] = exit;
    }
  }

  const linked = new Set(paved.slice(0, 1));
  for (const cell of linked) {
    linked.add(roundabout[cell]);
    if (twin[cell] !== blocked) linked.add(twin[cell]);
  }
  if (linked.size < open.length) return undefined;
  const roads = atlas.roads(2, (from, to) => isStreet({ roundabout, twin }, from, to));
  return { roads, roundabout, twin };
}

export function isStreet({ roundabout, twin }: Omit<Streets, "roads">, from: Cell, to: Cell): boolean {
  return roundabout[from] === to || roundabout[twin[from]] === to;
}

/** How many more steps along the streets it takes for the whole body to lie along them. */
export function stepsToAlign(streets: Streets, { cells, end, tailIndex }: Trail): number {
  let index = end - 1;
  while (index > tailIndex && isStreet(streets, cells[index - 1], cells[index])) index--;
  return index - tailIndex;
}
