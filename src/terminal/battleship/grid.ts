import type { Square } from "../../battleship/play/picture.js";
import { rowLetter } from "../../battleship/rules/cell.js";
import type { Mark } from "../../battleship/solver/chart.js";
import { type Cell, cellAt, type Grid } from "../../core/grid.js";
import { centre, type Size } from "../kit/layout.js";
import { type Format, paint } from "../kit/style.js";
import { Viewport } from "../kit/viewport.js";

const LARGEST_SCALE = 3;
const LABEL_WIDTH = 2;

/** One character and its styles. */
export type Look = readonly [symbol: string, ...formats: Format[]];

const LOOKS: Readonly<Record<Mark, Look>> = {
  unknown: ["·", "blue"],
  water: ["~", "cyan", "dim"],
  blocked: ["▒", "green"],
  miss: ["o", "cyan"],
  hit: ["*", "bgYellow", "black", "bold"],
  sunk: ["X", "bgRed", "whiteBright", "bold"],
};

/** From the least likely cells to the most. */
const HEAT: readonly (readonly Format[])[] = [
  ["dim"],
  ["cyan"],
  ["green"],
  ["yellow"],
  ["redBright", "bold"],
];

export const LEGEND = "o miss  * hit  X sunk  ~ certain water";

export interface GridPicture {
  readonly squares: readonly Square[];
  /** Shown in brackets, and kept in view. */
  readonly cursor?: Cell;
  /** Shown in parentheses, and kept in view if there is no cursor: the latest shots, or the best ones. */
  readonly noted?: readonly Cell[];
  /** Each cell's chance of holding a ship, shown as a percentage on the cells not yet shot. */
  readonly heat?: ArrayLike<number>;
  /** Drawn in place of the squares: a held ship, or the shots called for a salvo. */
  readonly overlay?: ReadonlyMap<Cell, Look>;
  /** The lines that a cell takes. */
  readonly scale?: number;
  /** Rows and columns are numbered from 0, as a bot's lines have them. */
  readonly countsFromZero?: boolean;
}

/** The columns that a whole board takes. */
export function gridWidth({ columns }: Grid, scale = 1): number {
  return LABEL_WIDTH + cellWidth(scale) * columns + 1;
}

/** The largest scale at which the boards' cells all fit, side by side. */
export function scaleFor(grids: readonly Grid[], room: Size, gap = 0): number {
  const fits = (scale: number): boolean =>
    grids.every(({ rows }) => rows * scale <= room.rows) &&
    grids.reduce((width, grid) => width + gridWidth(grid, scale) + gap, -gap) <= room.columns;
  let scale = LARGEST_SCALE;
  while (scale > 1 && !fits(scale)) scale--;
  return scale;
}

/** Draws one board with its letters and numbers, scrolling when it has too little room. */
export class GridView {
  private readonly viewport = new Viewport(2);
  private scale = 1;

  draw(grid: Grid, picture: GridPicture, room: Size = { rows: Infinity, columns: Infinity }): string[] {
    const { squares, cursor, noted = [], heat, overlay, scale = 1, countsFromZero } = picture;
    const width = cellWidth(scale);
    this.scale = scale;
    const { rows, columns, more } = this.viewport.frame(grid, cursor ?? noted.at(-1) ?? 0, {
      rows: room.rows - 1,
      columns: Math.floor((room.columns - LABEL_WIDTH - 1) / width),
    });
    const isOpen = (cell: Cell): boolean => squares[cell].mark === "unknown";
    const hottest = squares.reduce(
      (most, _, cell) => Math.max(most, isOpen(cell) ? (heat?.[cell] ?? 0) : 0),
      0,
    );
    const lookAt = (cell: Cell): Look => {
      const over = overlay?.get(cell);
      if (over) return over;
      const band =
        heat && HEAT[Math.min(HEAT.length - 1, Math.floor((heat[cell] / hottest) ** 2 * HEAT.length))];
      const look: Look =
        !heat || !isOpen(cell)
          ? lookOf(squares[cell])
          : heat[cell] > 0
            ? [percentage(heat[cell]), ...(band ?? [])]
            : LOOKS.water;
      return cell === cursor ? [look[0], "bold", "inverse"] : look;
    };

    const drawLine = (row: number, isMiddle: boolean): string => {
      // At the smallest scale a percentage fills its cell, so its closing bracket goes in the next cell's first column.
      let owed = "";
      const cells = columns.map((column) => {
        const cell = cellAt(grid, row, column);
        const [opening, closing] = cell === cursor ? "[]" : noted.includes(cell) ? "()" : "  ";
        const [symbol, ...formats] = lookAt(cell);
        if (scale > 1) return paint(centre(isMiddle ? opening + symbol + closing : "", width), ...formats);
        // Where two brackets want one column the cursor's has it, and neighbours in parentheses share a pair.
        const before =
          owed === "]" || opening === " " ? owed || " " : owed && opening === "(" ? " " : opening;
        owed = symbol.length > 1 ? closing.trim() : "";
        return symbol.length > 1
          ? before + paint(symbol, ...formats)
          : paint(before + symbol + closing, ...formats);
      });
      const edge = row === rows[0] && more.up ? "↑" : row === rows.at(-1) && more.down ? "↓" : " ";
      const label = ((countsFromZero ? row : rowLetter(row)) + edge).slice(0, LABEL_WIDTH);
      return paint(isMiddle ? label : "  ", "dim") + cells.join("") + (owed || " ");
    };

    const numbers = columns.map((column) =>
      centre(
        String(countsFromZero ? column : column + 1)
          .padStart(heat && scale === 1 ? 3 : 2)
          .padEnd(3),
        width,
      ),
    );
    return [
      paint(`${more.left ? " ←" : "  "}${numbers.join("")}${more.right ? "→" : " "}`, "dim"),
      ...rows.flatMap((row) =>
        Array.from({ length: scale }, (_, line) => drawLine(row, line === (scale - 1) >> 1)),
      ),
    ];
  }

  /** The cell drawn at a place, counted from the corner of the last frame. */
  cellUnder(row: number, column: number): Cell | undefined {
    const { scale } = this;
    return this.viewport.cellAt(
      Math.floor((row - 1) / scale),
      Math.floor((column - LABEL_WIDTH) / cellWidth(scale)),
    );
  }
}

function cellWidth(scale: number): number {
  return 2 * scale + 1;
}

function lookOf({ mark, ship }: Square): Look {
  return ship && mark === "unknown" ? [ship, "bgWhite", "black"] : LOOKS[mark];
}

/** Two columns. Only a certainty shows as `!!`, and only an impossibility as water. */
function percentage(chance: number): string {
  if (chance >= 1) return "!!";
  return chance < 0.005 ? "<1" : String(Math.min(99, Math.round(100 * chance))).padStart(2);
}
