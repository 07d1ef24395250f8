import { MAX_SIDE, MAX_SNAKES } from "../rules/limits.js";
import { type Board, LAYOUT } from "./board.js";

const { HEAD, TAIL, FOLDED, LENGTH, HEALTH, FIELDS } = LAYOUT;

/** What `divide` finds for each snake, at `FINDINGS * snake + finding`. */
const AREA = 0;
/** Its area after 1, 2, 4, 8 and 16 turns. */
const AREA_BY = 1;
/** The cells that it gets by waiting for a body to leave them. */
const FOLLOWED = 6;
/** The first turn on which it gets one of those, or 0. */
const FIRST_FOLLOWED = 7;
/** The turn on which it runs out of cells, or 0. */
const TRAPPED = 8;
/** The fewest cells that it ever has to spare. */
const SLACK = 9;
/** Where its newest cells begin and end in its queue. */
const FIRST = 10;
const LAST = 11;
const FINDINGS = 12;

const HORIZON = 32;
const MOST_CELLS = MAX_SIDE ** 2 + 1;

const findings = new Int32Array(FINDINGS * MAX_SNAKES);
/** For a cell that was reached, `8 * (turn + 1) + snake`. Less than 8 for any other. */
const reached = new Int16Array(MOST_CELLS);
/** From `MOST_CELLS * snake`: its head, and then its cells in the order that it reaches them. */
const queues = new Int16Array(MOST_CELLS * MAX_SNAKES);
const order = new Int32Array(MAX_SNAKES);
const ranks = new Int32Array(MAX_SNAKES);

export const TERRITORY = {
  AREA,
  AREA_BY,
  FOLLOWED,
  FIRST_FOLLOWED,
  TRAPPED,
  SLACK,
  FINDINGS,
  MOST_CELLS,
  findings,
  reached,
  queues,
};

/**
 * Gives each cell to the snake that can be there first, as the board will be by then. All spread one cell a turn,
 * the longer first, since it would win a meeting. On each turn every tail frees a cell too, which goes to a snake
 * that already holds a cell beside it. That takes waiting, and waiting takes room: a snake that holds fewer cells
 * than turns have passed is trapped, and gets no more.
 */
export function divide(board: Board): void {
  const { snakes, trails, at, count, alive, fronts, ply } = board;
  const { neighbours } = board.geometry;
  const tailsMove = !board.rules.constrict;
  reached.set(board.blocked);
  for (let snake = 0, placed = 0; snake < count; snake++) {
    const own = at + FIELDS * snake;
    if (snakes[own + HEALTH] === 0) continue;
    let place = placed++;
    for (; place > 0 && snakes[at + FIELDS * order[place - 1] + LENGTH] <= snakes[own + LENGTH]; place--)
      order[place] = order[place - 1];
    order[place] = snake;
    const found = FINDINGS * snake;
    const queue = MOST_CELLS * snake;
    queues[queue] = snakes[own + HEAD];
    findings[found + FOLLOWED] = findings[found + FIRST_FOLLOWED] = findings[found + TRAPPED] = 0;
    findings[found + SLACK] = HORIZON;
    findings[found + FIRST] = queue;
    findings[found + LAST] = queue + 1;
    findings[found + AREA] = 0;
  }
  for (let place = 0; place < alive; place++) ranks[order[place]] = place;

  for (let turn = 1, milestone = 0; turn <= HORIZON; turn++) {
    const stamp = 8 * (turn + 1);
    let isChanging = milestone < 5;
    for (let place = 0; tailsMove && place < alive; place++) {
      const snake = order[place];
      const own = at + FIELDS * snake;
      if (turn > snakes[own + LENGTH]) continue;
      isChanging = true;
      const part = snakes[own + TAIL] + turn - 1 - snakes[own + FOLDED];
      if (turn <= snakes[own + FOLDED] || part > fronts[snake] + ply) continue;
      const cell = trails[part];
      let taker = -1;
      for (let side = 4 * cell; side < 4 * cell + 4; side++) {
        const mark = reached[neighbours[side]];
        if (mark < 8 || mark >= stamp || findings[FINDINGS * (mark & 7) + TRAPPED] > 0) continue;
        if (taker < 0 || ranks[mark & 7] < ranks[taker]) taker = mark & 7;
      }
      reached[cell] = taker < 0 ? 0 : stamp + taker;
      if (taker < 0) continue;
      const found = FINDINGS * taker;
      queues[findings[found + LAST]++] = cell;
      if (findings[found + FOLLOWED]++ === 0) findings[found + FIRST_FOLLOWED] = turn;
    }
    const isMilestone = turn === 1 << milestone && milestone < 5;
    for (let place = 0; place < alive; place++) {
      const snake = order[place];
      const found = FINDINGS * snake;
      const queue = MOST_CELLS * snake;
      const end = queue + 1 + findings[found + AREA];
      const mark = stamp + snake;
      let last = findings[found + LAST];
      for (let next = findings[found + FIRST]; next < end; next++) {
        const around = 4 * queues[next];
        last = claim(neighbours[around], mark, last);
        last = claim(neighbours[around + 1], mark, last);
        last = claim(neighbours[around + 2], mark, last);
        last = claim(neighbours[around + 3], mark, last);
      }
      const area = last - queue - 1;
      if (last > end) isChanging = true;
      findings[found + FIRST] = end;
      findings[found + LAST] = last;
      findings[found + AREA] = area;
      if (isMilestone) findings[found + AREA_BY + milestone] = area;
      if (turn > snakes[at + FIELDS * snake + LENGTH] && tailsMove) continue;
      if (area < turn && findings[found + TRAPPED] === 0) findings[found + TRAPPED] = turn;
      if (turn > 3 && area - turn < findings[found + SLACK]) findings[found + SLACK] = area - turn;
    }
    if (isMilestone) milestone++;
    if (!isChanging) return;
  }
}

/** Returns the queue's new end. */
function claim(cell: number, mark: number, last: number): number {
  if (reached[cell] !== 0) return last;
  reached[cell] = mark;
  queues[last] = cell;
  return last + 1;
}
