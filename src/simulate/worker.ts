import { Tinypool } from "tinypool";
import { attempt, RumpusError } from "../core/errors.js";
import type { Job } from "./job.js";
import type { Range } from "./shards.js";
import { prepareBatch, type Tally } from "./tally.js";

/** An expected failure comes back as its message, since an error loses its class between threads. */
export type Answer = { readonly tally: Tally; readonly milliseconds: number } | string;

const batch = await prepareBatch(Tinypool.workerData as Job);

export default function play({ first, count }: Range): Answer {
  const start = performance.now();
  const tally = attempt(() => batch(first, count));
  return tally instanceof RumpusError ? tally.message : { tally, milliseconds: performance.now() - start };
}
