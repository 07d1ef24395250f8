import type { Cell } from "../../core/grid.js";
import { randomStream } from "../../core/random.js";
import { perRules } from "../rules/per-rules.js";
import type { Layout } from "../rules/placements.js";
import type { Rules } from "../rules/rules.js";
import { LayoutDrawer } from "../solver/layout-drawer.js";
import type { Position } from "../solver/position.js";
import { problemOf } from "../solver/problem.js";

const DRAWS = 300;

/** What one finished game shows of a player. */
export interface Lesson {
  readonly rules: Rules;
  readonly fleet?: Layout;
  /** The cells that they searched, in order. */
  readonly hunt?: readonly Cell[];
}

/** Rules with the same board and fleet share their lessons, however turns pass and hits are told. */
export const boardOf = perRules(({ rows, columns, touching, blocked, fleet }): string => {
  const ships = fleet.flatMap(({ shape, count }) => new Array<string>(count).fill(shape.join("/"))).sort();
  return [`${rows}x${columns}`, touching ? "touching" : "apart", ...blocked, ...ships].join(" ");
});

export function fleetsIn(lessons: readonly Lesson[], rules: Rules): Layout[] {
  return onBoard(lessons, rules).flatMap(({ fleet }) => (fleet ? [fleet] : []));
}

export function huntsIn(lessons: readonly Lesson[], rules: Rules): (readonly Cell[])[] {
  return onBoard(lessons, rules).flatMap(({ hunt }) => (hunt ? [hunt] : []));
}

function onBoard(lessons: readonly Lesson[], rules: Rules): Lesson[] {
  return lessons.filter((lesson) => boardOf(lesson.rules) === boardOf(rules));
}

/** Leaves out the shots that followed up a hit, which show where the fleet was and not where the shooter looks. */
export function huntOf(layout: Layout, shots: readonly Cell[]): Cell[] {
  const fired = new Set<Cell>();
  const isWounded = (cells: readonly Cell[]): boolean =>
    cells.some((cell) => fired.has(cell)) && !cells.every((cell) => fired.has(cell));
  return shots.flatMap((cell) => {
    const isSearching = !layout.some(isWounded);
    fired.add(cell);
    return isSearching ? [cell] : [];
  });
}

/**
 * A fleet that explains the shots, for when nobody shows it. Ships that were never found are drawn at
 * random: to leave them out would teach only the places where the shooter looks already.
 */
export function fleetBehind(position: Position): Layout | undefined {
  const drawer = new LayoutDrawer(problemOf(position));
  const random = randomStream(
    position.shots.reduce((sum, { cell }) => sum + cell, 0),
    "fleet",
  );
  let best: { layout?: Layout; key: number } = { key: -Infinity };
  for (let draw = 0; draw < DRAWS; draw++) {
    // The largest of these falls to each draw as often as its weight deserves.
    const key = drawer.draw(random, 9) - Math.log(-Math.log(random.fraction()));
    if (key > best.key)
      best = { key, layout: drawer.drawn.map((option) => drawer.options[option].berth.cells) };
  }
  return best.layout;
}
