import { type Cell, cellAt, columnOf, rowOf } from "../../core/grid.js";
import { perRules } from "../rules/per-rules.js";
import type { Layout } from "../rules/placements.js";
import type { Rules } from "../rules/rules.js";
import { neighboursOf } from "../solver/fleet.js";
import { turnsOf } from "../solver/symmetry.js";
import { allBerths, type Fleet, fleetOf, usesByChance, usesByPeople } from "./berths.js";
import { type Fit, fit } from "./fit.js";

/** Older fleets tell little more, and would slow each game's first move. */
export const MOST_GAMES = 60;
/** How many games ago a change of ways is looked for, and how many before that it is held against. */
const CHANGES = [1, 2, 3, 5, 8, 13, 21, 34];
const BEFORE_A_CHANGE = 12;
const LOG_CHANGE = Math.log(0.01);
/** Before any game: the odds that a hider is like other people and not like chance, and shares of fleets. */
const LOG_PERSON = Math.log(4);
const USUAL = { apart: 0.01, same: 0.1, turned: 0.03 };
/** How much a game counts, beside the one after it, towards those shares. */
const FADING = 0.8;
/** Even a firm habit may be dropped this game. */
const DOUBT = 0.04;
const LEAST_LIKING = 0.002;
const LEAST_SHARE = 0.015;

/** One way in which the next fleet may be hidden: every layout, as likely as its berths' likings multiplied. */
export interface Style {
  readonly share: number;
  readonly isApart?: boolean;
  /** By the numbers of berths.ts. Left out, all are 1. */
  readonly likings?: Float64Array;
  /** The one fleet that this style allows. */
  readonly only?: Fleet;
}

/** The shares add up to about 1. */
export type Belief = readonly Style[];

const latestBeliefs = perRules(() => new Map<string, Belief>());
const MOST_KEPT = 8;

/** How someone who hid those fleets, oldest first, will hide the next. With none, how a typical person will. */
export function beliefAbout(rules: Rules, layouts: readonly Layout[]): Belief {
  const known = latestBeliefs(rules);
  const recent = layouts.slice(-MOST_GAMES);
  const key = recent.join();
  const belief = known.get(key) ?? study(rules, recent);
  if (known.size > MOST_KEPT) known.clear();
  known.set(key, belief);
  return belief;
}

/** The fleets since the hider last changed their ways, each once. */
export function currentFleets(rules: Rules, all: readonly Fleet[]): Fleet[] {
  const fleets = [...new Map(all.toReversed().map((fleet) => [String(fleet), fleet])).values()].reverse();
  const evidence = (from: number, to?: number): number =>
    fit(rules, usesByPeople(rules), fleets.slice(from, to)).evidence;
  let [since, strongest] = [0, 0];
  for (const change of CHANGES.map((ago) => fleets.length - ago).filter((game) => game > 0)) {
    const from = Math.max(0, change - BEFORE_A_CHANGE);
    const logOdds = LOG_CHANGE + evidence(from, change) + evidence(change) - evidence(from);
    if (logOdds > strongest) [since, strongest] = [change, logOdds];
    else if (strongest > 0) break;
  }
  return fleets.slice(since);
}

export function isApart(rules: Rules, fleet: Fleet): boolean {
  const shipOn = new Map(
    fleet.flatMap((berth) => allBerths(rules)[berth].cells.map((cell) => [cell, berth])),
  );
  return [...shipOn].every(([cell, own]) =>
    neighboursOf(rules)[cell].every((next) => (shipOn.get(next) ?? own) === own),
  );
}

function study(rules: Rules, layouts: readonly Layout[]): Belief {
  const fleets = layouts.map((layout) => fleetOf(rules, layout)).filter((fleet) => fleet !== undefined);
  const repeats = repeatStyles(rules, fleets);
  const fresh = 1 - repeats.reduce((sum, { share }) => sum + share, 0);
  const current = currentFleets(rules, fleets);
  const [person, chance] = [usesByPeople(rules), usesByChance(rules)];
  const uses =
    current.length === 0 ? person : blend(fit(rules, person, current), fit(rules, chance, current));
  const likingsFor = (own: Float64Array): Float64Array =>
    own.map((use, berth) => Math.max(LEAST_LIKING, use / chance[berth]));
  const likings = likingsFor(uses);
  const apartSoFar = fleets.map((fleet) => isApart(rules, fleet));
  // Squared, since chance too keeps the ships apart now and then.
  const apart = rules.touching ? shareOf(apartSoFar, USUAL.apart) ** 2 : 0;
  const doubt = fleets.length === 0 ? 0 : DOUBT;
  return [
    ...[
      { share: (1 - doubt) * (1 - apart), likings },
      { share: (1 - doubt) * apart, likings, isApart: true },
      { share: doubt, likings: likingsFor(person) },
    ]
      .filter(({ share }) => share > LEAST_SHARE)
      .map((style) => ({ ...style, share: fresh * style.share })),
    ...repeats,
  ];
}

function blend(person: Fit, chance: Fit): Float64Array {
  const share = 1 / (1 + Math.exp(chance.evidence - person.evidence - LOG_PERSON));
  return person.uses.map((use, berth) => share * use + (1 - share) * chance.uses[berth]);
}

/** The chance that it happens next time, when the latest times count most. */
function shareOf(happened: readonly boolean[], usual: number): number {
  let [times, games] = [usual, 1];
  for (const did of happened) [times, games] = [FADING * times + Number(did), FADING * games + 1];
  return (times + 0.2 * usual) / (games + 0.2);
}

/** The fleets so far, as they were and turned or mirrored, as likely as the hider has been to use one again. */
function repeatStyles(rules: Rules, fleets: readonly Fleet[]): Style[] {
  const images = fleets.map((fleet) => imagesOf(rules, fleet));
  const kinds = fleets.map((fleet, game) => {
    const isAmong = (earlier: readonly Fleet[]): boolean =>
      earlier.some((other) => String(other) === String(fleet));
    return isAmong(fleets.slice(0, game)) ? "same" : isAmong(images.slice(0, game).flat()) ? "turned" : "new";
  });
  const styles = new Map<string, Style>();
  for (const kind of ["same", "turned"] as const) {
    const share = shareOf(
      kinds.slice(1).map((each) => each === kind),
      USUAL[kind],
    );
    const candidates = fleets.flatMap((fleet, game) =>
      (kind === "same" ? [fleet] : images[game]).map((only) => ({ only, weight: 0.93 ** -game })),
    );
    const all = candidates.reduce((sum, { weight }) => sum + weight, 0);
    for (const { only, weight } of candidates)
      styles.set(String(only), {
        only,
        share: (styles.get(String(only))?.share ?? 0) + (share * weight) / all,
      });
  }
  return [...styles.values()];
}

function imagesOf(rules: Rules, fleet: Fleet): Fleet[] {
  const mirror = (cell: Cell): Cell =>
    cellAt(rules, rowOf(rules, cell), rules.columns - 1 - columnOf(rules, cell));
  const moves = [
    mirror,
    ...turnsOf(rules).flatMap((turn) => [turn, (cell: Cell): Cell => turn(mirror(cell))]),
  ];
  return moves
    .map((move) =>
      fleetOf(
        rules,
        fleet.map((berth) => allBerths(rules)[berth].cells.map(move)),
      ),
    )
    .filter((image) => image !== undefined);
}
