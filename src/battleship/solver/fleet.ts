import { type Cell, cellCount, cellsAround } from "../../core/grid.js";
import { perRules } from "../rules/per-rules.js";
import { type Placement, placementsOf } from "../rules/placements.js";
import type { Rules } from "../rules/rules.js";
import { shapeSize } from "../rules/shape.js";

/** A placement, as the solver needs it. */
export interface Berth {
  /** Its index among its hull's berths. */
  readonly index: number;
  /** In ascending order. */
  readonly cells: readonly Cell[];
  /** The cells that a ship here denies to every other: its own, then any that it may not touch. */
  readonly shadow: readonly Cell[];
}

/** All the ships of one shape, whatever their names. */
export interface Hull {
  readonly size: number;
  readonly straight: boolean;
  /** Indexes into `rules.fleet`. */
  readonly kinds: number[];
  /** In order of their first cells, so that neighbours on the board are near each other in the list. */
  readonly berths: readonly Berth[];
  /** For each cell, the berths that cover it. */
  readonly through: readonly Berth[][];
}

/** `cellsAround` for every cell. */
export const neighboursOf = perRules((rules): readonly (readonly Cell[])[] =>
  Array.from({ length: cellCount(rules) }, (_, cell) => cellsAround(rules, cell)),
);

export const hullsOf = perRules((rules): readonly Hull[] => {
  const hulls = new Map<readonly Placement[], Hull>();
  placementsOf(rules).forEach((placements, kind) => {
    const hull = hulls.get(placements) ?? newHull(rules, rules.fleet[kind].shape, placements);
    hull.kinds.push(kind);
    hulls.set(placements, hull);
  });
  return [...hulls.values()];
});

function newHull(rules: Rules, shape: readonly string[], placements: readonly Placement[]): Hull {
  const through = Array.from({ length: cellCount(rules) }, (): Berth[] => []);
  const around = rules.touching ? undefined : neighboursOf(rules);
  const shadedBy = new Int32Array(through.length).fill(-1);
  const berths = placements
    .toSorted((a, b) => a.cells[0] - b.cells[0])
    .map(({ cells }, index): Berth => {
      if (!around) return { index, cells, shadow: cells };
      const shadow = [...cells];
      for (const cell of cells) shadedBy[cell] = index;
      for (const cell of cells) {
        for (const other of around[cell]) {
          if (shadedBy[other] !== index) shadow.push(other);
          shadedBy[other] = index;
        }
      }
      return { index, cells, shadow };
    });
  for (const berth of berths) for (const cell of berth.cells) through[cell].push(berth);
  const size = shapeSize(shape);
  const straight = size === shape.length * shape[0].length && (shape.length === 1 || shape[0].length === 1);
  return { size, straight, kinds: [], berths, through };
}
