import {
  addValue,
  criticalValue,
  type Estimate,
  emptyMoments,
  estimate,
  type Interval,
} from "../../core/statistics.js";
import type { FaultKind } from "../faults.js";
import { beat, type Score } from "../games/contest.js";
import { contestOf, type Event, seatsOf } from "../games/contests.js";
import type { Scoreboard } from "../tournament/scoreboard.js";
import { rate } from "./ratings.js";
import type { Report, Standing, Tally, TimeUsed } from "./results.js";

/** The chance that a tournament of equal bots shows any of them ahead. It is shared among all the pairs. */
const FALSE_LEADS = 0.05;

/** How the bots compare, by whichever measure the contest has. */
interface Comparison {
  readonly headToHead: Tally[][];
  tallyOf(bot: number): Tally;
  /** These are asked only of bots that were not withdrawn. */
  ratingOf(bot: number): { rating: number | null; interval: Interval | null; stepsToWin?: number };
  leads(one: number, other: number): boolean;
}

/** For a scoreboard that has every game. */
export function reportOf(scoreboard: Scoreboard): Report {
  const { tournament, withdrawn, schedule } = scoreboard;
  const { contest, games, seed } = tournament;
  const { game, measure, describeRules } = contestOf(tournament);
  const active = [...tournament.bots.keys()].filter((bot) => !withdrawn.has(bot));
  const risk = FALSE_LEADS / Math.max(1, (active.length * (active.length - 1)) / 2);
  const comparison =
    measure === "Rating" ? compareMatches(scoreboard, active, risk) : compareScores(scoreboard, risk);
  const faultKinds = countFaults(scoreboard);
  const missed = countMissed(scoreboard);
  const ownGames = (schedule.length * seatsOf(tournament)) / tournament.bots.length;
  const bots = tournament.bots.map(({ name, id }, bot): Standing => {
    const isOut = withdrawn.has(bot);
    const others = active.filter((other) => other !== bot);
    const leaders = isOut ? others : others.filter((other) => comparison.leads(other, bot));
    const tied = isOut
      ? []
      : others.filter((other) => !comparison.leads(other, bot) && !comparison.leads(bot, other));
    const { rating, interval, stepsToWin } = isOut
      ? { rating: null, interval: null }
      : comparison.ratingOf(bot);
    return {
      name,
      ...(id === undefined ? {} : { id }),
      ...comparison.tallyOf(bot),
      faults: isOut ? ownGames : Object.values(faultKinds[bot]).reduce((sum, times) => sum + times, 0),
      faultKinds: faultKinds[bot],
      ...(game === "versus" ? { missed: missed[bot] } : {}),
      withdrawn: isOut,
      rank: leaders.length + 1,
      lowestRank: leaders.length + tied.length + 1,
      tiedWith: tied.map((other) => tournament.bots[other].name),
      rating: rating === null ? null : rounded(rating),
      interval: interval && [rounded(interval[0]), rounded(interval[1])],
      stepsToWin: stepsToWin === undefined ? null : rounded(stepsToWin),
    };
  });
  const { headToHead } = comparison;
  return {
    results: {
      game,
      contest,
      measure,
      rules: describeRules(tournament.rules),
      games,
      ...(seatsOf(tournament) > 2 ? { seats: seatsOf(tournament) } : {}),
      seed,
      bots,
      headToHead,
    },
    keptGames: scoreboard.keptGames.all(),
    levels: active.filter((bot) => tournament.bots[bot].isLevel),
    times: timesOf(scoreboard),
  };
}

