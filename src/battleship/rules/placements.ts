import { type Cell, cellAt, contains } from "../../core/grid.js";
import { parseCell } from "./cell.js";
import { perRules } from "./per-rules.js";
import type { Rules, ShipKind } from "./rules.js";
import { orientations, parseShape } from "./shape.js";

/** One place where a ship can lie. */
export interface Placement {
  /** In ascending order. */
  readonly cells: readonly Cell[];
  /**
   * Two placements clash exactly when their footprints share a number. Where ships may touch, it is
   * `cells`. Where they may not, it is the cells grown by one to the right and down, numbered on a grid one
   * row and one column larger. In ascending order.
   */
  readonly footprint: readonly number[];
}

/** Each ship's cells, in the order of `shipsOf(rules)`. */
export type Layout = readonly (readonly Cell[])[];

/** For each kind in `rules.fleet`, every placement on the empty board. Kinds of one shape share an array. */
export const placementsOf = perRules((rules): readonly (readonly Placement[])[] => {
  const blocked = new Set(blockedCells(rules));
  const byShape = new Map<string, Placement[]>();
  return rules.fleet.map((kind) => {
    const placements = byShape.get(kind.shape.join("/")) ?? listPlacements(rules, kind, blocked);
    byShape.set(kind.shape.join("/"), placements);
    return placements;
  });
});

export function blockedCells(rules: Rules): Cell[] {
  return rules.blocked.map((name) => parseCell(rules, name));
}

/** How many numbers footprints are drawn from. */
export function footprintArea({ rows, columns, touching }: Rules): number {
  return touching ? rows * columns : (rows + 1) * (columns + 1);
}

function listPlacements(rules: Rules, kind: ShipKind, blocked: ReadonlySet<Cell>): Placement[] {
  const placements: Placement[] = [];
  const width = rules.columns + 1;
  for (const rows of orientations(kind.shape)) {
    // `0 - y`, because a negative zero would make V8 keep every cell as a float, and slow the solver.
    const points = parseShape(rows).map(([x, y]) => ({ down: 0 - y, right: x }));
    const offsets = points.map(({ down, right }) => cellAt(rules, down, right));
    const corners = points.flatMap(({ down, right }) =>
      [0, 1, width, width + 1].map((by) => down * width + right + by),
    );
    const grown = [...new Set(corners)].sort((a, b) => a - b);
    for (let top = 0; top < rules.rows; top++) {
      for (let left = 0; contains(rules, top + rows.length - 1, left + rows[0].length - 1); left++) {
        const cells = offsets.map((offset) => cellAt(rules, top, left) + offset);
        if (cells.some((cell) => blocked.has(cell))) continue;
        const footprint = rules.touching ? cells : grown.map((offset) => top * width + left + offset);
        placements.push({ cells, footprint });
      }
    }
  }
  return placements;
}
