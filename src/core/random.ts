import { RumpusError } from "./errors.js";

export const MAX_SEED = Number.MAX_SAFE_INTEGER;
const WORD = 2 ** 32;

/** xoshiro128** (Blackman and Vigna). Integer arithmetic only, so a seed draws the same everywhere. */
export class Random {
  // A typed array, because V8 boxes fields that outgrow 31 bits.
  private readonly state = new Int32Array(4);

  /** Starts from 128 well-mixed bits. For a user's seed, call `randomStream`. */
  constructor(a: number, b: number, c: number, d: number) {
    const { state } = this;
    state[0] = a;
    state[1] = b;
    state[2] = c;
    // The all-zero state would never leave itself.
    state[3] = (a | b | c | d) === 0 ? 1 : d;
  }

  /** 32 random bits, unsigned. */
  word(): number {
    const { state } = this;
    const a = state[0];
    const b = state[1];
    const c = state[2] ^ a;
    const d = state[3] ^ b;
    state[0] = a ^ d;
    state[1] = b ^ c;
    state[2] = c ^ (b << 9);
    state[3] = rotateLeft(d, 11);
    return Math.imul(rotateLeft(Math.imul(b, 5), 7), 9) >>> 0;
  }

  /** Uniform from 0 up to, but not including, 1. */
  fraction(): number {
    return this.word() / WORD;
  }

  /** A whole number from 0 to `bound - 1`, uniform to within `bound` parts in 2^32. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
    return items;
  }
}

/**
 * An independent stream for each seed, purpose and index (a game's or a move's number). Nothing is carried
 * from one index to the next, so threads, shards and resumed games draw what an unbroken run would.
 */
export function randomStream(seed: number, purpose: string, index = 0): Random {
  let label = 0;
  for (let at = 0; at < purpose.length; at++) label = mix(label + purpose.charCodeAt(at));
  let a = seed | 0;
  let b = (seed / WORD) ^ label;
  let c = index | 0;
  let d = (index / WORD) ^ 0x9e3779b9;
  // Each line can be undone, so different inputs never share a state.
  for (let round = 0; round < 2; round++) {
    a = mix(a + d);
    b = mix(b + a);
    c = mix(c + b);
    d = mix(d + c);
  }
  return new Random(a, b, c, d);
}

export function checkSeed(seed: number): number {
  if (!Number.isSafeInteger(seed) || seed < 0) {
    throw new RumpusError(`a seed is a whole number from 0 to ${MAX_SEED}, not ${seed}`);
  }
  return seed;
}

/** For callers who give no seed: the only unseeded draw in the engines. Short enough to type again. */
export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

function rotateLeft(bits: number, by: number): number {
  return (bits << by) | (bits >>> (32 - by));
}

/** MurmurHash3's finaliser: every input bit flips about half of the output bits. */
function mix(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
