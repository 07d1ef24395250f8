import { cellCount } from "../../core/grid.js";
import { type Placement, placementsOf } from "../placements.js";
import type { Rules } from "../rules.js";
import { shapeSize } from "../shape.js";

/** All the ships of one shape, whatever their names. */
export interface Hull {
  readonly size: number;
  readonly straight: boolean;
  /** Indexes into `rules.fleet`. */
  readonly kinds: number[];
  readonly placements: readonly Placement[];
  /** For each cell, the placements that cover it. */
  readonly through: readonly Placement[][];
}

const cache = new WeakMap<Rules, Hull[]>();

export function hullsOf(rules: Rules): readonly Hull[] {
  let hulls = cache.get(rules);
  if (!hulls) {
    const byPlacements = new Map<readonly Placement[], Hull>();
    placementsOf(rules).forEach((placements, kind) => {
      const hull = byPlacements.get(placements) ?? newHull(rules, rules.fleet[kind].shape, placements);
      hull.kinds.push(kind);
      byPlacements.set(placements, hull);
    });
    hulls = [...byPlacements.values()];
    cache.set(rules, hulls);
  }
  return hulls;
}

function newHull(rules: Rules, shape: readonly string[], placements: readonly Placement[]): Hull {
  const through = Array.from({ length: cellCount(rules) }, (): Placement[] => []);
  for (const placement of placements) for (const cell of placement.cells) through[cell].push(placement);
  const size = shapeSize(shape);
  const straight = size === shape.length * shape[0].length && (shape.length === 1 || shape[0].length === 1);
  return { size, straight, kinds: [], placements, through };
}
