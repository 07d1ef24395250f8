/** A finished tournament, and the words for it. The command and the report's page share these. */
import type { Level } from "../../core/levels.js";
import type { Interval } from "../../core/statistics.js";
import { capitalised, grouped, plural } from "../../core/text.js";
import type { FaultKind, FaultReport } from "../faults.js";
import type { ArenaGame } from "../limits.js";
import type { Exchange } from "./transcript.js";

/** What bots are ranked by. Those that meet have a rating; fewer shots are better, and a greater length. */
export type Measure = "Rating" | "Shots" | "Length";

export interface Tally {
  wins: number;
  losses: number;
  draws: number;
}

export interface Standing extends Tally {
  readonly name: string;
  /** The student's, where a course site's download gives one. */
  readonly id?: string;
  /** When the tournament is graded. */
  readonly points?: number;
  /** Games forfeited: one for each fault, or all the games of a bot that was withdrawn. */
  readonly faults: number;
  readonly faultKinds: Partial<Record<FaultKind, number>>;
  /** In versus, the turns on which it gave no usable answer in time, and so went straight on. */
  readonly missed?: number;
  readonly withdrawn: boolean;
  /** The best place that the games allow it: one more than the number of bots that lead it by more than noise. */
  readonly rank: number;
  /** The worst: `rank`, and a place more for each bot that it is tied with. */
  readonly lowestRank: number;
  /** The bots that neither lead it nor trail it by more than noise. */
  readonly tiedWith: readonly string[];
  /** An Elo rating in matches, mean shots in shooting, and mean final length in Snake. */
  readonly rating: number | null;
  /** 95%. */
  readonly interval: Interval | null;
  /** In Snake, the mean steps of the games that it won. */
  readonly stepsToWin: number | null;
}

export interface Results {
  readonly game: ArenaGame;
  readonly contest: string;
  readonly measure: Measure;
  /** In a few words. */
  readonly rules: string;
  /** For each pair in matches, and otherwise for each bot. */
  readonly games: number;
  /** The bots in one game, if more than two. `games` is then for each group of them. */
  readonly seats?: number;
  readonly seed: string;
  /** In the order given. */
  readonly bots: readonly Standing[];
  /** `[a][b]` is how a fared against b: in matches, or seed by seed. */
  readonly headToHead: readonly (readonly Tally[])[];
}

/** A game kept to show a bot's author. */
export interface KeptGame {
  readonly bot: number;
  /** In the schedule. */
  readonly index: number;
  /** Those of least rank are kept. */
  readonly rank: number;
  readonly round: number;
  readonly opponents: readonly number[];
  /** How it went, if with no fault. */
  readonly ending?: string;
  readonly fault?: FaultReport;
  /** A record's text, which `rumpus replay` opens. */
  readonly record?: string;
  /** This bot's side of it. */
  readonly transcript?: readonly Exchange[];
  /** For a fault: the code by which `rumpus bot rerun` plays it again. */
  readonly rerun?: string;
}

/** By the clock on the wall, so it differs from run to run, and is no part of the results. */
export interface TimeUsed {
  readonly gameMs: number;
  readonly slowestMs: number;
}

/** How a bot does alone, beside each built-in level on as many games. */
export interface Alone {
  readonly measure: Measure;
  readonly games: number;
  readonly mean: number;
  /** Games that a fault gave the worst score there is. */
  readonly forfeits: number;
  readonly levels: readonly (Tally & {
    readonly level: Level;
    readonly mean: number;
    readonly isBeaten: boolean;
  })[];
}

export interface Grade {
  readonly points: number;
  /** Without any bonus. */
  readonly outOf: number;
  readonly items: readonly { title: string; points: number; outOf: number; bonus: boolean; why: string }[];
  readonly alone: Alone;
}

export interface FilledRoster {
  readonly csv: string;
  /** The title of the column that took the points. */
  readonly column: string;
  /** On the roster with no submission, and the other way about. */
  readonly missing: readonly string[];
  readonly unknown: readonly string[];
}

export interface Report {
  readonly results: Results;
  readonly keptGames: readonly KeptGame[];
  /** Which of the bots are built in. */
  readonly levels: readonly number[];
  /** These two are by bot. */
  readonly times: readonly (TimeUsed | null)[];
  readonly grades?: readonly (Grade | null)[];
  readonly roster?: FilledRoster;
}

