import { cellCount } from "../../core/grid.js";
import { perRules } from "../rules/per-rules.js";
import type { Rules } from "../rules/rules.js";
import { hullsOf } from "../solver/fleet.js";
import { FULL, type Odds, oddsOf } from "../solver/odds.js";
import type { Position } from "../solver/position.js";
import { newWeights, type Problem, problemOf } from "../solver/problem.js";
import type { Belief, Style } from "./belief.js";
import { allBerths, runsOf } from "./berths.js";

/** A way to find odds. It must be the same function each time, since empty boards are remembered by it. */
export type Solver = (problem: Problem) => Odds | undefined;

const keptApart = perRules((rules): Rules => ({ ...rules, touching: false }));
const emptyMasses = new WeakMap<Style, Map<Solver, number | undefined>>();

/**
 * The odds under each style, mixed by how likely it was and how well it explains the shots. They are as exact
 * as `solver`'s. Nothing, if no style was found to explain them.
 */
export function mixedOdds(position: Position, belief: Belief, solver: Solver): Odds | undefined {
  const problem = problemOf(position);
  const parts = belief.flatMap((style) => {
    const odds = style.only
      ? oddsOfFleet(position, problem, style.only)
      : solver(problemFor(position, problem, style));
    const before =
      style.only || belief.length === 1 ? 0 : odds?.total && emptyMass(position, odds, style, solver);
    return odds?.total && before !== undefined
      ? [{ odds, logShare: Math.log(style.share) + odds.logMass - before }]
      : [];
  });
  if (parts.length === 0) return undefined;
  const top = Math.max(...parts.map(({ logShare }) => logShare));
  const weights = newWeights(problem);
  let total = 0;
  for (const { odds, logShare } of parts) {
    const share = Math.exp(logShare - top);
    for (let at = 0; at < weights.length; at++) weights[at] += share * (odds.weights[at] / odds.total);
    total += share;
  }
  const { estimate } = parts.find(({ odds }) => odds.estimate)?.odds ?? {};
  return { problem, weights, total, logMass: top + Math.log(total), isEven: false, estimate };
}

/** Where a group's hull begins among all berths. */
function startOf(rules: Rules, { hull }: Problem["groups"][number]): number {
  return runsOf(rules)[hullsOf(rules).indexOf(hull)].start;
}

function problemFor(position: Position, plain: Problem, { isApart, likings: all }: Style): Problem {
  const problem = isApart ? problemOf({ ...position, rules: keptApart(position.rules) }) : plain;
  if (!all) return problem;
  const likings = newWeights(problem);
  for (const group of plain.groups) {
    const start = startOf(position.rules, group);
    likings.set(all.subarray(start, start + group.hull.berths.length), group.offset);
  }
  return { ...problem, likings };
}

/** The odds in hand serve, if nothing has been shot yet. */
function emptyMass({ rules, shots }: Position, odds: Odds, style: Style, solver: Solver): number | undefined {
  const known = emptyMasses.get(style) ?? new Map<Solver, number | undefined>();
  emptyMasses.set(style, known);
  const empty = { rules, shots: [] };
  if (!known.has(solver))
    known.set(
      solver,
      (shots.length === 0 ? odds : solver(problemFor(empty, problemOf(empty), style)))?.logMass,
    );
  const logMass = known.get(solver);
  return logMass === -Infinity ? undefined : logMass;
}

function oddsOfFleet(
  { rules, shots }: Position,
  problem: Problem,
  fleet: readonly number[],
): Odds | undefined {
  const berths = fleet.map((berth) => allBerths(rules)[berth]);
  const isShip = new Uint8Array(cellCount(rules));
  for (const { cells } of berths) for (const cell of cells) isShip[cell] = 1;
  if (shots.some(({ cell, outcome }) => (outcome === "miss") === (isShip[cell] === 1))) return undefined;
  const groups = problem.groups.map((group) => ({
    ...group,
    berths: berths.filter(
      (berth) => group.hull.berths[berth.index] === berth && group.berths.includes(berth),
    ),
  }));
  return oddsOf({ ...problem, groups }, FULL);
}
