import { type Board, LAYOUT } from "./board.js";
import { TERRITORY } from "./territory.js";

const { HEAD, TAIL, LENGTH, HEALTH } = LAYOUT;
const { AREA, FINDINGS, MOST_CELLS, findings, reached, queues } = TERRITORY;

export const MOVE_FEATURES = 20;
const FAR = 40;

/** For a cell in a snake's territory, a bit for each first move on a way there. */
const ways = new Uint8Array(MOST_CELLS);
const areas = new Int32Array(4);
const nearAreas = new Int32Array(4);

/** Describes each of a snake's `open` moves, in numbers of about 1. The board must just have been divided. */
export function describeMoves(
  board: Board,
  snake: number,
  open: number,
  each: readonly Float64Array[],
): void {
  const { cells, neighbours, distances } = board.geometry;
  const { food, hasFood, blocked } = board;
  const head = board.field(snake, HEAD);
  const length = board.field(snake, LENGTH);
  const tail = board.trails[board.field(snake, TAIL)];
  traceWays(board, snake);
  const widest = Math.max(areas[0], areas[1], areas[2], areas[3], 1);
  for (let move = 0; move < 4; move++) {
    if (((open >> move) & 1) === 0) continue;
    const features = each[move].fill(0);
    const cell = neighbours[4 * head + move];
    let turnsToOwnFood = FAR;
    let stepsToFood = FAR;
    for (let index = 0; index < food.length; index++) {
      const meal = food[index];
      if (!hasFood[meal]) continue;
      stepsToFood = Math.min(stepsToFood, distances[cell * cells + meal]);
      if (leadsTo(meal, snake, move)) turnsToOwnFood = Math.min(turnsToOwnFood, (reached[meal] >> 3) - 1);
    }
    let longest = 0;
    for (let other = 0; other < board.count; other++) {
      if (other === snake || board.field(other, HEALTH) === 0) continue;
      const from = cells * board.field(other, HEAD);
      const kind = 1 + Math.sign(board.field(other, LENGTH) - length);
      if (distances[from + cell] === 1) features[kind] = 1;
      features[3 + kind] += (2 * (distances[from + head] - distances[from + cell])) / distances[from + head];
      longest = Math.max(longest, board.field(other, LENGTH));
    }
    for (let side = 4 * cell; side < 4 * cell + 4; side++) {
      if (neighbours[side] === cells) features[6]++;
      if (blocked[neighbours[side]] === 0) features[7] += 0.5;
    }
    features[8] = Math.min(areas[move], 60) / 15 - 1;
    features[9] = (2 * areas[move]) / widest - 1;
    features[10] = nearAreas[move] / 4 - 1;
    features[11] = Math.min(areas[move] / length, 2) - 1;
    features[12] = leadsTo(tail, snake, move) ? 1 : 0;
    features[13] = hasFood[cell];
    features[14] = 8 / (turnsToOwnFood + 3) - 0.5;
    features[15] = Math.min(stepsToFood, 12) / 3 - 2;
    features[16] = Math.min(board.hazards[cell], 1);
    features[17] = board.field(snake, HEALTH) / 30 - 2;
    features[18] = Math.max(-6, Math.min(6, length - longest)) / 3;
    features[19] = Math.min(length, 30) / 8 - 1.5;
  }
}

function leadsTo(cell: number, snake: number, move: number): boolean {
  return reached[cell] >= 8 && (reached[cell] & 7) === snake && ((ways[cell] >> move) & 1) === 1;
}

/** Fills `ways`, and counts the cells that lie behind each move. */
function traceWays(board: Board, snake: number): void {
  const { neighbours } = board.geometry;
  const first = MOST_CELLS * snake;
  const head = queues[first];
  areas.fill(0);
  nearAreas.fill(0);
  for (let next = first + 1; next <= first + findings[FINDINGS * snake + AREA]; next++) {
    const cell = queues[next];
    const mark = reached[cell];
    let moves = 0;
    for (let side = 0; side < 4; side++) {
      const beside = neighbours[4 * cell + side];
      const before = reached[beside];
      if (beside === head && mark < 24) moves |= 1 << (side ^ 2);
      else if (before >= 8 && before < mark && (before & 7) === snake) moves |= ways[beside];
    }
    ways[cell] = moves;
    for (let move = 0; move < 4; move++) {
      areas[move] += (moves >> move) & 1;
      if (mark < 48) nearAreas[move] += (moves >> move) & 1;
    }
  }
}
