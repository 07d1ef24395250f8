import { multiply, type Table } from "./table-arithmetic.js";

/**
 * Tables indexed by a set of ships (one bit a ship) that hold the ways to place exactly that set somewhere.
 * The product of two tables, a sum over the ways to split the set, is the table of both places together.
 * A table that allows the empty set has a logarithm, made of whole numbers, and logarithms add.
 *
 * The tape records each operation. Once the caller has put in `slope` how much the final count gains from
 * each entry that it read, `rewind` carries that back to every table and placement that went into them.
 */
export class Tape {
  readonly value: Float64Array;
  readonly slope: Float64Array;
  private readonly undo: (() => void)[] = [];
  private end = 0;

  /** `size` is the number of sets of ships. */
  constructor(
    readonly size: number,
    tables: number,
  ) {
    this.value = new Float64Array(size * tables);
    this.slope = new Float64Array(size * tables);
  }

  zero(): Table {
    this.end += this.size;
    return this.end - this.size;
  }

  /** The table of a place with no room for a ship. */
  one(): Table {
    const table = this.zero();
    this.value[table] = 1;
    return table;
  }

  /** `to += times × from`. */
  add(to: Table, from: Table, times = 1): void {
    const { value, slope, size } = this;
    for (let set = 0; set < size; set++) value[to + set] += times * value[from + set];
    this.undo.push(() => {
      for (let set = 0; set < size; set++) slope[from + set] += times * slope[to + set];
    });
  }

  /** Adds to `to` the ways of `from` with `ship` added in one berth, whose layouts go to `weights[at]`. */
  addShip(to: Table, from: Table, ship: number, weights: Float64Array, at: number): void {
    const { value, slope, size } = this;
    const bit = 1 << ship;
    for (let set = bit; set < size; set = (set + 1) | bit) value[to + set] += value[from + (set ^ bit)];
    this.undo.push(() => {
      let layouts = 0;
      for (let set = bit; set < size; set = (set + 1) | bit) {
        slope[from + (set ^ bit)] += slope[to + set];
        layouts += slope[to + set] * value[from + (set ^ bit)];
      }
      weights[at] += layouts;
    });
  }

  product(left: Table, right: Table): Table {
    const { value, slope, size } = this;
    const table = this.zero();
    multiply(value, size, table, left, right);
    this.undo.push(() => {
      for (let set = 0; set < size; set++) {
        const gain = slope[table + set];
        if (gain === 0) continue;
        for (let part = set; ; part = (part - 1) & set) {
          slope[left + part] += gain * value[right + (set ^ part)];
          slope[right + (set ^ part)] += gain * value[left + part];
          if (part === 0) break;
        }
      }
    });
    return table;
  }

  /** Solves the sum in `exponentiateSum` for the logarithm. */
  logarithm(of: Table): Table {
    const { value, slope, size } = this;
    const table = this.zero();
    for (let set = 1; set < size; set++) {
      const others = set & (set - 1);
      let ways = value[of + set];
      for (let part = others; part > 0; part = (part - 1) & others) {
        ways -= value[table + (set ^ part)] * value[of + part];
      }
      value[table + set] = ways;
    }
    this.undo.push(() => {
      for (let set = size - 1; set > 0; set--) {
        const gain = slope[table + set];
        const others = set & (set - 1);
        slope[of + set] += gain;
        for (let part = others; part > 0; part = (part - 1) & others) {
          slope[table + (set ^ part)] -= gain * value[of + part];
          slope[of + part] -= gain * value[table + (set ^ part)];
        }
      }
    });
    return table;
  }

  rewind(): void {
    for (let step = this.undo.length - 1; step >= 0; step--) this.undo[step]();
  }
}
