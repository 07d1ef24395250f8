import { type Cell, columnOf, rowOf } from "../../core/grid.js";
import { berthCount, type Problem, shipCount, type Weights } from "./problem.js";
import type { Table } from "./table-arithmetic.js";
import { Tape } from "./tape.js";

/** A berth that lies across the lines: at one spot of each line from `first` to `last`. */
export interface Crosser {
  readonly spot: number;
  readonly first: number;
  readonly last: number;
  readonly weightAt: number;
  /** Half the logarithm of the lines without hits, plus what it changes there: a pair's shares add up. */
  readonly share: Table;
}

/** A berth that lies along a line, for one ship. */
interface Liner {
  readonly ship: number;
  readonly size: number;
  readonly weightAt: number;
}

/** The tables of the rows, or of the columns, as they are when crossed at no, one or two spots. */
export class LineTables {
  readonly tape: Tape;
  /** The spots in a line. As a spot, it means "not crossed". */
  readonly length: number;
  /** For each group, its berths across the lines. */
  readonly crossers: Crosser[][];
  readonly hitLines: number[] = [];
  readonly hasHit: boolean[];
  /** Stands in for a crosser when fewer than two ships cross. */
  readonly absent: Crosser;
  /** By line and last spot. */
  private readonly liners: Liner[][];
  private readonly isHit: boolean[];
  /** Each of these is by line and two spots, and 0 until it is needed. */
  private readonly stretches: Int32Array;
  private readonly logarithms: Int32Array;
  private readonly crossings: Int32Array;

  constructor(
    problem: Problem,
    byColumns: boolean,
    private readonly weights: Weights,
  ) {
    const { rules, groups, hits } = problem;
    const lineOf = (cell: Cell): number => (byColumns ? columnOf : rowOf)(rules, cell);
    const spotOf = (cell: Cell): number => (byColumns ? rowOf : columnOf)(rules, cell);
    const lines = byColumns ? rules.columns : rules.rows;
    const length = byColumns ? rules.rows : rules.columns;
    const slots = lines * (length + 1) * (length + 1);
    const tape = new Tape(1 << shipCount(problem), 2 * slots + berthCount(problem) + lines + 2);
    this.tape = tape;
    this.length = length;
    this.stretches = new Int32Array(slots);
    this.logarithms = new Int32Array(slots);
    this.crossings = new Int32Array(slots);
    const half = tape.zero();
    this.absent = { spot: length, first: 0, last: -1, weightAt: -1, share: half };
    this.isHit = new Array<boolean>(lines * length).fill(false);
    this.hasHit = new Array<boolean>(lines).fill(false);
    for (const cell of hits) {
      this.isHit[lineOf(cell) * length + spotOf(cell)] = true;
      this.hasHit[lineOf(cell)] = true;
    }

    // A ship of one cell counts as lying along its row.
    const liesAlong = (cells: readonly Cell[]): boolean =>
      cells.length === 1 ? !byColumns : lineOf(cells[0]) === lineOf(cells[1]);
    this.liners = this.isHit.map((): Liner[] => []);
    let firstShip = 0;
    for (const { berths, count, offset } of groups) {
      for (const { cells, index } of berths) {
        if (!liesAlong(cells)) continue;
        const endingHere = this.liners[lineOf(cells[0]) * length + spotOf(cells[cells.length - 1])];
        for (let ship = firstShip; ship < firstShip + count; ship++) {
          endingHere.push({ ship, size: cells.length, weightAt: offset + index });
        }
      }
      firstShip += count;
    }
    for (let line = 0; line < lines; line++) {
      if (this.hasHit[line]) this.hitLines.push(line);
      else tape.add(half, this.logarithm(line, 0, length), 0.5);
    }
    this.crossers = groups.map(({ berths, offset }) =>
      berths
        .filter(({ cells }) => !liesAlong(cells))
        .map(({ cells, index }): Crosser => {
          const spot = spotOf(cells[0]);
          const first = lineOf(cells[0]);
          const last = first + cells.length - 1;
          const share = tape.zero();
          tape.add(share, half);
          for (let line = first; line <= last; line++) {
            if (!this.hasHit[line]) tape.add(share, this.crossing(line, spot, length));
          }
          return { spot, first, last, weightAt: offset + index, share };
        }),
    );
  }

  /**
   * For a line with a hit, its table when crossed at those spots, the lower first. For any other line, what
   * one crossing adds to its logarithm, or what two add beyond what each would alone.
   */
  crossing(line: number, low: number, high: number): Table {
    const slot = this.slot(line, low, high);
    this.crossings[slot] ||= this.hasHit[line]
      ? this.crossHitLine(line, low, high)
      : this.crossPlainLine(line, low, high);
    return this.crossings[slot];
  }

  private crossHitLine(line: number, low: number, high: number): Table {
    const { tape, length } = this;
    let table = this.stretch(line, 0, low);
    if (low < length) table = tape.product(table, this.stretch(line, low + 1, high));
    return high < length ? tape.product(table, this.stretch(line, high + 1, length)) : table;
  }

  private crossPlainLine(line: number, low: number, high: number): Table {
    const { tape, length } = this;
    const table = tape.zero();
    tape.add(table, this.logarithm(line, low + 1, high));
    tape.add(table, this.logarithm(line, 0, high), -1);
    if (high === length) {
      tape.add(table, this.logarithm(line, 0, low));
    } else {
      tape.add(table, this.logarithm(line, low + 1, length), -1);
      tape.add(table, this.logarithm(line, 0, length));
    }
    return table;
  }

  /** The table of the spots from `from` up to `to`, whose last spot is water or the end of a ship. */
  private stretch(line: number, from: number, to: number): Table {
    const { tape, stretches } = this;
    const slot = this.slot(line, from, to);
    if (stretches[slot] !== 0) return stretches[slot];
    const table = from === to ? tape.one() : tape.zero();
    if (from < to) {
      const last = line * this.length + to - 1;
      if (!this.isHit[last]) tape.add(table, this.stretch(line, from, to - 1));
      for (const { ship, size, weightAt } of this.liners[last]) {
        if (to - size >= from)
          tape.addShip(table, this.stretch(line, from, to - size), ship, this.weights, weightAt);
      }
    }
    stretches[slot] = table;
    return table;
  }

  private logarithm(line: number, from: number, to: number): Table {
    const slot = this.slot(line, from, to);
    this.logarithms[slot] ||= this.tape.logarithm(this.stretch(line, from, to));
    return this.logarithms[slot];
  }

  private slot(line: number, low: number, high: number): number {
    return (line * (this.length + 1) + low) * (this.length + 1) + high;
  }
}
