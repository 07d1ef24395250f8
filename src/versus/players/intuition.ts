import { MAX_SNAKES } from "../rules/limits.js";
import { type Board, LAYOUT } from "./board.js";
import { describe, describeAll, FEATURES } from "./features.js";
import { describeMoves, MOVE_FEATURES } from "./move-features.js";
import { predict } from "./network.js";
import { divide } from "./territory.js";

const { HEALTH } = LAYOUT;

/** What is judged at a glance: the chances in a duel and in a crowd, and which moves are likely. */
export interface Networks {
  readonly duel: Float64Array;
  readonly crowd: Float64Array;
  readonly moves: Float64Array;
}

const snakeFeatures = Array.from({ length: MAX_SNAKES }, () => new Float64Array(FEATURES));
const moveFeatures = Array.from({ length: 4 }, () => new Float64Array(MOVE_FEATURES));

/** Each snake's chance of winning. */
export function guessChances(board: Board, { duel, crowd }: Networks): number[] {
  const chances: number[] = [];
  if (board.alive > 2) describeAll(board, snakeFeatures);
  let total = 0;
  for (let snake = 0; snake < board.count; snake++) {
    let odds = board.field(snake, HEALTH) > 0 ? 1 : 0;
    if (odds > 0 && board.alive > 2) odds = Math.exp(predict(crowd, snakeFeatures[snake]));
    if (odds > 0 && board.alive === 2 && total === 0) {
      describe(board, snake, snakeFeatures[snake]);
      odds = Math.exp(predict(duel, snakeFeatures[snake]));
    }
    chances.push(odds);
    total += odds;
  }
  for (let snake = 0; total > 0 && snake < board.count; snake++) chances[snake] /= total;
  return chances;
}

/** At `4 * snake + move`, how likely it is to make that move. A snake with no open move is given one to die by. */
export function guessMoves(board: Board, { moves }: Networks): number[] {
  const likelihoods: number[] = new Array(4 * board.count).fill(0);
  divide(board);
  for (let snake = 0; snake < board.count; snake++) {
    if (board.field(snake, HEALTH) === 0) continue;
    const open = board.openings(snake);
    if ((open & (open - 1)) === 0) {
      likelihoods[4 * snake + 31 - Math.clz32(open || 1)] = 1;
      continue;
    }
    describeMoves(board, snake, open, moveFeatures);
    let total = 0;
    for (let move = 0; move < 4; move++) {
      if ((open >> move) & 1) likelihoods[4 * snake + move] = Math.exp(predict(moves, moveFeatures[move]));
      total += likelihoods[4 * snake + move];
    }
    for (let move = 0; move < 4; move++) likelihoods[4 * snake + move] /= total;
  }
  return likelihoods;
}
