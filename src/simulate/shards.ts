/** One run spread over machines. Nothing here knows what the run is, so the arena shards the same way. */
import { RumpusError } from "../core/errors.js";
import { grouped, quote } from "../core/text.js";

export const MAX_SHARDS = 100_000;

/** Part `index` of `count`, numbered from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** `count` items numbered from `first`, which counts from 0. */
export interface Range {
  readonly first: number;
  readonly count: number;
}

/** Reads "3/8". */
export function parseShard(text: string): Shard {
  const [index, count] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).slice(1).map(Number);
  if (!(index >= 1 && index <= count && count <= MAX_SHARDS)) {
    const most = grouped(MAX_SHARDS);
    throw new RumpusError(
      `${quote(text)} is not a shard; write 3/8 for the third of eight (from 1, up to ${most})`,
    );
  }
  return { index, count };
}

export function formatShard({ index, count }: Shard): string {
  return `${index}/${count}`;
}

/** The shard's part of `total` items. The parts are in order, and differ in size by at most one. */
export function rangeOf({ index, count }: Shard, total: number): Range {
  const boundary = (shards: number): number => Number((BigInt(total) * BigInt(shards)) / BigInt(count));
  return { first: boundary(index - 1), count: boundary(index) - boundary(index - 1) };
}
