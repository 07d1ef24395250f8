import { type Cell, cellCount, DIRECTIONS } from "../../core/grid.js";
import { BODY, NOWHERE, neighbour } from "../rules/terrain.js";
import type { SnakeView } from "../rules/view.js";

/** An index into `DIRECTIONS`, so that adding one turns clockwise. */
export type Heading = number;

/** The moves that a plan may use. Each cell has `width` slots, and a spare slot holds `Atlas.blocked`. */
export interface Roads {
  readonly width: number;
  /** How many cells they pass through. */
  readonly size: number;
  readonly exits: Int32Array;
  readonly exitHeadings: Uint8Array;
  readonly entries: Int32Array;
  readonly entryHeadings: Uint8Array;
}

/** The board without the snake, as tables that searches can read without testing for edges. */
export class Atlas {
  readonly cells: number;
  /** One past the last cell: it stands for every edge, wall and trap. */
  readonly blocked: Cell;
  readonly open: Cell[] = [];
  /** Four to a cell, by heading. */
  readonly beside: Int32Array;
  /** Eight to a cell, clockwise from above. Here each connected obstacle has its own number past `blocked`. */
  readonly around: Int32Array;
  /** An obstacle that the cell touches, or else `spots - 1`. */
  readonly shore: Int32Array;
  /** How many numbers the cells and obstacles use. */
  readonly spots: number;
  readonly allRoads: Roads;
  /** The cells of corridors that lead nowhere, in which no snake can turn. */
  readonly deadEnds: ReadonlySet<Cell>;

  constructor(view: SnakeView) {
    const { rules } = view;
    const cells = cellCount(rules);
    this.cells = cells;
    this.blocked = cells;
    const isOpen = (cell: Cell): boolean => cell !== NOWHERE && view.contentAt(cell) <= BODY;
    const around = new Int32Array(8 * cells);
    for (let cell = 0; cell < cells; cell++) {
      if (isOpen(cell)) this.open.push(cell);
      for (let heading = 0; heading < 4; heading++) {
        const side = neighbour(rules, cell, DIRECTIONS[heading]);
        around[8 * cell + 2 * heading] = side;
        around[8 * cell + 2 * heading + 1] =
          side === NOWHERE ? NOWHERE : neighbour(rules, side, DIRECTIONS[(heading + 1) % 4]);
      }
    }

    const edge = cells + 1;
    const spotOf = new Int32Array(cells).map((_, cell) => cell);
    let spots = edge + 1;
    for (let first = 0; first < cells; first++) {
      if (isOpen(first) || spotOf[first] !== first) continue;
      const obstacle = new Set([first]);
      let spot = spots++;
      for (const cell of obstacle) {
        for (const next of around.subarray(8 * cell, 8 * cell + 8)) {
          if (next === NOWHERE) spot = edge;
          else if (!isOpen(next)) obstacle.add(next);
        }
      }
      for (const cell of obstacle) spotOf[cell] = spot;
    }
    this.spots = spots + 1;
    this.around = around;
    this.shore = new Int32Array(cells).fill(spots);
    this.beside = new Int32Array(4 * cells);
    for (let index = 0; index < around.length; index++) {
      const spot = around[index] === NOWHERE ? edge : spotOf[around[index]];
      around[index] = spot;
      if (spot > cells) this.shore[index >> 3] = spot;
      if (index % 2 === 0) this.beside[index >> 1] = Math.min(spot, cells);
    }
    this.allRoads = this.roads(4, () => true);
    this.deadEnds = this.findDeadEnds();
  }

  private findDeadEnds(): Set<Cell> {
    const { beside, blocked } = this;
    const deadEnds = new Set<Cell>();
    const unchecked = [...this.open];
    for (const cell of unchecked) {
      let ways = 0;
      let way = blocked;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        if (beside[side] === blocked || deadEnds.has(beside[side])) continue;
        ways++;
        way = beside[side];
      }
      if (ways > 1) continue;
      deadEnds.add(cell);
      if (ways === 1) unchecked.push(way);
    }
    return deadEnds;
  }

  roads(width: number, allows: (from: Cell, to: Cell) => boolean): Roads {
    const { blocked, beside, cells } = this;
    const exits = new Int32Array(width * cells).fill(blocked);
    const entries = exits.slice();
    const exitHeadings = new Uint8Array(exits.length);
    const entryHeadings = new Uint8Array(exits.length);
    for (const from of this.open) {
      for (let heading = 0; heading < 4; heading++) {
        const to = beside[4 * from + heading];
        if (to === blocked || !allows(from, to)) continue;
        const exit = exits.indexOf(blocked, width * from);
        const entry = entries.indexOf(blocked, width * to);
        exits[exit] = to;
        entries[entry] = from;
        exitHeadings[exit] = heading;
        entryHeadings[entry] = heading;
      }
    }
    const size = this.open.filter((cell) => exits[width * cell] !== blocked).length;
    return { width, size, exits, exitHeadings, entries, entryHeadings };
  }
}
