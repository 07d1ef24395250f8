import { cellCount } from "../../core/grid.js";
import { type Random, randomStream } from "../../core/random.js";
import { perRules } from "../rules/per-rules.js";
import type { Layout } from "../rules/placements.js";
import type { Rules } from "../rules/rules.js";
import type { Berth } from "../solver/fleet.js";
import { averageTurns } from "../solver/symmetry.js";
import { LayoutWalk } from "./layout-walk.js";

const FITTING_ROUNDS = 30;
const STEPS_A_CELL = 60;
/** A step costs, and tells of, every cell of a ship, so long ships get fewer. */
const MOST_CELLS_A_ROUND = 140_000;
const STEPS_A_SHIP = 300;
/** Past evenness: a cell that uniform layouts use half as often is used 2 to this power times as often. */
const LEAN = 0.45;
const MOST_APPEAL = 50;

/**
 * Uniform layouts crowd the middle of the board, and every good shooter knows it. This draws a layout with
 * a chance that grows with the appeal of its ships' cells, which is fitted so that all cells are about
 * equally likely to hold a ship, the edges a little more so.
 */
export function hiddenLayout(rules: Rules, random: Random): Layout {
  const walk = new LayoutWalk(rules, random);
  walk.run(oddsBy(appealOf(rules), walk), STEPS_A_SHIP * walk.berths.length);
  return walk.berths.map(({ cells }) => cells);
}

/** Walks, makes the cells that were used too little more appealing, and walks again. */
const appealOf = perRules((rules): readonly number[] => {
  const walk = new LayoutWalk(rules, randomStream(0, "appeal"));
  const appeal = new Array<number>(cellCount(rules)).fill(1);
  const steps = Math.min(STEPS_A_CELL * appeal.length, MOST_CELLS_A_ROUND / walk.meanSize);
  const wanted = sharesOn(rules, walk, appeal, 4 * steps).map((share) => share ** -LEAN);
  const sizes = walk.berths.map(({ cells }) => cells.length);
  // A ship's chance moves with the appeal of all its cells at once, so larger ships need smaller steps.
  const caution = sizes.reduce((sum, size) => sum + size * size, 0) / sizes.reduce((sum, size) => sum + size);
  for (let round = 0; round < FITTING_ROUNDS; round++) {
    const pull = Math.min(1, (3 * (FITTING_ROUNDS - round)) / 2 / FITTING_ROUNDS) * (1.5 / caution);
    const changes = sharesOn(rules, walk, appeal, steps).map((share, cell) => (wanted[cell] / share) ** pull);
    changes.forEach((change, cell) => {
      appeal[cell] = Math.max(1 / MOST_APPEAL, Math.min(MOST_APPEAL, appeal[cell] * change));
    });
  }
  return appeal;
});

function oddsBy(appeal: readonly number[], { meanSize }: LayoutWalk): (to: Berth, from: Berth) => number {
  return (to, from) => {
    let odds = 1;
    for (let at = 0; at < to.cells.length; at++) odds *= appeal[to.cells[at]] / appeal[from.cells[at]];
    // Else the largest ships would take the edges, and leave the middle to the smallest, which matters most.
    return odds ** (meanSize / to.cells.length);
  };
}

/** How often each cell held a ship on a walk, as a multiple of the mean over the cells that did. */
function sharesOn(rules: Rules, walk: LayoutWalk, appeal: readonly number[], steps: number): number[] {
  const counted = appeal.map(() => 0);
  walk.run(oddsBy(appeal, walk), steps, counted);
  const uses = rules.blocked.length === 0 ? averageTurns(rules, counted) : counted;
  const mean = uses.reduce((sum, count) => sum + count) / uses.filter((count) => count > 0).length;
  return uses.map((count) => Math.max(0.1, count / mean));
}
