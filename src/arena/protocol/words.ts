import { RumpusError } from "../../core/errors.js";
import { type Cell, cellAt, columnOf, contains, type Grid, rowOf } from "../../core/grid.js";

/** As the protocol writes a cell: its row, then its column. */
export function cellWords(grid: Grid, cell: Cell): string {
  return `${rowOf(grid, cell)} ${columnOf(grid, cell)}`;
}

/** Rows and columns in turn, as cells. */
export function cellsFrom(grid: Grid, numbers: readonly (string | number)[]): Cell[] {
  const cells: Cell[] = [];
  for (let at = 0; at < numbers.length; at += 2) {
    const row = Number(numbers[at]);
    const column = Number(numbers[at + 1]);
    if (!contains(grid, row, column)) {
      throw new RumpusError(
        `row ${numbers[at]}, column ${numbers[at + 1]} is off the board, whose rows are 0 to ${grid.rows - 1} and columns 0 to ${grid.columns - 1}`,
      );
    }
    cells.push(cellAt(grid, row, column));
  }
  return cells;
}

export function oneWord(name: string): string {
  return name.replace(/\s+/g, "_");
}
