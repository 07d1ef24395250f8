/** How results become points. */
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { RumpusError, within } from "../../core/errors.js";
import { LEVELS, type Level } from "../../core/levels.js";
import { oneOf, parseWith, wholeNumber, yesOrNo } from "../../core/schema.js";
import { listOf, plural, printable } from "../../core/text.js";
import { parseFile } from "../../storage/files.js";
import { MAX_BOTS } from "../limits.js";
import {
  type Alone,
  describeFaults,
  describeMean,
  type Grade,
  type Measure,
  type Standing,
} from "../results/results.js";

/** `points`, for exactly one of the tests. A `bonus` is not counted in the total to be had. */
export interface Criterion {
  readonly points: number;
  readonly bonus?: boolean;
  /** Earns the share of its games that had no fault. */
  readonly runs?: true;
  readonly beats?: Level;
  readonly shotsUnder?: number;
  readonly lengthOver?: number;
  /** Earns the share of its range of ranks that lies within so many places. */
  readonly top?: number;
}

export interface Evidence {
  readonly standing: Standing;
  /** Those in which its faults were counted. */
  readonly games: number;
  readonly alone: Alone;
}

const TESTS = ["runs", "beats", "shotsUnder", "lengthOver", "top"] as const;
const positive = v.pipe(
  v.number("must be a number"),
  v.gtValue(0, "must be above 0"),
  v.maxValue(1e6, "must be at most 1,000,000"),
);
const listSchema = v.array(v.unknown(), "a rubric is a list, with lines like - { points: 30, beats: easy }");
const criterionSchema = v.pipe(
  v.strictObject(
    {
      points: positive,
      bonus: v.optional(yesOrNo),
      runs: v.optional(v.literal(true, "must be true")),
      beats: v.optional(oneOf(LEVELS)),
      shotsUnder: v.optional(positive),
      lengthOver: v.optional(positive),
      top: v.optional(wholeNumber(1, MAX_BOTS)),
    },
    "must be like { points: 30, beats: easy }",
  ),
  v.check(
    (criterion) => TESTS.filter((test) => test in criterion).length === 1,
    `needs exactly one of ${listOf(TESTS, "or")}`,
  ),
);

/** Sixty shots mean something only under the classic rules. */
export function usualRubric(isClassic: boolean): Criterion[] {
  return [
    { points: 40, runs: true },
    { points: 30, beats: "easy" },
    isClassic ? { points: 30, shotsUnder: 60 } : { points: 30, beats: "normal" },
    { points: 5, top: 3, bonus: true },
  ];
}

/** A YAML or JSON file, or the list itself. */
export function readRubric(rubric: string | readonly Criterion[], measure: Measure): Criterion[] {
  const check = (data: unknown): Criterion[] => {
    const criteria = parseWith(listSchema, data).map((item, index) =>
      within(`item ${index + 1}`, () => parseWith(criterionSchema, item)),
    );
    if (criteria.every(({ bonus }) => bonus))
      throw new RumpusError("a rubric needs a line that is not a bonus");
    const [wrong, right] = measure === "Shots" ? ["lengthOver", "shotsUnder"] : ["shotsUnder", "lengthOver"];
    if (criteria.some((criterion) => wrong in criterion))
      throw new RumpusError(`${wrong} is for another game; use ${right}`);
    return criteria;
  };
  return typeof rubric === "string" ? parseFile(rubric, (text) => check(yamlOf(text))) : check(rubric);
}

export function applyRubric(rubric: readonly Criterion[], evidence: Evidence): Grade {
  const items = rubric.map((criterion) => {
    const { title, share, why } = judge(criterion, evidence);
    const { points, bonus = false } = criterion;
    if (!evidence.standing.withdrawn)
      return { title, points: hundredths(points * share), outOf: points, bonus, why };
    return { title, points: 0, outOf: points, bonus, why: `It was ${describeFaults(evidence.standing)}.` };
  });
  const sum = (values: readonly number[]): number =>
    hundredths(values.reduce((total, value) => total + value, 0));
  return {
    points: sum(items.map(({ points }) => points)),
    outOf: sum(items.map(({ outOf, bonus }) => (bonus ? 0 : outOf))),
    items,
    alone: evidence.alone,
  };
}

export function hundredths(value: number): number {
  return Math.round(100 * value) / 100;
}

function judge(
  criterion: Criterion,
  { standing, games, alone }: Evidence,
): { title: string; share: number; why: string } {
  const { beats, shotsUnder, lengthOver, top } = criterion;
  const forfeits = alone.forfeits > 0 ? ` ${alone.forfeits} of them forfeited by a fault,` : "";
  const own = `Over ${plural(alone.games, "game")} alone,${forfeits} it averaged ${describeMean(alone.measure, alone.mean)}`;
  if (beats) {
    const level = alone.levels.find(({ level }) => level === beats);
    return {
      title: `Beats ${beats}`,
      share: Number(level?.isBeaten),
      why: `${own}, and ${beats} ${describeMean(alone.measure, level?.mean ?? 0)}.`,
    };
  }
  if (shotsUnder)
    return {
      title: `Mean shots under ${shotsUnder}`,
      share: Number(alone.mean < shotsUnder),
      why: `${own}.`,
    };
  if (lengthOver)
    return {
      title: `Mean length over ${lengthOver}`,
      share: Number(alone.mean > lengthOver),
      why: `${own}.`,
    };
  if (top) {
    const { rank, lowestRank } = standing;
    const share = Math.max(0, Math.min(top, lowestRank) - rank + 1) / (lowestRank - rank + 1);
    const why =
      rank === lowestRank
        ? `Its rank is ${rank}.`
        : `It is tied from rank ${rank} to ${lowestRank}, and ties share.`;
    return { title: `In the top ${top}`, share, why };
  }
  const why = `It had a fault in ${standing.faults || "none"} of its ${plural(games, "game")}.`;
  return { title: "Runs without faults", share: 1 - standing.faults / games, why };
}

function yamlOf(text: string): unknown {
  try {
    return parseYaml(text.replaceAll("\u00a0", " "), { logLevel: "error" });
  } catch (error) {
    const tabbed = text.split("\n").findIndex((line) => /^ *\t/.test(line));
    if (tabbed >= 0) throw new RumpusError(`line ${tabbed + 1} is indented with a tab; YAML needs spaces`);
    throw new RumpusError(
      `not valid YAML (${printable((error as Error).message.split("\n")[0].replace(/:$/, ""))})`,
    );
  }
}
