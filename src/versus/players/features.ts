import { type Board, LAYOUT } from "./board.js";
import { divide, TERRITORY } from "./territory.js";

const { HEAD, TAIL, FOLDED, LENGTH, HEALTH } = LAYOUT;
const { AREA, AREA_BY, FOLLOWED, FIRST_FOLLOWED, TRAPPED, SLACK, FINDINGS, findings, reached } = TERRITORY;

const FOR_EACH = 20;
export const FEATURES = 2 * FOR_EACH + 8;
/** The board that the networks learned on, to which areas are scaled. */
const USUAL_CELLS = 121;

/** The features that `evaluate.ts` reads by name. The rival's follow the snake's own at `RIVAL`. */
export const SHARE = 0;
export const APPETITE = 11;
export const HUNGER = 14;
const SIZE = 17;
export const RIVAL = FOR_EACH;
export const LEAD = 2 * FOR_EACH;

/** Describes a snake, its nearest rival and how they compare, in numbers of about 1. */
export function describe(board: Board, snake: number, features: Float64Array): void {
  divide(board);
  describeSnake(board, snake, features, 0);
  describeSnake(board, compare(board, snake, features), features, RIVAL);
}

/** Describes every living snake, for little more than the cost of one. */
export function describeAll(board: Board, each: readonly Float64Array[]): void {
  divide(board);
  for (let snake = 0; snake < board.count; snake++)
    if (board.field(snake, HEALTH) > 0) describeSnake(board, snake, each[snake], 0);
  for (let snake = 0; snake < board.count; snake++) {
    if (board.field(snake, HEALTH) === 0) continue;
    const own = each[snake];
    const rival = each[compare(board, snake, own)];
    for (let feature = 0; feature < FOR_EACH; feature++) own[RIVAL + feature] = rival[feature];
  }
}

/** Returns the nearest rival. */
function compare(board: Board, snake: number, features: Float64Array): number {
  const { cells, distances } = board.geometry;
  const head = board.field(snake, HEAD);
  const length = board.field(snake, LENGTH);
  let rival = 0;
  let gap = cells;
  let longest = 0;
  let threats = 0;
  for (let other = 0; other < board.count; other++) {
    if (other === snake || board.field(other, HEALTH) === 0) continue;
    const apart = distances[head * cells + board.field(other, HEAD)];
    longest = Math.max(longest, board.field(other, LENGTH));
    if (board.field(other, LENGTH) >= length) threats += 2 / apart;
    if (apart >= gap) continue;
    gap = apart;
    rival = other;
  }
  const lead = length - board.field(rival, LENGTH);
  features[LEAD] = Math.max(-10, Math.min(10, length - longest)) / 4;
  features[LEAD + 1] = Math.max(-3, Math.min(3, lead)) / 2;
  features[LEAD + 2] = lead > 0 ? 1 : 0;
  features[LEAD + 3] = lead < 0 ? 1 : 0;
  features[LEAD + 4] = Math.min(gap, 16) / 8 - 0.7;
  features[LEAD + 5] = (2 * Math.sign(lead)) / gap;
  features[LEAD + 6] = threats;
  features[LEAD + 7] = Math.min(board.alive, 5) - 2;
  return rival;
}

function describeSnake(board: Board, snake: number, features: Float64Array, at: number): void {
  const { rows, columns, wrap, hunger } = board.rules;
  const { cells } = board.geometry;
  const { food, hasFood } = board;
  const found = FINDINGS * snake;
  const scale = USUAL_CELLS / cells;
  let meals = 0;
  let appetite = 0;
  let nearest = 40;
  for (let index = 0; index < food.length; index++) {
    const mark = reached[food[index]];
    if (mark < 8 || (mark & 7) !== snake || !hasFood[food[index]]) continue;
    const turns = (mark >> 3) - 1;
    meals++;
    appetite += 3 / (turns + 3);
    if (turns < nearest) nearest = turns;
  }
  let area = findings[found + AREA];
  if (board.hasHazards) {
    for (let cell = 0; cell < cells; cell++)
      if (board.hazards[cell] > 0 && reached[cell] >= 8 && (reached[cell] & 7) === snake) area -= 0.7;
  }
  const head = board.field(snake, HEAD);
  const row = (head / columns) | 0;
  const column = head - row * columns;
  const down = wrap ? 3 : Math.min(row, rows - 1 - row, 5);
  const across = wrap ? 3 : Math.min(column, columns - 1 - column, 5);
  const health = board.field(snake, HEALTH);
  const trapped = findings[found + TRAPPED];
  const followed = findings[found + FIRST_FOLLOWED];
  const tail = reached[board.trails[board.field(snake, TAIL)]];
  const isHurting = board.hasHazards && board.hazards[head] > 0;
  const reserve = health - (isHurting ? 3 * board.rules.hazardDamage : 0) - (hunger ? nearest : 0);
  features[at + SHARE] = (area * scale) / 30 - 2;
  features[at + 1] = findings[found + AREA_BY] / 1.5 - 1.5;
  features[at + 2] = findings[found + AREA_BY + 1] / 3 - 2;
  features[at + 3] = findings[found + AREA_BY + 2] / 8 - 2;
  features[at + 4] = Math.min(findings[found + AREA_BY + 3], 80) / 16 - 2;
  features[at + 5] = (findings[found + AREA_BY + 4] * scale) / 25 - 2;
  features[at + 6] = findings[found + FOLLOWED] / 10 - 1;
  features[at + 7] = followed > 0 ? 6 / (followed + 3) - 0.7 : -0.7;
  features[at + 8] = trapped > 0 ? 1 + 8 / (trapped + 4) : 0;
  features[at + 9] = Math.max(0, Math.min(findings[found + SLACK], 12)) / 6 - 1.5;
  features[at + 10] = Math.min(meals, 6) / 2 - 0.5;
  features[at + APPETITE] = Math.min(appetite, 3) - 0.5;
  features[at + 12] = 6 / (nearest + 3) - 0.6;
  features[at + 13] = health / 40 - 2;
  features[at + HUNGER] = Math.min(3, Math.max(0, 25 - reserve) / 15);
  features[at + 15] = (down === 0 ? 1 : 0) + (across === 0 ? 1 : 0);
  features[at + 16] = (down + across) / 3 - 1.7;
  features[at + SIZE] = (board.field(snake, LENGTH) * scale) / 12 - 1.5;
  features[at + 18] = board.field(snake, FOLDED) > 0 ? 1 : 0;
  features[at + 19] = tail >= 8 && (tail & 7) === snake ? 0.5 : -0.5;
}
