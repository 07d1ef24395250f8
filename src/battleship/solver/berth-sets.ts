import { cellCount } from "../../core/grid.js";
import type { Berth } from "./fleet.js";
import type { Problem } from "./problem.js";

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/**
 * Numbers a problem's berths so that a set of them is a row of `words` 32-bit words. Each group starts on
 * a new word, so its part of a set is a run of whole words.
 */
export class BerthSets {
  readonly words: number;
  /** Group g has the words from `firstWord[g]` up to `firstWord[g + 1]`. */
  readonly firstWord: number[] = [0];
  readonly groupOfWord: number[] = [];
  readonly berths: Berth[] = [];
  /** Every berth. */
  readonly all: Int32Array;
  /** A row for each cell: the berths that cover it. */
  readonly covering: Int32Array;
  /** Rows are added on demand, by `clashRow`. It is replaced when it grows. */
  clashes: Int32Array;
  private readonly rowOfBerth: number[];
  private rowsEnd = 0;

  constructor({ rules, groups }: Problem) {
    groups.forEach(({ berths }, group) => {
      for (let at = 0; at < berths.length; at += 32) this.groupOfWord.push(group);
      this.firstWord.push(this.groupOfWord.length);
    });
    const words = this.groupOfWord.length;
    this.words = words;
    this.all = new Int32Array(words);
    this.covering = new Int32Array(cellCount(rules) * words);
    this.clashes = new Int32Array(64 * words);
    this.rowOfBerth = new Array<number>(32 * words).fill(-1);
    groups.forEach(({ berths }, group) => {
      for (let at = 0, bit = 32 * this.firstWord[group]; at < berths.length; at++, bit++) {
        this.berths[bit] = berths[at];
        this.all[bit >> 5] |= 1 << bit;
        for (const cell of berths[at].cells) this.covering[cell * words + (bit >> 5)] |= 1 << bit;
      }
    });
  }

  /** Where in `clashes` the set of berths that clash with this one begins. It includes the berth itself. */
  clashRow(bit: number): number {
    const row = this.rowOfBerth[bit];
    return row >= 0 ? row : this.addClashRow(bit);
  }

  /** Builds every row, after which `clashes` stays the same array. */
  addAllClashRows(): void {
    if (this.rowsEnd === -1) return;
    this.berths.forEach((_, bit) => void this.clashRow(bit));
    this.rowsEnd = -1;
  }

  /** How many of a group's berths are in the set that begins at `row`. */
  countIn(sets: Int32Array, row: number, group: number): number {
    let count = 0;
    const end = this.firstWord[group + 1];
    for (let word = this.firstWord[group]; word < end; word++) count += countBits(sets[row + word]);
    return count;
  }

  private addClashRow(bit: number): number {
    const { words, covering, rowsEnd: row } = this;
    if (row === this.clashes.length) {
      const grown = new Int32Array(Math.min(4 * row, 32 * words * words));
      grown.set(this.clashes);
      this.clashes = grown;
    }
    const { clashes } = this;
    for (const cell of this.berths[bit].shadow) {
      for (let word = 0; word < words; word++) clashes[row + word] |= covering[cell * words + word];
    }
    this.rowsEnd += words;
    this.rowOfBerth[bit] = row;
    return row;
  }
}
