import type { Cell } from "../../core/grid.js";
import { NOWHERE } from "../rules/terrain.js";
import type { Square } from "./squares.js";

/** Cycles over the board, with no direction yet: a paved cell is linked to two neighbours, any other to none. */
export class Links {
  /** Two to a cell, with `NOWHERE` last. */
  readonly slots: Int32Array;
  /** For each cell, a neighbour whose link to it must stay. */
  readonly pins: Int32Array;

  constructor(cells: number) {
    this.slots = new Int32Array(2 * cells).fill(NOWHERE);
    this.pins = new Int32Array(cells).fill(NOWHERE);
  }

  of(cell: Cell, slot: number): Cell {
    return this.slots[2 * cell + slot];
  }

  count(cell: Cell): number {
    return Number(this.of(cell, 0) !== NOWHERE) + Number(this.of(cell, 1) !== NOWHERE);
  }

  has(a: Cell, b: Cell): boolean {
    return this.of(a, 0) === b || this.of(a, 1) === b;
  }

  isPinned(a: Cell, b: Cell): boolean {
    return this.pins[a] === b || this.pins[b] === a;
  }

  add(a: Cell, b: Cell): void {
    this.slots[2 * a + this.count(a)] = b;
    this.slots[2 * b + this.count(b)] = a;
  }

  remove(a: Cell, b: Cell): void {
    const { slots } = this;
    if (slots[2 * a] === b) slots[2 * a] = slots[2 * a + 1];
    if (slots[2 * b] === a) slots[2 * b] = slots[2 * b + 1];
    slots[2 * a + 1] = NOWHERE;
    slots[2 * b + 1] = NOWHERE;
  }

  /** The cells of the cycle through `first`, in order and setting off along its pin. None if it is unpaved. */
  cycleFrom(first: Cell): Cell[] {
    if (this.count(first) === 0) return [];
    const cycle = [first];
    let cell = this.pins[first] === NOWHERE ? this.of(first, 0) : this.pins[first];
    while (cell !== first) {
      const before = cycle[cycle.length - 1];
      cycle.push(cell);
      cell = this.of(cell, Number(this.of(cell, 0) === before));
    }
    return cycle;
  }

  /** The cycles, and for each cell the number of its own, counted from 1. */
  cycles(): { cycles: Cell[][]; numbers: Int32Array } {
    const cycles: Cell[][] = [];
    const numbers = new Int32Array(this.pins.length);
    for (let first = 0; first < numbers.length; first++) {
      if (numbers[first] > 0 || this.count(first) === 0) continue;
      const cycle = this.cycleFrom(first);
      cycles.push(cycle);
      for (const cell of cycle) numbers[cell] = cycles.length;
    }
    return { cycles, numbers };
  }

  /** Joins cycles wherever two of them run along opposite sides of a square. */
  join(squares: readonly Square[]): void {
    const { cycles, numbers } = this.cycles();
    const joinedTo = new Int32Array(cycles.length + 1).map((_, number) => number);
    const root = (cell: Cell): number => {
      let at = numbers[cell];
      for (; joinedTo[at] !== at; at = joinedTo[at]) joinedTo[at] = joinedTo[joinedTo[at]];
      return at;
    };
    const canRemove = (a: Cell, b: Cell): boolean => this.has(a, b) && !this.isPinned(a, b);
    const cross = (a: Cell, b: Cell, c: Cell, d: Cell): void => {
      if (!canRemove(a, b) || !canRemove(c, d) || root(a) === root(c)) return;
      joinedTo[root(a)] = root(c);
      this.remove(a, b);
      this.remove(c, d);
      this.add(b, c);
      this.add(d, a);
    };
    for (const square of squares) {
      if (numbers[square[0]] === numbers[square[2]]) continue;
      cross(square[0], square[1], square[2], square[3]);
      cross(square[1], square[2], square[3], square[0]);
    }
  }
}
