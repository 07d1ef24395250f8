import { RumpusError } from "../core/errors.js";
import { type Range, rangeOf, type Shard } from "../simulate/shards.js";
import { Conduct } from "./conduct.js";
import { Exhibits } from "./exhibits.js";
import type { FaultKind } from "./faults.js";
import type { Entered, Outcome } from "./outcome.js";
import type { Exhibit } from "./results.js";
import { type Fixture, Schedule, type Tournament } from "./tournament.js";

/**
 * The outcomes so far. They arrive in any order, but are judged in the schedule's, so who is withdrawn does
 * not depend on which game happened to finish first.
 */
export class Ledger {
  readonly schedule: Schedule;
  /** Those of the shard, or all. */
  readonly sittings: Range;
  readonly range: Range;
  readonly exhibits = new Exhibits();
  /** Each with the faults that withdrew it. */
  readonly withdrawn = new Map<number, readonly FaultKind[]>();
  private readonly outcomes: (Outcome | undefined)[];
  private readonly conducts: Conduct[];
  private judged = 0;

  constructor(
    readonly tournament: Tournament,
    shard: Shard = { index: 1, count: 1 },
  ) {
    this.schedule = new Schedule(tournament);
    this.sittings = rangeOf(shard, this.schedule.sittings);
    this.range = this.schedule.gamesOf(this.sittings);
    this.outcomes = new Array(this.range.count).fill(undefined);
    this.conducts = tournament.bots.map(() => new Conduct());
  }

  /** A withdrawn bot loses all its games, played or not, so that nobody gains by when they were to meet it. */
  isVoid({ bots }: Fixture): boolean {
    return this.withdrawn.size > 0 && bots.some((bot) => this.withdrawn.has(bot));
  }

  outcomeOf(index: number): Outcome | undefined {
    return this.outcomes[index - this.range.first];
  }

  /** The games that must still be played. */
  *due({ first, count }: Range = this.range): Generator<Fixture> {
    for (let index = first; index < first + count; index++) {
      const fixture = this.schedule.fixture(index);
      if (!this.outcomeOf(index) && !this.isVoid(fixture)) yield fixture;
    }
  }

  get gamesDue(): number {
    let games = 0;
    for (const _ of this.due()) games++;
    return games;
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
        const conduct = this.conducts[bot];
        // A game that the opponent forfeited shows nothing either way.
        if (fault) conduct.noteFault(fault, outcome.atStart);
        else if (!outcome.faults) conduct.noteWholeGame();
        if (conduct.isUnfit) this.withdrawn.set(bot, conduct.faults);
      });
    }
  }
}
