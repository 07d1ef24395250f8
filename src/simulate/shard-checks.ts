/** Whether shards read back are exactly one run. Like shards.ts, it knows nothing of what the run is. */
import * as v from "valibot";
import { RumpusError } from "../core/errors.js";
import { wholeNumber } from "../core/schema.js";
import { listOf, printable } from "../core/text.js";
import { formatShard, MAX_SHARDS, type Shard } from "./shards.js";

const MOST_NAMED = 10;

/** A shard's text, with a name for it in messages. */
export interface ShardText {
  readonly source: string;
  readonly text: string;
}

export function shardTexts(shards: readonly (string | ShardText)[]): ShardText[] {
  return shards.map((shard, index) =>
    typeof shard === "string" ? { source: `text ${index + 1}`, text: shard } : shard,
  );
}

/** A shard as read back. */
export interface ShardPiece {
  /** For messages: where it came from. */
  readonly source: string;
  readonly shard: Shard;
  /** Everything that must be the same in all shards, as plain JSON: the version too, as players may change. */
  readonly run: object;
}

export const shardSchema: v.GenericSchema<Shard> = v.pipe(
  v.object({ index: wholeNumber(1, MAX_SHARDS), count: wholeNumber(1, MAX_SHARDS) }),
  v.check(({ index, count }) => index <= count, "must have an index no greater than its count"),
);

/** Returns the pieces in order if they are exactly one run, and refuses a mismatched, repeated or missing one. */
export function checkShards<Piece extends ShardPiece>(pieces: readonly Piece[]): Piece[] {
  const [model] = pieces;
  if (model === undefined) throw new RumpusError("there are no shards to merge");
  const byIndex = new Map<number, Piece>();
  for (const piece of pieces) {
    checkSameRun(model, piece);
    const twin = byIndex.get(piece.shard.index);
    if (twin) {
      throw new RumpusError(
        `shard ${formatShard(piece.shard)} is given twice: ${twin.source} and ${piece.source}`,
      );
    }
    byIndex.set(piece.shard.index, piece);
  }
  const { count } = model.shard;
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter(
    (index) => !byIndex.has(index),
  );
  if (missing.length > 0) {
    const named = missing.slice(0, MOST_NAMED).map((index) => formatShard({ index, count }));
    if (missing.length > MOST_NAMED) named.push(`${missing.length - MOST_NAMED} more`);
    const list = listOf(named, "and");
    throw new RumpusError(missing.length > 1 ? `shards ${list} are missing` : `shard ${list} is missing`);
  }
  return pieces.toSorted((a, b) => a.shard.index - b.shard.index);
}

function checkSameRun(model: ShardPiece, piece: ShardPiece): void {
  const [expected, actual] = [model, piece].map(({ run, shard }) => ({
    ...run,
    "number of shards": shard.count,
  }));
  const difference = differenceBetween(actual, expected);
  if (difference)
    throw new RumpusError(`${piece.source} is not from the same run as ${model.source}: ${difference}`);
}

/** The first key at which two runs differ, in words. */
export function differenceBetween(one: object, other: object): string | undefined {
  for (const key of Object.keys({ ...other, ...one })) {
    const values = [one, other].map((run) => printable(String(JSON.stringify(Reflect.get(run, key)))));
    if (values[0] === values[1]) continue;
    return `they differ in ${key}${values.join("").length <= 80 ? ` (${values[0]} against ${values[1]})` : ""}`;
  }
  return undefined;
}