export interface ShownGame extends Pick<KeptGame, "fault" | "record" | "transcript" | "rerun"> {
  readonly title: string;
}

export interface BotDetails {
  readonly games: readonly ShownGame[];
  /** The built-in levels that were entered. */
  readonly against: readonly (Tally & { readonly level: string })[];
  readonly time?: TimeUsed;
  readonly grade?: Grade;
}

/** What a report's page is given. A single bot's page has no seed, and knows nothing of the others. */
export interface ReportPage {
  readonly results: Omit<Results, "seed"> & { readonly seed?: string };
  readonly details: readonly BotDetails[];
  readonly entrants: number;
}

type Shown = ReportPage["results"];

export function describeMean(measure: Measure, mean: number): string {
  return measure === "Shots" ? `${mean.toFixed(1)} shots` : `a length of ${mean.toFixed(1)}`;
}

export function rerunCommand(code: string): string {
  return `rumpus bot rerun ${code} YOUR_BOT`;
}

export const TIES = "A range of ranks is a tie: those bots differ by no more than noise.";

export const LATE = "Late counts the turns with no usable answer in time, on which a snake went straight on.";

export function describeResults({ game, measure, rules, games, seats }: Shown, entrants: number): string {
  const each = { Rating: seats ? "a group" : "a pair", Length: "each", Shots: "each, shooting only" }[
    measure
  ];
  return `${capitalised(game)} (${rules}): ${plural(entrants, "bot")}, ${plural(games, "game")} ${each}`;
}

/** The bots' numbers, best first. */
export function ranking({ bots, measure }: Shown): number[] {
  const merit = ({ rating }: Standing): number => (rating ?? 0) * (measure === "Shots" ? -1 : 1);
  const better = (one: Standing, other: Standing): number =>
    Number(one.withdrawn) - Number(other.withdrawn) ||
    merit(other) - merit(one) ||
    (one.stepsToWin ?? 0) - (other.stepsToWin ?? 0);
  return [...bots.keys()].sort((one, other) => better(bots[one], bots[other]));
}

/** A row of titles, then a row for each bot in `ranking` order. The second column is the name. */
export function standingsTable(results: Shown): string[][] {
  const { bots, measure } = results;
  const figure = (value: number): string => value.toFixed(measure === "Rating" ? 0 : 1);
  const columns: Record<string, false | ((bot: Standing) => string)> = {
    Rank: ({ withdrawn, rank, lowestRank }) =>
      withdrawn ? "-" : rank === lowestRank ? `${rank}` : `${rank}–${lowestRank}`,
    Bot: ({ name }) => name,
    [measure]: ({ rating }) => (rating === null ? "-" : figure(rating)),
    "95% interval": ({ interval, withdrawn }) =>
      interval?.map(figure).join(" to ") ?? (withdrawn ? "withdrawn" : "-"),
    Won: ({ wins }) => grouped(wins),
    Lost: ({ losses }) => grouped(losses),
    Drawn: bots.some(({ draws }) => draws > 0) && (({ draws }) => grouped(draws)),
    "Steps to win":
      bots.some(({ stepsToWin }) => stepsToWin !== null) &&
      (({ stepsToWin }) => (stepsToWin === null ? "-" : grouped(Math.round(stepsToWin)))),
    Late: bots.some(({ missed }) => missed !== undefined) && (({ missed = 0 }) => grouped(missed)),
    Faults: ({ faults }) => grouped(faults),
    Points: bots.some(({ points }) => points !== undefined) && (({ points }) => String(points ?? "-")),
  };
  const shown = Object.entries(columns).flatMap(([title, cell]) => (cell ? [{ title, cell }] : []));
  return [
    shown.map(({ title }) => title),
    ...ranking(results).map((bot) => shown.map(({ cell }) => cell(bots[bot]))),
  ];
}

/** Such as "withdrawn, timed out ×5". Empty for a bot with no faults. */
export function describeFaults({ faultKinds, withdrawn }: Standing): string {
  const kinds = Object.entries(faultKinds).map(([kind, times]) =>
    times > 1 ? `${kind} ×${grouped(times)}` : kind,
  );
  return [...(withdrawn ? ["withdrawn"] : []), ...kinds].join(", ");
}
