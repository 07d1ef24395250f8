/**
 * Sharing out the games. One may take 30 nanoseconds or a minute, so nothing is assumed: batches start at
 * one game and are then sized by the measured rate. Play begins on the caller's thread, and spreads to
 * workers only when what is left would repay starting them. Tallies are sums, so timing changes no result.
 */
import { setImmediate as nextTurn } from "node:timers/promises";
import { RumpusError } from "../core/errors.js";
import { packageFile } from "../storage/package-files.js";
import type { Job } from "./job.js";
import type { Range } from "./shards.js";
import { addTally, type Batch, emptyTally, prepareBatch, type Tally } from "./tally.js";
import type { Answer } from "./worker.js";

export interface RunOptions {
  readonly threads: number;
  /** A single game is too long to play on the caller's thread. */
  readonly slow: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

const BATCH_MS = 25;
/** Cold code is many times slower, so the rate is not trusted before this. */
const WARM_UP_MS = 50;
/** Work that repays starting threads, each of which must load and warm up the game again. */
const WORTH_THREADS_MS = 500;
const MOST_GROWTH = 8;

/** Plays a range of a job's games. If `signal` aborts, it returns those finished so far. */
export async function runJob(job: Job, range: Range, options: RunOptions): Promise<Tally> {
  const run = new Run(job, range, options);
  const batch = options.slow ? undefined : await prepareBatch(job);
  if (batch) await run.playHere(batch);
  if (run.hasMore) await run.playOnThreads(batch);
  return run.tally;
}

class Run {
  readonly tally: Tally;
  private handedOut = 0;
  private batchSize = 1;

  constructor(
    private readonly job: Job,
    private readonly range: Range,
    private readonly options: RunOptions,
  ) {
    this.tally = emptyTally(job.players.length);
  }

  get hasMore(): boolean {
    return this.left > 0 && !this.options.signal?.aborted;
  }

  private get left(): number {
    return this.range.count - this.handedOut;
  }

  async playHere(batch: Batch): Promise<void> {
    let spent = 0;
    let promising = 0;
    // Twice in a row, since a first game may fill caches that make all the rest quick.
    while (this.hasMore && promising < 2) {
      const { count, milliseconds } = await this.playOne(batch, 1);
      spent += milliseconds;
      const isLong = spent > WARM_UP_MS && (this.left * milliseconds) / count > WORTH_THREADS_MS;
      promising = isLong && Math.min(this.options.threads, this.left) > 1 ? promising + 1 : 0;
    }
  }

  /** With `batch`, this thread goes on playing too, if its batches are brief enough to keep the others fed. */
  async playOnThreads(batch?: Batch): Promise<void> {
    const { Tinypool } = await import("tinypool");
    const { signal } = this.options;
    const isBrief = this.batchSize > MOST_GROWTH;
    const here = isBrief ? batch : undefined;
    const threads = Math.min(this.options.threads, this.left);
    const workers = Math.max(1, here ? threads - 1 : threads);
    // Brief batches wait in each worker, which then never idles until this thread answers.
    const queued = isBrief ? 3 : 1;
    const pool = new Tinypool({
      filename: packageFile("dist/simulate/worker.js"),
      minThreads: workers,
      maxThreads: workers,
      concurrentTasksPerWorker: queued,
      // With atomics, a worker answers only when its whole queue is done, and then idles.
      useAtomics: false,
      workerData: this.job,
      // The caller's flags, such as --input-type, may be ones that a worker refuses.
      execArgv: [],
    });
    const feed = async (): Promise<void> => {
      while (this.hasMore) {
        const answer: Answer = await pool.run(this.take(threads * queued));
        if (typeof answer === "string") throw new RumpusError(answer);
        if (!signal?.aborted) this.receive(answer.tally, answer.milliseconds);
      }
    };
    const joinIn = async (): Promise<void> => {
      while (here && this.hasMore) await this.playOne(here, threads);
    };
    let stop = (): void => {};
    try {
      await new Promise<unknown>((resolve, reject) => {
        stop = (): void => resolve(undefined);
        signal?.addEventListener("abort", stop);
        Promise.all([...Array.from({ length: workers * queued }, feed), joinIn()]).then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener("abort", stop);
      this.handedOut = this.range.count;
      await pool.destroy();
    }
  }

  private async playOne(batch: Batch, sharers: number): Promise<{ count: number; milliseconds: number }> {
    const { first, count } = this.take(sharers);
    const start = performance.now();
    const tally = batch(first, count);
    const milliseconds = performance.now() - start;
    this.receive(tally, milliseconds);
    await nextTurn();
    return { count, milliseconds };
  }

  /** The next batch. Near the end it is a fair share of what is left, so that all threads finish together. */
  private take(sharers: number): Range {
    const first = this.range.first + this.handedOut;
    const count = Math.min(this.batchSize, Math.ceil(this.left / sharers));
    this.handedOut += count;
    return { first, count };
  }

  private receive(tally: Tally, milliseconds: number): void {
    addTally(this.tally, tally);
    this.batchSize = Math.ceil(tally.games * Math.min(MOST_GROWTH, BATCH_MS / milliseconds));
    this.options.onProgress?.(this.tally.games, this.range.count);
  }
}
