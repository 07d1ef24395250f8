import { type Cell, cellAt, clamp, columnOf, type Direction, type Grid, rowOf } from "../../core/grid.js";
import { scrollTo } from "./layout.js";

export interface Framed {
  /** The rows and columns of the board that are in view. */
  readonly rows: readonly number[];
  readonly columns: readonly number[];
  /** Whether the board goes on past each edge of the view. */
  readonly more: Readonly<Record<Direction, boolean>>;
}

/** The part of a board that is in view. It scrolls only when the cell in focus comes within `margin` of an edge. */
export class Viewport {
  private grid: Grid = { rows: 0, columns: 0 };
  private rows: number[] = [];
  private columns: number[] = [];

  constructor(private readonly margin: number) {}

  /** `room` is in cells. */
  frame(grid: Grid, focus: Cell, room: Grid): Framed {
    const follow = (before: number[], at: number, most: number, total: number): number[] => {
      const length = clamp(most, 1, total);
      const first = scrollTo(before[0] ?? at - (length >> 1), at, length, total, this.margin);
      return Array.from({ length }, (_, index) => first + index);
    };
    const rows = follow(this.rows, rowOf(grid, focus), room.rows, grid.rows);
    const columns = follow(this.columns, columnOf(grid, focus), room.columns, grid.columns);
    Object.assign(this, { grid, rows, columns });
    const more = {
      up: rows[0] > 0,
      down: rows[0] + rows.length < grid.rows,
      left: columns[0] > 0,
      right: columns[0] + columns.length < grid.columns,
    };
    return { rows, columns, more };
  }

  /** The cell at a row and column of the last view, if that is inside it. */
  cellAt(row: number, column: number): Cell | undefined {
    const isInside = this.rows[row] !== undefined && this.columns[column] !== undefined;
    return isInside ? cellAt(this.grid, this.rows[row], this.columns[column]) : undefined;
  }
}
