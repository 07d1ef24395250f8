import { setImmediate as nextTurn } from "node:timers/promises";
import type { Entry } from "./bots/entries.js";
import type { Workshop } from "./bots/workshop.js";
import type { Ledger } from "./ledger.js";
import type { Entered } from "./outcome.js";
import { Secrets } from "./secrets.js";
import { type Played, Table } from "./table.js";
import type { Fixture } from "./tournament.js";

export interface RunOptions {
  readonly tables: number;
  readonly signal?: AbortSignal;
  /** Counts only the games of this run, so that a resumed one foretells its end rightly. */
  readonly onProgress?: (done: number, total: number) => void;
  readonly keep: (game: Entered) => void;
}

/** Plays the games that the ledger lacks, at several tables at once, until they are done or `signal` aborts. */
export async function playDue(
  ledger: Ledger,
  entries: readonly Entry[],
  workshop: Workshop,
  options: RunOptions,
): Promise<void> {
  const { tables, signal, onProgress, keep } = options;
  const { tournament, schedule, sittings } = ledger;
  const secrets = new Secrets(tournament.seed);
  // They carry nothing from game to game, so they may stay from one sitting to the next.
  const builtIn = entries.filter(({ program }) => "level" in program);
  const dueIn = (sitting: number): Fixture[] => [
    ...ledger.due(schedule.gamesOf({ first: sitting, count: 1 })),
  ];
  let total = ledger.gamesDue;
  let done = 0;
  let next = sittings.first;
  let isStopped = signal?.aborted ?? false;

  async function playAt(table: Table): Promise<void> {
    while (next < sittings.first + sittings.count) {
      // Nobody waits for a bot that is slow to leave.
      void table.clear(builtIn);
      for (const fixture of dueIn(next++)) {
        if (ledger.isVoid(fixture)) break;
        const played = await table.play(
          fixture.bots.map((bot) => entries[bot]),
          fixture.round,
        );
        // Players in this process never wait, and would otherwise keep a signal from being heard.
        await nextTurn();
        // Stopping ends the bots, which is no fault of theirs.
        if (isStopped) return;
        const game = enteredOf(ledger, fixture, played);
        const withdrawn = ledger.withdrawn.size;
        keep(game);
        ledger.enter(game);
        done++;
        if (ledger.withdrawn.size > withdrawn) total = done + ledger.gamesDue;
        onProgress?.(Math.min(done, total), total);
      }
    }
    await table.clear();
  }

  const stop = (): void => {
    isStopped = true;
    workshop.stop();
  };
  if (isStopped) return;
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(Array.from({ length: tables }, () => playAt(new Table(tournament, secrets, workshop))));
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
}

function enteredOf({ exhibits, tournament }: Ledger, fixture: Fixture, played: Played): Entered {
  const { winner, score, steps, faults, atStart } = played;
  const kept = exhibits.from(tournament, fixture, played);
  return {
    index: fixture.index,
    winner,
    score,
    steps,
    faults: faults.length > 0 ? faults.map((fault) => fault?.kind ?? null) : undefined,
    atStart: atStart || undefined,
    exhibits: kept.length > 0 ? kept : undefined,
  };
}
