/**
 * Makes src/versus/players/crowd-weights.ts by self-play. In each generation one small tree search a turn moves all
 * the snakes, until two are left. One network then learns their chances, and the other the moves that were tried.
 */
import { DIRECTIONS } from "../../src/core/grid.js";
import { Board } from "../../src/versus/players/board.js";
import { CROWD, MOVES } from "../../src/versus/players/crowd-weights.js";
import { DUEL } from "../../src/versus/players/duel-weights.js";
import { describeAll, FEATURES } from "../../src/versus/players/features.js";
import { describeMoves, MOVE_FEATURES } from "../../src/versus/players/move-features.js";
import { explore } from "../../src/versus/players/tree.js";
import { turnOf } from "../../src/versus/rules/match.js";
import { Learner, writeWeights } from "./learner.js";
import { GENERATIONS, learningRate, RESUME, random, STANDARD_GAMES, startGame, WORK } from "./self-play.js";

const TURNS = 10_000;
/** How much of a position's target comes from what followed, and not from its own search, as in TD(λ). */
const LAMBDA = 0.93;
const LONGEST_GAME = 400;
const TABLES = [
  ...Array(STANDARD_GAMES).fill(["standard", 4]),
  ["royale", 4],
  ["wrapped", 6],
  ["party", 5],
] as (readonly [rules: string, snakes: number])[];

const crowd = new Learner(random, FEATURES, 120_000, RESUME ? CROWD : undefined);
const moves = new Learner(random, MOVE_FEATURES, 120_000, RESUME ? MOVES : undefined);
const networks = { duel: DUEL, crowd: crowd.weights, moves: moves.weights };

for (let generation = 0; generation < GENERATIONS; generation++) {
  let games = 0;
  for (let turns = 0; turns < TURNS; games++) turns += selfPlay(...random.pick(TABLES));
  const losses = [crowd, moves].map((learner) => learner.fit(60_000, learningRate(generation)).toFixed(4));
  console.log(`generation ${generation}: ${games} games, losses ${losses.join(" ")}`);
  writeWeights("src/versus/players/crowd-weights.ts", "bench/training/crowd.ts", {
    CROWD: crowd,
    MOVES: moves,
  });
}

/** Returns the game's length. */
function selfPlay(rules: string, snakes: number): number {
  const session = startGame(rules, snakes);
  const match = session.state;
  const turns: { seats: number[]; features: Float64Array[]; chances: number[] }[] = [];
  let targets: number[] = Array(snakes).fill(0);
  while (!match.isRoundOver) {
    // The first snake loses ties for territory, so they take turns at being it.
    const first = random.pick(match.alive);
    const seats = [first, ...match.alive.filter((seat) => seat !== first)];
    const board = new Board(match.position, first);
    const { chances, tries } = explore(board, networks, WORK);
    if (seats.length === 2 || turns.length === LONGEST_GAME) {
      targets = targets.map((_, seat) => chances[seats.indexOf(seat)] ?? 0);
      break;
    }
    const features = seats.map(() => new Float64Array(FEATURES));
    describeAll(board, features);
    turns.push({ seats, features, chances });
    const chosen = seats.map((_, snake) => studyMove(board, snake, tries.slice(4 * snake, 4 * snake + 4)));
    session.play(turnOf(targets.map((_, seat) => DIRECTIONS[chosen[seats.indexOf(seat)]])));
  }
  if (match.alive.length === 1) targets[match.alive[0]] = 1;
  for (const { seats, features, chances } of turns.toReversed()) {
    targets = targets.map(
      (later, seat) => LAMBDA * later + (1 - LAMBDA) * (chances[seats.indexOf(seat)] ?? 0),
    );
    const total = targets.reduce((sum, target) => sum + target);
    if (total > 0)
      crowd.add(seats.map((seat, snake) => ({ features: features[snake], chance: targets[seat] / total })));
  }
  return turns.length;
}

/** Makes a lesson of a snake's tries, and draws its move from among the most tried. */
function studyMove(board: Board, snake: number, tries: number[]): number {
  const open = board.openings(snake);
  const choices = [0, 1, 2, 3].filter((move) => (open >> move) & 1);
  if (choices.length < 2) return choices[0] ?? 0;
  const features = tries.map(() => new Float64Array(MOVE_FEATURES));
  describeMoves(board, snake, open, features);
  const total = tries.reduce((sum, count) => sum + count);
  moves.add(choices.map((move) => ({ features: features[move], chance: tries[move] / total })));
  const draws = tries.map((count) => count * (1 + 0.5 * random.fraction()));
  return draws.indexOf(Math.max(...draws));
}
