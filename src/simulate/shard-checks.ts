/** Whether shards read back are exactly one run. Like shards.ts, it knows nothing of what the run is. */
import { createRequire } from "node:module";
import * as v from "valibot";
import { RumpusError } from "../core/errors.js";
import { wholeNumber } from "../core/schema.js";
import { listOf, printable } from "../core/text.js";
import { formatShard, MAX_SHARDS, type Shard } from "./shards.js";

const MOST_NAMED = 10;

/** A shard as read back. */
export interface ShardPiece {
  /** For messages: where it came from. */
  readonly source: string;
  readonly shard: Shard;
  /** Everything that must be the same in all shards of a run, as plain JSON. */
  readonly run: object;
}

export const shardSchema: v.GenericSchema<Shard> = v.pipe(
  v.object({ index: wholeNumber(1, MAX_SHARDS), count: wholeNumber(1, MAX_SHARDS) }),
  v.check(({ index, count }) => index <= count, "must have an index no greater than its count"),
);

/** Another version's players may play differently, so shards carry this among what must match. */
export function packageVersion(): string {
  return createRequire(import.meta.url)("rumpus-games/package.json").version;
}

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
  const [expected, actual] = [model, piece].map(
    ({ run, shard }): Record<string, unknown> => ({ ...run, "number of shards": shard.count }),
  );
  for (const key of Object.keys({ ...expected, ...actual })) {
    const values = [actual[key], expected[key]].map((value) => printable(String(JSON.stringify(value))));
    if (values[0] === values[1]) continue;
    const shown = values.join("").length <= 80 ? ` (${values[0]} against ${values[1]})` : "";
    throw new RumpusError(
      `${piece.source} is not from the same run as ${model.source}: they differ in ${key}${shown}`,
    );
  }
}
