import type { Cell } from "../../core/grid.js";
import type { Streets } from "./streets.js";

/** The paved cells as cycles along the streets: as few as there can be, given that one of them contains `path`. */
export class Cycles {
  readonly next: Int32Array;
  count: number;
  private readonly twin: Int32Array;
  /** A union-find forest, with a tree for each cycle. */
  private readonly parent: Int32Array;

  constructor({ next, twin, paved }: Streets, path: readonly Cell[]) {
    this.twin = twin;
    this.next = next.slice();
    this.parent = next.map((_, cell) => cell);
    this.count = paved.length;
    const isFixed = new Uint8Array(next.length);
    path.slice(0, -1).forEach((cell, index) => {
      if (this.next[cell] !== path[index + 1]) this.swapExits(cell);
      isFixed[cell] = 1;
    });
    for (const cell of paved) this.unite(cell, this.next[cell]);
    for (const cell of paved) if (!isFixed[cell] && !isFixed[twin[cell]]) this.joinAt(cell);
  }

  areOne(first: Cell, second: Cell): boolean {
    return this.root(first) === this.root(second);
  }

  /** Joins the cell's cycle to its twin's, if it has a twin on another. */
  joinAt(cell: Cell): void {
    const twin = this.twin[cell];
    if (this.twin[twin] === cell && this.unite(cell, twin)) this.swapExits(cell);
  }

  private swapExits(cell: Cell): void {
    const { next, twin } = this;
    [next[cell], next[twin[cell]]] = [next[twin[cell]], next[cell]];
  }

  private unite(first: Cell, second: Cell): boolean {
    if (this.areOne(first, second)) return false;
    this.parent[this.root(first)] = this.root(second);
    this.count--;
    return true;
  }

  private root(cell: Cell): Cell {
    const { parent } = this;
    let root = cell;
    while (parent[root] !== root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }
}
