import { DIRECTIONS, type Direction } from "../../core/grid.js";
import type { Position } from "../rules/position.js";
import { Board } from "./board.js";
import { judgeOf } from "./index.js";
import { CERTAIN, Search } from "./search.js";

const WORK = 20_000;
const MOST_TURNS_BACK = 40;

export interface Rescue {
  readonly turn: number;
  readonly move: Direction;
  readonly played: Direction;
}

/**
 * The last turn of a round on which a snake that went out had a move, other than the one it made, that the search
 * cannot make it lose from. `history` holds the round's positions by turn.
 */
export function findRescue(history: readonly Position[], seat: number): Rescue | undefined {
  const end = history.findIndex(({ snakes }) => snakes[seat].out);
  for (let turn = end - 1; turn >= Math.max(0, end - MOST_TURNS_BACK); turn--) {
    const played = history[turn + 1].snakes[seat].heading;
    const board = new Board(history[turn], seat);
    const others = board.openings(0) & ~(1 << DIRECTIONS.indexOf(played));
    if (others === 0) continue;
    const { move, score } = new Search(board, judgeOf(board), { work: WORK, drawLoses: true }).best(others);
    if (score > -CERTAIN) return { turn, move: DIRECTIONS[move], played };
  }
  return undefined;
}
