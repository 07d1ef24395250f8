/**
 * Makes src/versus/players/duel-weights.ts by self-play. Each generation plays some duels with a small search, and
 * then fits the network to the latest positions.
 */
import { DIRECTIONS } from "../../src/core/grid.js";
import { Board } from "../../src/versus/players/board.js";
import { DUEL } from "../../src/versus/players/duel-weights.js";
import { byFormula, byNetwork, type Evaluate, SCALE } from "../../src/versus/players/evaluate.js";
import { describe, FEATURES } from "../../src/versus/players/features.js";
import { CERTAIN, Search } from "../../src/versus/players/search.js";
import { turnOf } from "../../src/versus/rules/match.js";
import { Learner, writeWeights } from "./learner.js";
import { GENERATIONS, learningRate, RESUME, random, startGame, WORK } from "./self-play.js";

const GAMES = 60;
/** How much of a position's target comes from what followed, and not from its own search, as in TD(λ). */
const LAMBDA = 0.85;
const EXPLORATION = 0.04;

interface Thought {
  readonly features: Float64Array;
  /** Its chance of winning, by the search. */
  readonly chance: number;
  readonly move: number;
  /** The move was not the best, so what follows says nothing about this turn. */
  readonly isRandom: boolean;
}

const duel = new Learner(random, FEATURES, 400_000, RESUME ? DUEL : undefined);

for (let generation = 0; generation < GENERATIONS; generation++) {
  const evaluate = generation < 2 && !RESUME ? byFormula : byNetwork(duel.weights);
  for (let game = 0; game < GAMES; game++) selfPlay(evaluate);
  console.log(`generation ${generation}: loss ${duel.fit(150_000, learningRate(generation)).toFixed(4)}`);
  writeWeights("src/versus/players/duel-weights.ts", "bench/training/duel.ts", { DUEL: duel });
}

function selfPlay(evaluate: Evaluate): void {
  const session = startGame("standard", 2);
  const match = session.state;
  const turns: Thought[][] = [];
  while (!match.isOver) {
    const thoughts = [0, 1].map((seat) => think(new Board(match.position, seat), evaluate));
    turns.push(thoughts);
    session.play(turnOf(thoughts.map(({ move }) => DIRECTIONS[move])));
  }
  let target = match.winner === undefined ? 0.5 : 1 - match.winner;
  for (const [first, second] of turns.toReversed()) {
    const kept = first.isRandom || second.isRandom ? 0 : LAMBDA;
    // Each snake's search expects the worst, so their chances add up to less than 1.
    target = kept * target + ((1 - kept) * first.chance) / (first.chance + second.chance);
    duel.add([{ features: first.features, chance: target }]);
    duel.add([{ features: second.features, chance: 1 - target }]);
  }
}

function think(board: Board, evaluate: Evaluate): Thought {
  const features = new Float64Array(FEATURES);
  describe(board, 0, features);
  const { move, score } = new Search(board, evaluate, { work: WORK }).best();
  const best = { features, chance: 1e-6 + 1 / (1 + Math.exp(-score / SCALE)), move, isRandom: false };
  const others = board.openings(0) & ~(1 << move);
  if (others === 0 || random.fraction() > EXPLORATION) return best;
  const other = new Search(board, evaluate, { work: 30 }).best(others);
  return other.score < -CERTAIN ? best : { ...best, move: other.move, isRandom: true };
}
