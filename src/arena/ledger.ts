import { RumpusError } from "../core/errors.js";
import type { Range } from "../simulate/shards.js";
import { Exhibits } from "./exhibits.js";
import type { FaultKind } from "./faults.js";
import type { Entered, Outcome } from "./outcome.js";
import type { Exhibit } from "./results.js";
import { type Fixture, Schedule, type Tournament } from "./tournament.js";

const STRIKES_TO_WITHDRAW = 20;

/** A fault weighs what it costs in waiting: three slow starts, five time-outs or twenty others withdraw a bot. */
function strikesFor(kind: FaultKind, atStart = false): number {
  return kind !== "timed out" ? 1 : atStart ? 7 : 4;
}

/**
 * The outcomes so far. They arrive in any order, but are judged in the schedule's, so who is withdrawn does
 * not depend on which game happened to finish first.
 */
export class Ledger {
  readonly schedule: Schedule;
  readonly range: Range;
  readonly exhibits = new Exhibits();
  /** Each with the run of faults that withdrew it. */
  readonly withdrawn = new Map<number, readonly FaultKind[]>();
  private readonly outcomes: (Outcome | undefined)[];
  private readonly streaks: { faults: FaultKind[]; strikes: number }[];
  private judged = 0;

  constructor(
    readonly tournament: Tournament,
    rangeOf: (games: number) => Range = (count) => ({ first: 0, count }),
  ) {
    this.schedule = new Schedule(tournament);
    this.range = rangeOf(this.schedule.length);
    this.outcomes = new Array(this.range.count).fill(undefined);
    this.streaks = tournament.bots.map(() => ({ faults: [], strikes: 0 }));
  }

  /** A withdrawn bot loses all its games, played or not, so that nobody gains by when they were to meet it. */
  isVoid({ bots }: Fixture): boolean {
    return this.withdrawn.size > 0 && bots.some((bot) => this.withdrawn.has(bot));
  }

  outcomeOf(index: number): Outcome | undefined {
    return this.outcomes[index - this.range.first];
  }

  /** The games that must still be played. */
  *due(): Generator<Fixture> {
    const { first, count } = this.range;
    for (let index = first; index < first + count; index++) {
      const fixture = this.schedule.fixture(index);
      if (!this.outcomeOf(index) && !this.isVoid(fixture)) yield fixture;
    }
  }

  enter({ exhibits = [], ...outcome }: Entered): void {
    const at = outcome.index - this.range.first;
    if (!(at >= 0 && at < this.range.count))
      throw new RumpusError(`game ${outcome.index} is not in the schedule`);
    this.outcomes[at] = outcome;
    for (const exhibit of exhibits) this.exhibits.add(exhibit);
    this.judge();
  }

  /** What `enter` needs to build this ledger again. */
  entered(): Entered[] {
    const exhibits = new Map<number, Exhibit[]>();
    for (const exhibit of this.exhibits.all()) {
      exhibits.set(exhibit.index, [...(exhibits.get(exhibit.index) ?? []), exhibit]);
    }
    return this.outcomes.flatMap((outcome) =>
      outcome ? { ...outcome, exhibits: exhibits.get(outcome.index) } : [],
    );
  }

  /** A shard did not play on with a bot that it withdrew, so the whole must withdraw that bot too. */
  adoptWithdrawals(shard: Ledger): void {
    for (const [bot, faults] of shard.withdrawn) this.withdrawn.set(bot, this.withdrawn.get(bot) ?? faults);
    this.judge();
  }

  private judge(): void {
    for (; this.judged < this.range.count; this.judged++) {
      const fixture = this.schedule.fixture(this.range.first + this.judged);
      if (this.isVoid(fixture)) continue;
      const outcome = this.outcomes[this.judged];
      if (!outcome) return;
      fixture.bots.forEach((bot, seat) => {
        const fault = outcome.faults?.[seat];
        const streak = this.streaks[bot];
        if (fault) {
          streak.faults.push(fault);
          streak.strikes += strikesFor(fault, outcome.atStart);
          if (streak.strikes >= STRIKES_TO_WITHDRAW) this.withdrawn.set(bot, streak.faults);
        } else if (!outcome.faults) {
          // Only a whole game clears it: one that the opponent forfeited shows nothing either way.
          this.streaks[bot] = { faults: [], strikes: 0 };
        }
      });
    }
  }
}
