import { RumpusError } from "../core/errors.js";
import { grouped, quote } from "../core/text.js";

export const ARENA_GAMES = ["battleship", "snake"] as const;
export type ArenaGame = (typeof ARENA_GAMES)[number];

export const MAX_BOTS = 200;
export const MAX_TOURNAMENT_GAMES = 2_000_000;
export const MAX_MATCHES_AT_ONCE = 256;
/** Bots are watched twenty times a second, so a shorter limit could not be held to. */
export const MIN_LIMIT_MS = 100;
export const MAX_LIMIT_MS = 600_000;

export const USUAL_GAMES: Readonly<Record<ArenaGame, number>> = { battleship: 100, snake: 20 };

/** The milliseconds that a bot may take over `ready?`, and over any other question. */
export interface TimeLimits {
  readonly startLimit: number;
  readonly timeLimit: number;
}

export const USUAL_LIMITS: TimeLimits = { startLimit: 10_000, timeLimit: 1000 };

export function checkLimits(limits: TimeLimits): TimeLimits {
  for (const [name, limit] of Object.entries(limits)) {
    if (Number.isInteger(limit) && limit >= MIN_LIMIT_MS && limit <= MAX_LIMIT_MS) continue;
    throw new RumpusError(
      `${name} must be from ${MIN_LIMIT_MS} to ${grouped(MAX_LIMIT_MS)} milliseconds, not ${limit}`,
    );
  }
  return limits;
}

/** What tells a tournament's shard from a simulation's. */
export const ARENA_SHARD = "arena-shard";

export const SEED_BITS = 128;

/** The master seed is kept as its digits, because JSON would round so large a number. */
export function parseMasterSeed(seed: string | number | bigint): string {
  const digits = String(seed).trim();
  if (!/^\d{1,39}$/.test(digits) || BigInt(digits) >> BigInt(SEED_BITS) > 0n) {
    throw new RumpusError(`${quote(digits)} is not a seed, which is a whole number below 2^${SEED_BITS}`);
  }
  return String(BigInt(digits));
}
