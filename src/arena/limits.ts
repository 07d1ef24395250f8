import { RumpusError } from "../core/errors.js";
import { grouped, quote } from "../core/text.js";
import { BATTLESNAKE_TIMEOUT } from "../versus/rules/limits.js";

export const ARENA_GAMES = ["battleship", "snake", "versus"] as const;
export type ArenaGame = (typeof ARENA_GAMES)[number];

export const MAX_BOTS = 1000;
export const MAX_TOURNAMENT_GAMES = 2_000_000;
export const MAX_MATCHES_AT_ONCE = 256;
/** Bots are watched twenty times a second, so a shorter limit could not be held to. */
export const MIN_LIMIT_MS = 100;
export const MAX_LIMIT_MS = 600_000;

export const USUAL_GAMES: Readonly<Record<ArenaGame, number>> = { battleship: 100, snake: 20, versus: 20 };

export const MEGABYTE = 2 ** 20;
export const MAX_BOT_NAME = 120;
export const MAX_BOT_MB = 100;
export const MAX_BOT_FILES = 5000;
/** A download, and also all its bots once unpacked. */
export const MAX_DOWNLOAD_MB = 1000;
export const MAX_LISTED_FILES = 200_000;

export const MIN_MEMORY_MB = 128;
export const MAX_MEMORY_MB = 65_536;
export const MAX_PROCESSES = 128;
export const SCRATCH_MB = 64;

/** Added to a game's clock with each question, so that a long game of quick answers never runs out. */
export const INCREMENT_MS = 10;
const GAME_LIMIT_IN_ANSWERS = 10;
export const MAX_GAME_LIMIT_MS = GAME_LIMIT_IN_ANSWERS * MAX_LIMIT_MS;

export interface Limits {
  /** The milliseconds that a bot may take over `ready?`, over any other question, and over a whole game. */
  readonly startLimit: number;
  readonly timeLimit: number;
  readonly gameLimit: number;
  /** In megabytes, for an isolated bot. */
  readonly memoryLimit: number;
}

export const USUAL_LIMITS: Limits = {
  startLimit: 10_000,
  timeLimit: 1000,
  gameLimit: 10_000,
  memoryLimit: 1024,
};

/** Versus keeps Battlesnake's time for a move, and like it has no clock for a whole game. */
export function usualLimits(game?: ArenaGame): Limits {
  if (game !== "versus") return USUAL_LIMITS;
  return { ...USUAL_LIMITS, timeLimit: BATTLESNAKE_TIMEOUT, gameLimit: MAX_GAME_LIMIT_MS };
}

/** Those given, checked, and the usual ones for the rest. */
export function limitsOf(given: Partial<Limits> & { readonly game?: ArenaGame }): Limits {
  const usuals = usualLimits(given.game);
  const check = (name: keyof Limits, least: number, most: number, usual = usuals[name]): number => {
    const limit = given[name] ?? usual;
    if (Number.isInteger(limit) && limit >= least && limit <= most) return limit;
    const unit = name === "memoryLimit" ? "megabytes" : "milliseconds";
    throw new RumpusError(`${name} must be from ${least} to ${grouped(most)} ${unit}, not ${limit}`);
  };
  const timeLimit = check("timeLimit", MIN_LIMIT_MS, MAX_LIMIT_MS);
  const usualGame = Math.max(usuals.gameLimit, GAME_LIMIT_IN_ANSWERS * timeLimit);
  return {
    startLimit: check("startLimit", MIN_LIMIT_MS, MAX_LIMIT_MS),
    timeLimit,
    gameLimit: check("gameLimit", MIN_LIMIT_MS, MAX_GAME_LIMIT_MS, usualGame),
    memoryLimit: check("memoryLimit", MIN_MEMORY_MB, MAX_MEMORY_MB),
  };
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
