import type { Board } from "./board.js";
import { APPETITE, describe, FEATURES, HUNGER, LEAD, RIVAL, SHARE } from "./features.js";
import { predict } from "./network.js";

/** Scores are the log-odds of winning, times this. */
export const SCALE = 1000;

/** Scores a position for snake 0, which is alive and has a rival. */
export type Evaluate = (board: Board) => number;

const features = new Float64Array(FEATURES);

/** Territory, length, food and hunger, in fixed shares: where training starts, and all that `constrictor` needs. */
export const byFormula: Evaluate = (board) => {
  describe(board, 0, features);
  const share = features[SHARE] - features[RIVAL + SHARE] / (board.alive - 1);
  return Math.round(
    SCALE * (0.6 * share + 0.8 * features[LEAD] + 0.2 * features[APPETITE] - features[HUNGER]),
  );
};

/** For a duel in which there is food. */
export function byNetwork(weights: Float64Array): Evaluate {
  return (board) => {
    describe(board, 0, features);
    return Math.round(SCALE * predict(weights, features));
  };
}
