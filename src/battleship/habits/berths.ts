/** Habits number the berths of all hulls in one run, as an empty board's weights do. */
import { cellCount, columnOf, rowOf } from "../../core/grid.js";
import { perRules } from "../rules/per-rules.js";
import type { Layout } from "../rules/placements.js";
import type { Rules } from "../rules/rules.js";
import { type Berth, hullsOf } from "../solver/fleet.js";
import { oddsOf } from "../solver/odds.js";
import { problemOf } from "../solver/problem.js";

/**
 * How often people's ships cover a cell of the border, of the next ring, and further in. From 59,708 classic
 * fleets in cliambrown/battleship-data (MIT licence, © 2021 cliambrown).
 */
const PEOPLE_COVER = [0.186, 0.168, 0.155];
const FITTING_ROUNDS = 12;
/** Ships smaller than this lean less to the edges: they are found last, so a wrong guess about them costs most. */
const LEANING_SIZE = 4;
const GLANCE = { foreseen: 0, tried: 0, sampling: 2e6 };

/** Each ship's berth, by number. */
export type Fleet = readonly number[];

export const allBerths = perRules((rules): readonly Berth[] =>
  hullsOf(rules).flatMap(({ berths }) => berths),
);

/** For each hull, its berths' numbers, from `start` up to `end`, and how many ships have it. */
export const runsOf = perRules((rules): readonly { start: number; end: number; ships: number }[] =>
  problemOf({ rules, shots: [] }).groups.map(({ offset, hull, count }) => ({
    start: offset,
    end: offset + hull.berths.length,
    ships: count,
  })),
);

/** In ascending order, so that ships of one shape may swap. Nothing, unless the ships are these rules' fleet. */
export function fleetOf(rules: Rules, layout: Layout): Fleet | undefined {
  const fleet = hullsOf(rules).flatMap(({ through, size }, hull) => {
    const { start, ships } = runsOf(rules)[hull];
    const own = layout.flatMap((cells) =>
      cells.length === size
        ? (through[cells[0]] ?? []).filter((berth) => berth.cells.every((cell) => cells.includes(cell)))
        : [],
    );
    return own.length === ships ? own.map(({ index }) => start + index) : [];
  });
  const isWhole = fleet.length === runsOf(rules).reduce((all, { ships }) => all + ships, 0);
  return isWhole ? fleet.sort((a, b) => a - b) : undefined;
}

/** Scales each hull's part so that it adds up to its number of ships. */
export function scaleToFleet(rules: Rules, uses: Float64Array): Float64Array {
  for (const { start, end, ships } of runsOf(rules)) {
    let sum = 0;
    for (let berth = start; berth < end; berth++) sum += uses[berth];
    for (let berth = start; berth < end; berth++) uses[berth] *= ships / sum;
  }
  return uses;
}

/** Roughly how many ships a uniform layout has in each berth. */
export const usesByChance = perRules((rules): Float64Array => {
  const problem = problemOf({ rules, shots: [] });
  const even = scaleToFleet(rules, new Float64Array(allBerths(rules).length).fill(1));
  const odds = rules.touching ? undefined : oddsOf(problem, GLANCE);
  if (!odds?.total) return even;
  // A sample is noisy berth by berth, but sound over all the berths of a hull that deny as many cells.
  const uses = even.slice();
  for (const { berths, offset } of problem.groups) {
    for (const denied of new Set(berths.map(({ shadow }) => shadow.length))) {
      const alike = berths.filter(({ shadow }) => shadow.length === denied);
      const seen = alike.reduce((sum, { index }) => sum + odds.weights[offset + index], 0);
      for (const { index } of alike)
        uses[offset + index] = even[offset + index] / 10 + seen / odds.total / alike.length;
    }
  }
  return scaleToFleet(rules, uses);
});

/** The same for a typical person, who covers the board almost evenly, where chance crowds the middle. */
export const usesByPeople = perRules((rules): Float64Array => {
  const berths = allBerths(rules);
  const uses = usesByChance(rules).slice();
  const wanted = Array.from({ length: cellCount(rules) }, (_, cell) => {
    const [row, column] = [rowOf(rules, cell), columnOf(rules, cell)];
    return PEOPLE_COVER[Math.min(2, row, column, rules.rows - 1 - row, rules.columns - 1 - column)];
  });
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const cover = wanted.map(() => 0);
    berths.forEach(({ cells }, berth) => {
      for (const cell of cells) cover[cell] += uses[berth];
    });
    berths.forEach(({ cells }, berth) => {
      let shortfall = 0;
      for (const cell of cells) shortfall += Math.log(wanted[cell] / cover[cell]);
      uses[berth] *= Math.exp((shortfall / cells.length) * Math.min(1, cells.length / LEANING_SIZE) ** 2);
    });
    scaleToFleet(rules, uses);
  }
  return uses;
});
