import { cellCount } from "../../core/grid.js";
import { countByLines, linesWork, suitsLines } from "./lines.js";
import { berthCount, newWeights, type Problem, settle, shipCount, type Weights } from "./problem.js";
import { type Estimate, findsLayout, sample } from "./sample.js";
import { Search } from "./search.js";
import { countBySweep } from "./sweep.js";

/** How many steps, each about a nanosecond, a method may take. Counting work keeps answers reproducible. */
export interface Budget {
  /** For the methods whose cost is known before they start: by lines, and a search for a few ships. */
  readonly foreseen: number;
  /** For those that find out only by trying: the sweep, and a search for many ships. */
  readonly tried: number;
  readonly sampling: number;
}

/** Enough to be exact on every preset. */
export const FULL: Budget = { foreseen: 4e9, tried: 9e8, sampling: 2e8 };
export const QUICK: Budget = { foreseen: 1.5e7, tried: 8e6, sampling: 2e7 };

/** Past these, a search's sets of berths would be too large, and so would its tree. */
const MOST_SEARCH_BERTHS = 16_000;
const MOST_SEARCH_SHIPS = 40;
/** A search this short is not worth trying to beat. */
const SHORT_SEARCH = 1e6;
/** Up to this many ships, a search's tree is shallow and its estimate is seldom far out. */
const FEW_SHIPS = 5;
/** A search that looked short is given up at this many times that length. */
const OVERRUN = 20;
const MANY_BERTHS = 60;
const ROUNDING = 1e-12;

export interface Odds {
  readonly problem: Problem;
  /** A berth's chance is its weight over `total`. */
  readonly weights: Weights;
  /** When counted, the layouts, with the ships of a group interchangeable. 0 if there are none. */
  readonly total: number;
  /** The natural logarithm of the layouts, each counted as the product of its likings. */
  readonly logMass: number;
  /** Whether every layout is as likely as any other. */
  readonly isEven: boolean;
  /** Present when the odds were sampled. */
  readonly estimate?: Estimate;
}

/** Exact if the budget allows, else sampled. Nothing, if sampling found no layout and yet there may be one. */
export function oddsOf(problem: Problem, budget: Budget): Odds | undefined {
  return withCertainShips(problem, (rest, weights) => {
    const total = countExactly(rest, weights, budget);
    if (total !== undefined) return { total };
    const estimate = sample(rest, weights, budget.sampling);
    if (estimate) return { total: estimate.total, estimate };
    return countRoughly(rest, weights, budget.sampling) === 0 ? { total: 0 } : undefined;
  });
}

/**
 * Odds for a small fleet in open water, where ships seldom crowd one another: exact about the ships on
 * hits, with the others taken one at a time. Far cheaper than counting, and free of sampling's noise.
 */
export function roughOddsOf(problem: Problem, work: number): Odds | undefined {
  return withCertainShips(problem, (rest, weights) => {
    const total = countRoughly(rest, weights, work);
    return total === undefined ? undefined : { total };
  });
}

/** Whether the problem can be shown to have no layout. */
export function isImpossible(problem: Problem): boolean {
  const settled = settle(problem);
  if (!settled) return true;
  return !findsLayout(settled.rest, 5e6) && oddsOf(problem, { ...FULL, sampling: 2e7 })?.total === 0;
}

/** Each cell's chance of holding a ship. */
export function chancesOf({ problem, weights, total, isEven }: Odds): number[] {
  const cover = new Array<number>(cellCount(problem.rules)).fill(0);
  for (const { berths, offset } of problem.groups) {
    for (const { cells, index } of berths) {
      for (let at = 0; at < cells.length; at++) cover[cells[at]] += weights[offset + index];
    }
  }
  for (const cell of problem.hits) cover[cell] = total;
  return cover.map((layouts) => (layouts > total * (1 - (isEven ? 0 : ROUNDING)) ? 1 : layouts / total));
}

/** Runs `method` on what is left once the ships that can lie in only one place are there. */
function withCertainShips(
  problem: Problem,
  method: (rest: Problem, weights: Weights) => Pick<Odds, "total" | "estimate"> | undefined,
): Odds | undefined {
  const weights = newWeights(problem);
  const settled = settle(problem);
  const isEven = !problem.likings;
  if (!settled) return { problem, weights, total: 0, logMass: -Infinity, isEven };
  const found = method(settled.rest, weights);
  if (!found) return undefined;
  const { total, estimate } = found;
  let logMass = estimate?.logLayouts ?? Math.log(total);
  for (const { group, berth } of settled.certain) {
    weights[group.offset + berth.index] = total;
    logMass += Math.log(problem.likings?.[group.offset + berth.index] ?? 1);
  }
  // Counting subtracts, so with likings a berth that no layout uses is left with a little rounding.
  if (!isEven)
    for (let at = 0; at < weights.length; at++) if (weights[at] < ROUNDING * total) weights[at] = 0;
  return { problem, weights, total, logMass, isEven, estimate };
}

/** Picks the cheapest method that suits the problem. */
function countExactly(problem: Problem, weights: Weights, budget: Budget): number | undefined {
  // Even to size up a search takes a while, most of all in a new process.
  if (isWideOpen(problem)) {
    if (suitsLines(problem) && linesWork(problem) <= budget.foreseen) return countByLines(problem, weights);
    if (!problem.rules.touching && shipCount(problem) > FEW_SHIPS)
      return countBySweep(problem, weights, budget.tried);
  }
  const search = suitsSearch(problem) ? new Search(problem) : undefined;
  const isFew = shipCount(problem) <= FEW_SHIPS;
  const allowance = isFew ? budget.foreseen : budget.tried / 4;
  let searchWork = search?.estimateWork() ?? Infinity;
  if (searchWork <= SHORT_SEARCH) {
    const layouts = search?.count(weights, Math.min(OVERRUN * SHORT_SEARCH, allowance));
    if (layouts !== undefined) return layouts;
    // The estimate was wrong, so the search is now the last resort.
    searchWork = allowance;
  }
  if (suitsLines(problem)) {
    if (linesWork(problem) <= Math.min(searchWork, budget.foreseen)) return countByLines(problem, weights);
  } else if (!problem.rules.touching || searchWork > allowance) {
    const work = isFew ? Math.min(budget.tried, 2 * searchWork) : budget.tried;
    const layouts = countBySweep(problem, weights, work);
    if (layouts !== undefined) return layouts;
  }
  return searchWork <= allowance ? search?.count(weights, 2 * allowance) : undefined;
}

/** With nothing hit and many berths for each of many ships, a search is sure to be the longest way. */
function isWideOpen(problem: Problem): boolean {
  const { hits, groups } = problem;
  return (
    hits.length === 0 &&
    shipCount(problem) >= FEW_SHIPS &&
    groups.every(({ berths }) => berths.length >= MANY_BERTHS)
  );
}

function countRoughly(problem: Problem, weights: Weights, work: number): number | undefined {
  const search = suitsSearch(problem) ? new Search(problem, true) : undefined;
  return search && search.estimateWork() <= work ? search.count(weights, work) : undefined;
}

function suitsSearch(problem: Problem): boolean {
  return berthCount(problem) <= MOST_SEARCH_BERTHS && shipCount(problem) <= MOST_SEARCH_SHIPS;
}
