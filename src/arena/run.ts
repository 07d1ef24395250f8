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
  const { tournament, schedule } = ledger;
  const due = Int32Array.from(ledger.due(), ({ index }) => index);
  const secrets = new Secrets(tournament.seed);
  let taken = 0;
  let done = 0;
  let isStopped = signal?.aborted ?? false;

  /** The rest of one pair's games, so that its processes serve them all; less near the end, so that no table idles. */
  function takeRun(): Int32Array {
    const most = Math.ceil((due.length - taken) / (2 * tables));
    const groupEnd = (Math.floor(due[taken] / tournament.games) + 1) * tournament.games;
    const first = taken;
    while (taken < first + most && due[taken] < groupEnd) taken++;
    return due.subarray(first, taken);
  }

  async function playAt(table: Table): Promise<void> {
    while (taken < due.length) {
      for (const index of takeRun()) {
        const fixture = schedule.fixture(index);
        if (!ledger.isVoid(fixture)) {
          const played = await table.play(
            fixture.bots.map((bot) => entries[bot]),
            fixture.round,
          );
          // Players in this process never wait, and would otherwise keep a signal from being heard.
          await nextTurn();
          // Stopping ends the bots, which is no fault of theirs.
          if (isStopped) return;
          const game = enteredOf(ledger, fixture, played);
          keep(game);
          ledger.enter(game);
        }
        onProgress?.(++done, due.length);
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