function compareMatches(scoreboard: Scoreboard, active: readonly number[], risk: number): Comparison {
  const { schedule, tournament, withdrawn } = scoreboard;
  const headToHead = emptyGrid(tournament.bots.length);
  const tallies = tournament.bots.map(() => total([]));
  const seats = seatsOf(tournament);
  for (let index = 0; index < schedule.length; index++) {
    const scheduled = schedule.game(index);
    const { bots } = scheduled;
    const outcome = scoreboard.isVoid(scheduled) ? undefined : scoreboard.outcomeOf(index);
    const isOut = (seat: number): boolean =>
      outcome ? Boolean(outcome.faults?.[seat]) : withdrawn.has(bots[seat]);
    const isPlayed = outcome !== undefined && !(outcome.atStart && outcome.faults);
    const resultOf = (seat: number, other: number): keyof Tally | undefined => {
      if (isOut(seat) || isOut(other)) return isOut(seat) ? "losses" : "wins";
      // A game that a third bot kept from being played says nothing of these two.
      if (!isPlayed) return undefined;
      return beat(outcome, other, seat) ? "losses" : beat(outcome, seat, other) ? "wins" : "draws";
    };
    for (const [seat, bot] of bots.entries()) {
      const results = bots.map((_, other) => (other === seat ? "wins" : resultOf(seat, other)));
      for (const [other, result] of results.entries())
        if (result && other !== seat) headToHead[bot][bots[other]][result]++;
      if (results.includes("losses")) tallies[bot].losses++;
      else if (!results.includes(undefined)) tallies[bot][results.includes("draws") ? "draws" : "wins"]++;
    }
  }
  const meetings = ({ wins, losses, draws }: Tally): number => wins + losses + draws;
  // A game's pairs are not independent: among n equal bots, a bot's points vary (n + 1) / 3 times as much as if they were.
  const worth = 3 / (seats + 1);
  const points = active.map((one) =>
    active.map(
      (other) =>
        (worth *
          (meetings(headToHead[one][other]) + headToHead[one][other].wins - headToHead[other][one].wins)) /
        2,
    ),
  );
  const rated = active.length > 1 ? rate(points, criticalValue(risk)) : undefined;
  return {
    headToHead,
    tallyOf: (bot) => tallies[bot],
    ratingOf: (bot) => ({
      rating: rated?.ratings[active.indexOf(bot)] ?? null,
      interval: rated?.intervals[active.indexOf(bot)] ?? null,
    }),
    leads: (one, other) => rated?.leads(active.indexOf(one), active.indexOf(other)) ?? false,
  };
}

/** Game by game, for a bot that played alone. One that was withdrawn, or not entered, forfeits them all. */
export function scoresOf(scoreboard: Scoreboard, bot?: number): Score[] {
  const { games, rules } = scoreboard.tournament;
  const forfeit = contestOf(scoreboard.tournament).forfeit(rules);
  if (bot === undefined || scoreboard.withdrawn.has(bot)) return new Array(games).fill(forfeit);
  return Array.from({ length: games }, (_, round) => scoreboard.outcomeOf(bot * games + round) ?? forfeit);
}

export function meanScore(scores: readonly Score[]): number {
  return scores.reduce((sum, { score = 0 }) => sum + score, 0) / scores.length;
}

/** Bots that played alone are compared game by game, which cancels the luck that they shared. */
export function compareAlone(
  event: Event,
  own: readonly Score[],
  theirs: readonly Score[],
): { tally: Tally; lead: Estimate } {
  const { measure, forfeit } = contestOf(event);
  const worst = forfeit(event.rules).score;
  const leads = own.map(
    ({ score = 0 }, round) => (score - (theirs[round].score ?? 0)) * (measure === "Shots" ? -1 : 1),
  );
  // Between two full boards, the quicker is better.
  const paces = own.map(({ winner, steps = 0 }, round) =>
    winner === 0 && theirs[round].winner === 0 ? (theirs[round].steps ?? 0) - steps : 0,
  );
  const tally = { wins: 0, losses: 0, draws: 0 };
  leads.forEach((lead, round) => {
    const edge = own[round].score === worst ? -1 : lead || paces[round];
    tally[edge > 0 ? "wins" : edge < 0 ? "losses" : "draws"]++;
  });
  return { tally, lead: estimateOf(leads.some(Boolean) ? leads : paces) };
}

