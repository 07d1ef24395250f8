import { randomStream } from "../../core/random.js";
import { LayoutDrawer } from "./layout-drawer.js";
import type { Problem, Weights } from "./problem.js";

const BOOSTS = [1, 3, 9];
/** The share of the work that goes to trying each boost. */
const TRIAL = 0.06;

export interface Estimate {
  /** The natural logarithm of the number of layouts, which may be too large for a number. */
  readonly logLayouts: number;
  /** The sum of the draws' weights, on the same scale as the berths'. */
  readonly total: number;
  /** How many equally likely layouts the weighted draws are worth. */
  readonly effectiveDraws: number;
}

/** Estimates by sampling, the same way every time. Returns nothing if no draw found a layout. */
export function sample(problem: Problem, weights: Weights, work: number): Estimate | undefined {
  const drawer = new LayoutDrawer(problem);
  const random = randomStream(0, "sample");
  const run = (boost: number, until: number, into: Weights): Estimate | undefined => {
    // Weights are kept relative to the largest so far.
    let scale = -Infinity;
    let total = 0;
    let squares = 0;
    let draws = 0;
    do {
      const logWeight = drawer.draw(random, boost);
      draws++;
      if (logWeight === -Infinity) continue;
      if (logWeight > scale) {
        const shrink = Math.exp(scale - logWeight);
        for (let at = 0; at < into.length; at++) into[at] *= shrink;
        total *= shrink;
        squares *= shrink * shrink;
        scale = logWeight;
      }
      const weight = Math.exp(logWeight - scale);
      total += weight;
      squares += weight * weight;
      for (const option of drawer.drawn) {
        const { group, berth } = drawer.options[option];
        into[group.offset + berth.index] += weight;
      }
    } while (drawer.spent < until);
    if (total === 0) return undefined;
    return { logLayouts: scale + Math.log(total / draws), total, effectiveDraws: (total * total) / squares };
  };

  if (problem.hits.length < 2) return run(1, work, weights);
  const worth = BOOSTS.map(
    (boost) => run(boost, drawer.spent + TRIAL * work, weights.slice())?.effectiveDraws ?? 0,
  );
  return run(BOOSTS[worth.lastIndexOf(Math.max(...worth))], work, weights);
}

/** Whether some layout turns up within that much work. */
export function findsLayout(problem: Problem, work: number): boolean {
  const drawer = new LayoutDrawer(problem);
  const random = randomStream(0, "sample");
  while (drawer.spent < work) if (drawer.draw(random, random.pick(BOOSTS)) > -Infinity) return true;
  return false;
}
