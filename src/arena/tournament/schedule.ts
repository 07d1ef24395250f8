import { RumpusError } from "../../core/errors.js";
import { clamp } from "../../core/grid.js";
import { randomStream } from "../../core/random.js";
import { grouped, plural } from "../../core/text.js";
import type { Range } from "../../simulate/shards.js";
import { contestOf, type Event, seatsOf } from "../games/contests.js";
import { type Limits, MAX_BOTS, MAX_TOURNAMENT_GAMES } from "../limits.js";

/** A bot, as a tournament remembers it. */
export interface Entrant {
  readonly name: string;
  /** The student's, by the course site. */
  readonly id?: string;
  readonly isLevel?: boolean;
  readonly fingerprint: string;
  /** Which layouts and food it meets. Bots entered together share a draw, and a changed bot gets a new one. */
  readonly draw: string;
}

/** All that decides a tournament's result, as plain JSON. */
export interface Tournament extends Event, Limits {
  readonly bots: readonly Entrant[];
  /** For each group of bots that meet: a pair, or a bot alone. */
  readonly games: number;
  readonly seed: string;
}

export interface ScheduledGame {
  readonly index: number;
  /** Its number among the games of the same bots. */
  readonly round: number;
  /** In the order of their seats. */
  readonly bots: readonly number[];
}

/** Enough batches to keep many cores busy, none so short that starting the bots takes most of it. */
const WANTED_BATCHES = 64;
const LONGEST_BATCH = 200;
const MOST_SETS = 36;

/**
 * Every game in one fixed order: all of the first group's, then all of the next one's. They are cut into
 * batches, each played by newly started bots. The cuts depend on the tournament alone, so even a bot that
 * carries something from game to game does the same on any number of cores or machines.
 */
export class Schedule {
  readonly length: number;
  readonly batches: number;
  /** The sets of bots that fill a game's seats. Each bot is in as many as any other. */
  readonly groups: readonly (readonly number[])[];
  private readonly batchesOfGroup: number;

  constructor(
    private readonly tournament: Event & { readonly bots: readonly unknown[]; readonly games: number },
  ) {
    const { bots, games } = tournament;
    const seats = seatsOf(tournament);
    if (bots.length > MAX_BOTS)
      throw new RumpusError(`${plural(bots.length, "bot")} are too many; the limit is ${grouped(MAX_BOTS)}`);
    if (bots.length < seats) {
      const needed = seats === 2 ? "two" : seats;
      throw new RumpusError(
        seats === 1
          ? "give at least one bot"
          : `a round robin needs ${needed} bots; add another, or a level such as normal`,
      );
    }
    this.groups = groupsOf(bots.length, seats);
    this.length = games * this.groups.length;
    if (this.length > MAX_TOURNAMENT_GAMES) {
      const fits = Math.floor(MAX_TOURNAMENT_GAMES / this.groups.length);
      throw new RumpusError(
        `that is ${plural(this.length, "game")} in all; the limit is ${grouped(MAX_TOURNAMENT_GAMES)}, so --games may be at most ${fits}`,
      );
    }
    const batch = clamp(this.length / WANTED_BATCHES, contestOf(tournament).shortestBatch, LONGEST_BATCH);
    this.batchesOfGroup = Math.max(1, Math.round(games / batch));
    this.batches = this.groups.length * this.batchesOfGroup;
  }

  /** The games of those batches. */
  gamesOf({ first, count }: Range): Range {
    const firstGame = (batch: number): number =>
      Math.floor((batch * this.tournament.games) / this.batchesOfGroup);
    return { first: firstGame(first), count: firstGame(first + count) - firstGame(first) };
  }

  game(index: number): ScheduledGame {
    const { games } = this.tournament;
    const group = this.groups[Math.floor(index / games)];
    const round = index % games;
    // Seats rotate. With an odd number of games, the extra first shot goes to each bot in half of its pairs.
    const turned = group.reduce((sum, bot) => sum + bot, round + 1);
    return { index, round, bots: group.map((_, seat) => group[(seat + turned) % group.length]) };
  }
}

/**
 * Every set, while there are few. Of a large field in games for three or more there are too many, so the bots are
 * shuffled into rings, in which each run of neighbours is a set: enough rings that a bot meets most others.
 */
function groupsOf(count: number, seats: number): number[][] {
  const bots = [...Array(count).keys()];
  let sets = 1;
  for (let seat = 0; seat < seats; seat++) sets = (sets * (count - seat)) / (seat + 1);
  if (seats <= 2 || sets <= MOST_SETS) return combinations(bots, seats);
  const random = randomStream(0, "groups");
  const groups = new Map<string, number[]>();
  const wanted = count * Math.ceil((count - 1) / (seats - 1));
  for (let tries = 0; groups.size < wanted && tries < wanted; tries++) {
    const ring = random.shuffle([...bots]);
    ring.push(...ring.slice(0, seats));
    const runs = bots.map((first) => ring.slice(first, first + seats).sort((one, other) => one - other));
    if (runs.some((run) => groups.has(String(run)))) continue;
    for (const run of runs) groups.set(String(run), run);
  }
  return [...groups.values()];
}

function combinations(items: readonly number[], size: number): number[][] {
  if (size === 1) return items.map((item) => [item]);
  return items.flatMap((item, at) =>
    combinations(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}
