import { cellCount, DIRECTIONS, type Direction } from "../../core/grid.js";
import type { Level } from "../../core/levels.js";
import { randomStream } from "../../core/random.js";
import { MAX_SNAKES, MIN_SNAKES } from "../rules/limits.js";
import { type Position, survivors } from "../rules/position.js";
import { Board } from "./board.js";
import { CROWD, MOVES } from "./crowd-weights.js";
import { DUEL } from "./duel-weights.js";
import { byFormula, byNetwork, type Evaluate } from "./evaluate.js";
import { CERTAIN, Search } from "./search.js";
import { easyMove, normalMove } from "./simple.js";
import { explore } from "./tree.js";

/** Work is counted in turns tried on a board of this many cells; a larger board gets fewer. */
const USUAL_CELLS = 121;
const USUAL_WORK = 4000;
const HARD_WORK = 100;

/** A visit to the tree costs about as much as this many turns tried. */
const WORK_A_VISIT = 4;

export const NETWORKS = { duel: DUEL, crowd: CROWD, moves: MOVES };
const byDuelNetwork = byNetwork(DUEL);

/** The best judge for alpha-beta search from this board. */
export function judgeOf({ count, rules }: Board): Evaluate {
  return count === 2 && !rules.constrict ? byDuelNetwork : byFormula;
}

/** All that a built-in player needs. Plain data, so it can go to another thread. */
export interface Question {
  readonly position: Position;
  readonly seat: number;
  readonly level: Level;
  readonly seed: number;
  /** The most turns that `expert` may try out. */
  readonly work?: number;
}

/** The same question always gets the same move, unless `isOutOfTime` cuts the search short. */
export function chooseMove(question: Question, isOutOfTime?: () => boolean): Direction {
  const { position, seat, level, seed, work = USUAL_WORK } = question;
  const { length } = survivors(position);
  // Battlesnake also has games for one snake, and for sixteen.
  if (level === "easy" || level === "normal" || length < MIN_SNAKES || length > MAX_SNAKES) {
    const random = randomStream(seed, `snake ${seat}`, position.turn);
    return (level === "easy" ? easyMove : normalMove)(position, seat, random);
  }
  const board = new Board(position, seat);
  const open = board.openings(0);
  const hasChoice = (open & (open - 1)) !== 0;
  if (!hasChoice) return open === 0 ? position.snakes[seat].heading : DIRECTIONS[Math.log2(open)];
  const budget = { work: (work * USUAL_CELLS) / cellCount(position.rules), isOutOfTime };
  if (level === "expert" && length > 2 && !position.rules.constrict) {
    const tries = explore(board, NETWORKS, budget.work / WORK_A_VISIT, isOutOfTime).tries.slice(0, 4);
    return DIRECTIONS[tries.indexOf(Math.max(...tries))];
  }
  const search =
    level === "hard"
      ? new Search(board, byFormula, { work: HARD_WORK })
      : new Search(board, judgeOf(board), budget);
  const { move, score, turns } = search.best();
  return DIRECTIONS[score < -CERTAIN ? search.gamble(turns) : move];
}
