import { lowestBit } from "./berth-sets.js";

export const NONE = -1;

/**
 * The states that wait at one spot of a sweep. Each is a set of closed spots, of which only the `words`
 * words from the spot's own onwards can differ. An edge leads to it from a state at an earlier spot.
 */
export class Level {
  size = 0;
  /** For each state, its words and then the newest edge into it. */
  states: Int32Array;
  /** Open addressing; each slot is 0 or a state's place in `states`, plus 1. */
  private slots = new Int32Array(16);

  constructor(readonly words: number) {
    this.states = new Int32Array(8 * (words + 1));
  }

  /** Where in `states` the newest edge of the state at `closed[from]` is kept. Adds the state if it is new. */
  edgeSlot(closed: Int32Array, from: number): number {
    const { words } = this;
    if (2 * this.size === this.slots.length) this.grow();
    const { states, slots } = this;
    const mask = slots.length - 1;
    for (let slot = hash(closed, from, words) & mask; ; slot = (slot + 1) & mask) {
      let at = slots[slot] - 1;
      if (at < 0) {
        at = this.size++ * (words + 1);
        slots[slot] = at + 1;
        for (let word = 0; word < words; word++) states[at + word] = closed[from + word];
        states[at + words] = NONE;
        return at + words;
      }
      let word = 0;
      while (word < words && states[at + word] === closed[from + word]) word++;
      if (word === words) return at + words;
    }
  }

  private grow(): void {
    const { words } = this;
    const states = new Int32Array(4 * this.states.length);
    states.set(this.states);
    const slots = new Int32Array(4 * this.slots.length);
    for (let at = 0; at < this.states.length; at += words + 1) {
      let slot = hash(states, at, words) & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = at + 1;
    }
    this.states = states;
    this.slots = slots;
  }
}

/** The first spot from `word` on that is not closed. The set must end with an open one. */
export function firstOpen(closed: Int32Array, word: number): number {
  let at = word;
  while (closed[at] === -1) at++;
  return 32 * at + lowestBit(~closed[at]);
}

function hash(closed: Int32Array, from: number, words: number): number {
  let mixed = 0;
  for (let word = 0; word < words; word++) {
    mixed = Math.imul(mixed ^ closed[from + word], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
