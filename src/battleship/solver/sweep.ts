import type { Berth } from "./fleet.js";
import type { Group, Problem, Weights } from "./problem.js";
import { Sweep } from "./sweep-passes.js";
import { planSweep } from "./sweep-plan.js";
import { imagesUnder, turnsOf } from "./symmetry.js";

/** The two halves of a split problem are seldom quite equal. */
const HALF_OF_WORK = 0.6;

/**
 * Counting by sweep, for any shapes and many ships; it does best where they may not touch. It goes cell by
 * cell. A state is the set of cells ahead that ships already placed have closed, and it carries, for each
 * stock of ships still to place, the ways to get there. The first open cell of a state either stays empty
 * or begins a ship. A backward pass then finds the ways to finish from each state, and a berth's layouts
 * are the ways to reach it times the ways to finish after it. Returns nothing if it runs out of `work`.
 */
export function countBySweep(problem: Problem, weights: Weights, work: number): number | undefined {
  const { rules, groups } = problem;
  const flagship = flagshipOf(problem);
  // The number of states grows with the width of the front, so the sweep goes the long way.
  if (!flagship) return sweep(problem, rules.columns > rules.rows, weights, work);

  // A ship across the front makes far more states than one along it, so each direction gets its own sweep.
  const own = new Float64Array(weights.length);
  const sweepAlong = (byColumns: boolean): number | undefined => {
    const berths = flagship.berths.filter((berth) => isUpright(berth) === byColumns);
    const half = groups.map((group) => (group === flagship ? { ...group, berths } : group));
    return sweep({ ...problem, groups: half }, byColumns, own, HALF_OF_WORK * work);
  };
  const level = sweepAlong(false);
  if (level === undefined) return undefined;
  const [, quarterTurn] = turnsOf(rules);
  const images = imagesUnder(quarterTurn, problem);
  const upright = images ? level : sweepAlong(true);
  if (upright === undefined) return undefined;
  for (let at = 0; at < own.length; at++) weights[at] += own[at];
  for (const [at, image] of images ?? []) weights[image] += own[at];
  return level + upright;
}

/** On a square board, the one straight ship that is longer than all others, while it may be almost anywhere. */
function flagshipOf({ rules, groups }: Problem): Group | undefined {
  return groups.find(
    (group) =>
      rules.rows === rules.columns &&
      group.count === 1 &&
      group.hull.straight &&
      group.hull.size > 2 &&
      2 * group.berths.length > group.hull.berths.length &&
      groups.every((other) => other === group || other.hull.size < group.hull.size),
  );
}

function isUpright({ cells }: Berth): boolean {
  return cells[1] !== cells[0] + 1;
}

function sweep(problem: Problem, byColumns: boolean, weights: Weights, work: number): number | undefined {
  const plan = planSweep(problem, byColumns);
  if (!plan) return undefined;
  const passes = new Sweep(plan);
  const layouts = passes.forward(work);
  if (!layouts) return layouts;
  // Of two berths that are images of each other, only the one that the backward pass meets first is needed.
  const [halfTurn] = turnsOf(problem.rules);
  const images = imagesUnder(halfTurn, problem);
  const moveAt = new Map(plan.weightOfMove.map((weightAt, move) => [weightAt, move]));
  moveAt.delete(-1);
  const standIns = [...moveAt].map(([weightAt, move]) =>
    Math.max(move, moveAt.get(images?.get(weightAt) ?? weightAt) ?? move),
  );
  const earliest = standIns.reduce((least, move) => Math.min(least, move), Infinity);
  const layoutsOfMove = passes.backward(plan.firstMove.findLastIndex((move) => move <= earliest));
  [...moveAt.keys()].forEach((weightAt, nth) => {
    weights[weightAt] += layoutsOfMove[standIns[nth]];
  });
  return layouts;
}