function compareScores(scoreboard: Scoreboard, risk: number): Comparison {
  const { tournament } = scoreboard;
  const { games } = tournament;
  const scores = tournament.bots.map((_, bot) => scoresOf(scoreboard, bot));
  const compared = scores.map((own) =>
    scores.map((theirs) => (own === theirs ? undefined : compareAlone(tournament, own, theirs))),
  );
  const headToHead = compared.map((row) => row.map((pair) => pair?.tally ?? total([])));
  const errors = games > 1 ? criticalValue(risk, games - 1) : Infinity;
  const won = (bot: number): Score[] => scores[bot].filter(({ winner }) => winner === 0);
  return {
    headToHead,
    tallyOf: (bot) =>
      contestOf(tournament).measure === "Length" || scores.length === 1
        ? { wins: won(bot).length, losses: games - won(bot).length, draws: 0 }
        : total(headToHead[bot]),
    ratingOf(bot) {
      const { mean, interval } = estimateOf(scores[bot].map(({ score = 0 }) => score));
      const steps = won(bot).flatMap((score) => score.steps ?? []);
      return { rating: mean, interval, stepsToWin: steps.length > 0 ? estimateOf(steps).mean : undefined };
    },
    leads(one, other) {
      const lead = compared[one][other]?.lead;
      return lead !== undefined && lead.mean > (errors * lead.sd) / Math.sqrt(games);
    },
  };
}

/** A withdrawn bot's count ends where it was withdrawn; another's leaves out its games against those. */
function countFaults(scoreboard: Scoreboard): Partial<Record<FaultKind, number>>[] {
  const counts = scoreboard.tournament.bots.map((): Partial<Record<FaultKind, number>> => ({}));
  const count = (bot: number, kind: FaultKind | null): void => {
    if (kind) counts[bot][kind] = (counts[bot][kind] ?? 0) + 1;
  };
  for (const [bot, faults] of scoreboard.withdrawn) for (const kind of faults) count(bot, kind);
  for (let index = 0; index < scoreboard.schedule.length; index++) {
    const faults = scoreboard.outcomeOf(index)?.faults;
    const scheduled = faults && scoreboard.schedule.game(index);
    if (!scheduled || scoreboard.isVoid(scheduled)) continue;
    for (const [seat, bot] of scheduled.bots.entries()) count(bot, faults[seat]);
  }
  return counts;
}

function countMissed(scoreboard: Scoreboard): number[] {
  const counts = scoreboard.tournament.bots.map(() => 0);
  for (let index = 0; index < scoreboard.schedule.length; index++) {
    scoreboard.outcomeOf(index)?.missed?.forEach((missed, seat) => {
      counts[scoreboard.schedule.game(index).bots[seat]] += missed;
    });
  }
  return counts;
}

function timesOf(scoreboard: Scoreboard): (TimeUsed | null)[] {
  const sums = scoreboard.tournament.bots.map(() => ({ games: 0, all: 0, slowestMs: 0 }));
  for (let index = 0; index < scoreboard.schedule.length; index++) {
    const { bots } = scoreboard.schedule.game(index);
    scoreboard.outcomeOf(index)?.times?.forEach(([all, slowest], seat) => {
      const sum = sums[bots[seat]];
      if (!sum) return;
      sum.games++;
      sum.all += all;
      sum.slowestMs = Math.max(sum.slowestMs, slowest);
    });
  }
  return sums.map(({ games, all, slowestMs }) => (games > 0 ? { gameMs: all / games, slowestMs } : null));
}

function estimateOf(values: readonly number[]): Estimate {
  const moments = emptyMoments();
  for (const value of values) addValue(moments, value);
  return estimate(moments);
}

function emptyGrid(size: number): Tally[][] {
  return Array.from({ length: size }, () => Array.from({ length: size }, () => total([])));
}

function total(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((count, tally) => count + tally[key], 0);
  return { wins: sum("wins"), losses: sum("losses"), draws: sum("draws") };
}

/** So that the last bits of `Math.exp`, which may differ between machines, never show. */
function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
