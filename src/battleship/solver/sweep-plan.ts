import { type Cell, cellCount, columnOf, rowOf } from "../../core/grid.js";
import type { Problem } from "./problem.js";

/** Stocks are numbered in 16 bits. */
const MOST_STOCKS = 2 ** 16 - 1;
/** Groups are kept as the bits of one word. */
const MOST_GROUPS = 16;

/** A way to get past a spot: a berth that begins there, or leaving it empty. */
export interface Move {
  /** The number of groups, when the spot is left empty. */
  readonly group: number;
  readonly weightAt: number;
  /** The spots that must be open, and those that it closes, in words from the spot's own word on. */
  readonly needs: Int32Array;
  readonly closes: Int32Array;
}

/** A problem, restated for the sweep. A spot is a cell's place in the order of sweeping. */
export interface SweepPlan {
  readonly spots: number;
  /** How many words, from a spot's own, a move there can touch. */
  readonly words: number;
  /** The spots that no berth covers. */
  readonly closed: Int32Array;
  readonly moves: readonly Move[];
  /** The moves at a spot are those from `firstMove[spot]` up to `firstMove[spot + 1]`. */
  readonly firstMove: readonly number[];
  /** A stock is how many ships of each group are left, as a mixed-radix number; 0 is none, the last is all. */
  readonly stocks: number;
  /** What placing a ship of each group takes from a stock's number, then 0 for placing none. */
  readonly strides: readonly number[];
  /** For each stock, a bit for each group that it has a ship of, and one more that is always set. */
  readonly holds: Int32Array;
  /** For each stock, the last spot at which it could still all be placed, as far as a quick test can tell. */
  readonly lastSpot: Int32Array;
}

/** Nothing, if the fleet has too many different ships. */
export function planSweep({ rules, groups, hits }: Problem): SweepPlan | undefined {
  const strides: number[] = [];
  let stocks = 1;
  for (const { count } of groups) {
    strides.push(stocks);
    stocks *= count + 1;
  }
  strides.push(0);
  if (stocks > MOST_STOCKS || groups.length > MOST_GROUPS) return undefined;

  // The number of states grows with the width of the front, so the sweep goes the long way.
  const spots = cellCount(rules);
  const byColumns = rules.columns > rules.rows;
  const spotOf = (cell: Cell): number =>
    byColumns ? columnOf(rules, cell) * rules.rows + rowOf(rules, cell) : cell;
  const starting = Array.from(
    { length: spots },
    (): { group: number; weightAt: number; own: number[]; shade: number[] }[] => [],
  );
  const lastStart = groups.map(() => 0);
  const usable = new Array<boolean>(spots).fill(false);
  let words = 1;
  groups.forEach(({ berths, offset }, group) => {
    for (const { cells, shadow, index } of berths) {
      const own = cells.map(spotOf);
      const start = Math.min(...own);
      const shade = shadow.map(spotOf).filter((spot) => spot >= start);
      starting[start].push({ group, weightAt: offset + index, own, shade });
      for (const spot of own) usable[spot] = true;
      lastStart[group] = Math.max(lastStart[group], start);
      words = Math.max(words, (Math.max(...shade) >> 5) - (start >> 5) + 1);
    }
  });

  const hitSpots = new Set(hits.map(spotOf));
  const closed = new Int32Array((spots >> 5) + words + 1);
  const moves: Move[] = [];
  const firstMove = [0];
  for (let spot = 0; spot < spots; spot++) {
    const mask = (members: number[]): Int32Array => {
      const set = new Int32Array(words);
      for (const member of members) set[(member >> 5) - (spot >> 5)] |= 1 << member;
      return set;
    };
    if (!hitSpots.has(spot)) {
      if (!usable[spot]) closed[spot >> 5] |= 1 << spot;
      moves.push({ group: groups.length, weightAt: -1, needs: mask([]), closes: mask([spot]) });
    }
    for (const { group, weightAt, own, shade } of starting[spot]) {
      moves.push({ group, weightAt, needs: mask(own), closes: mask(shade) });
    }
    firstMove.push(moves.length);
  }

  // Ships that may not touch are, grown by a cell to the right and down, ships that may, on a larger board.
  const width = byColumns ? rules.rows : rules.columns;
  const areas = groups.map(({ hull }) =>
    rules.touching ? hull.size : hull.straight ? 2 * hull.size + 2 : hull.size + 3,
  );
  const roomFrom = (spot: number): number =>
    spots -
    spot +
    (rules.touching ? 0 : Math.ceil((spots - spot) / width) + Math.min(width, spots - spot) + 1);
  const holds = new Int32Array(stocks).fill(1 << groups.length);
  const lastSpot = new Int32Array(stocks).fill(spots);
  for (let stock = 1; stock < stocks; stock++) {
    let area = 0;
    groups.forEach(({ count }, group) => {
      const left = Math.floor(stock / strides[group]) % (count + 1);
      if (left === 0) return;
      holds[stock] |= 1 << group;
      area += left * areas[group];
      lastSpot[stock] = Math.min(lastSpot[stock], lastStart[group]);
    });
    while (lastSpot[stock] >= 0 && roomFrom(lastSpot[stock]) < area) lastSpot[stock]--;
  }
  return { spots, words, closed, moves, firstMove, stocks, strides, holds, lastSpot };
}
