/** A cell's number, counted row by row from 0 at the top left. */
export type Cell = number;

export interface Grid {
  readonly rows: number;
  readonly columns: number;
}

export function cellCount(grid: Grid): number {
  return grid.rows * grid.columns;
}

export function cellAt(grid: Grid, row: number, column: number): Cell {
  return row * grid.columns + column;
}

export function rowOf(grid: Grid, cell: Cell): number {
  return Math.floor(cell / grid.columns);
}

export function columnOf(grid: Grid, cell: Cell): number {
  return cell % grid.columns;
}

export function contains(grid: Grid, row: number, column: number): boolean {
  return row >= 0 && row < grid.rows && column >= 0 && column < grid.columns;
}

/** The up to eight cells that share a side or a corner with `cell`. */
export function cellsAround(grid: Grid, cell: Cell): Cell[] {
  const row = rowOf(grid, cell);
  const column = columnOf(grid, cell);
  const around: Cell[] = [];
  for (let down = -1; down <= 1; down++) {
    for (let right = -1; right <= 1; right++) {
      if ((down !== 0 || right !== 0) && contains(grid, row + down, column + right)) {
        around.push(cellAt(grid, row + down, column + right));
      }
    }
  }
  return around;
}

/** One value for each cell, as an array of rows. */
export function mapRows<T>(grid: Grid, valueAt: (cell: Cell) => T): T[][] {
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.columns }, (_, column) => valueAt(cellAt(grid, row, column))),
  );
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export const DIRECTIONS = ["up", "right", "down", "left"] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: "down",
  right: "left",
  down: "up",
  left: "right",
};

export const STEPS: Readonly<Record<Direction, readonly [down: number, right: number]>> = {
  up: [-1, 0],
  right: [0, 1],
  down: [1, 0],
  left: [0, -1],
};

/** Where a cursor goes: one cell on, stopping at the edge. */
export function stepWithin(grid: Grid, cell: Cell, direction: Direction): Cell {
  const [down, right] = STEPS[direction];
  const row = clamp(rowOf(grid, cell) + down, 0, grid.rows - 1);
  return cellAt(grid, row, clamp(columnOf(grid, cell) + right, 0, grid.columns - 1));
}
