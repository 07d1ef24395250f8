import type { Cell } from "../../core/grid.js";
import type { Random } from "../../core/random.js";

/** Scores this close, as a ratio, differ only by rounding. */
const TIE = 1e-9;

/** The `count` cells that score most, with ties drawn at random. A cell that scores below 0 is never chosen. */
export function bestCells(scores: ArrayLike<number>, count: number, random: Random): Cell[] {
  const chosen: Cell[] = [];
  while (chosen.length < count) {
    let top = 0;
    const tied: Cell[] = [];
    let ties = 0;
    for (let cell = 0; cell < scores.length; cell++) {
      const score = scores[cell];
      if (score < top * (1 - TIE) || (chosen.length > 0 && chosen.includes(cell))) continue;
      if (score > top * (1 + TIE)) {
        top = score;
        ties = 0;
      }
      tied[ties++] = cell;
    }
    if (ties === 0) break;
    chosen.push(tied[random.below(ties)]);
  }
  return chosen;
}
