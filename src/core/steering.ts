/** What the games that run by the clock share. */
import { type Direction, OPPOSITE } from "./grid.js";

/** How many turns may be pressed ahead of the snake. */
export const MOST_QUEUED = 3;

/** Judged against the last turn queued, a held key adds nothing and a quick U-turn is two turns. */
export function isTurnFrom(latest: Direction, pressed: Direction): boolean {
  return pressed !== latest && pressed !== OPPOSITE[latest];
}

/**
 * Each step is timed from when the last was due, so that the time that steps take does not add up. After a stall
 * it carries on from now: a burst of steps to catch up would kill the snake.
 */
export function nextDue(lastDue: number, lasts: number, now: number): number {
  return Math.max(lastDue + lasts, now + lasts / 2);
}
