import type { App } from "./screen.js";

/** A steady beat. Each tick is timed from when the last was due, so the time that ticks take does not add up. */
export class Ticker {
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly app: App,
    private readonly tick: () => void,
  ) {}

  get running(): boolean {
    return this.timer !== undefined;
  }

  start(intervalMs: number): void {
    this.stop();
    let due = performance.now();
    const schedule = (): void => {
      // After a stall, carry on from now: a burst of ticks to catch up would kill a snake.
      due = Math.max(due + intervalMs, performance.now() + intervalMs / 2);
      this.timer = setTimeout(() => {
        schedule();
        this.app.run(this.tick);
      }, due - performance.now());
    };
    schedule();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
