import { type Board, MAX_PLY } from "./board.js";
import { guessChances, guessMoves, type Networks } from "./intuition.js";

/** How far a snake strays from its best move so far, for the spread of its results. */
const CURIOSITY = 0.7;
/** Added to every open move's likelihood, so that none goes untried for ever. */
const DOUBT = 0.03;
const VISITS_BETWEEN_CHECKS = 16;
/** Each visit adds a position to the tree, so this bounds its memory however much time is given. */
const MOST_VISITS = 100_000;

/** A position in the tree. */
interface Node {
  visits: number;
  /** For each snake, the sum of its chances over the visits. */
  readonly totals: number[];
  choices: Choices | undefined;
}

/** The arrays hold a figure at `4 * snake + move`. */
interface Choices {
  readonly likelihoods: number[];
  readonly tries: number[];
  readonly totals: number[];
  /** By the moves that `Board.play` takes. */
  readonly children: Map<number, Node>;
}

export interface Outlook {
  /** Each snake's chance of winning. */
  readonly chances: number[];
  /** At `4 * snake + move`, how often it tried that move: most often the one that it should make. */
  readonly tries: number[];
}

/**
 * Monte Carlo tree search for a crowd, in which all choose at once and each plays for itself. A visit goes down
 * from the present position until it comes to a new one, whose chances it guesses and carries back. On the way
 * each snake picks its own move without seeing the others': the one that has done best for it there, plus a bonus
 * for a likely move that it has seldom tried (decoupled PUCT).
 */
export function explore(
  board: Board,
  networks: Networks,
  visits: number,
  isOutOfTime?: () => boolean,
): Outlook {
  const root = sprout(guessChances(board, networks));
  let made = 0;
  do {
    for (let count = 0; count < VISITS_BETWEEN_CHECKS; count++) visit(root, board, networks);
    made += VISITS_BETWEEN_CHECKS;
  } while (made < Math.min(visits, MOST_VISITS) && !isOutOfTime?.());
  return { chances: root.totals.map((total) => total / root.visits), tries: (root.choices as Choices).tries };
}

function sprout(chances: number[]): Node {
  return { visits: 1, totals: chances, choices: undefined };
}

/** Returns the chances that it came to. */
function visit(node: Node, board: Board, networks: Networks): number[] {
  if (board.alive < 2 || board.ply === MAX_PLY) return node.totals;
  node.choices ??= {
    likelihoods: guessMoves(board, networks),
    tries: new Array(4 * board.count).fill(0),
    totals: new Array(4 * board.count).fill(0),
    children: new Map(),
  };
  const { tries, totals, children } = node.choices;
  let moves = 0;
  for (let snake = 0; snake < board.count; snake++) moves |= pick(node, node.choices, snake) << (2 * snake);
  board.play(moves);
  const child = children.get(moves);
  const chances = child ? visit(child, board, networks) : guessChances(board, networks);
  if (!child) children.set(moves, sprout(chances));
  board.takeBack();
  node.visits++;
  for (let snake = 0; snake < board.count; snake++) {
    const at = 4 * snake + ((moves >> (2 * snake)) & 3);
    node.totals[snake] += chances[snake];
    totals[at] += chances[snake];
    tries[at]++;
  }
  return chances;
}

function pick(node: Node, { likelihoods, tries, totals }: Choices, snake: number): number {
  const chance = node.totals[snake] / node.visits;
  const bonus = CURIOSITY * Math.sqrt(node.visits * (chance * (1 - chance) + 1e-6));
  let best = 0;
  let bestWorth = -1;
  for (let move = 0, at = 4 * snake; move < 4; move++, at++) {
    if (likelihoods[at] === 0) continue;
    const mean = tries[at] > 0 ? totals[at] / tries[at] : chance;
    const worth = mean + (bonus * (likelihoods[at] + DOUBT)) / (1 + tries[at]);
    if (worth <= bestWorth) continue;
    best = move;
    bestWorth = worth;
  }
  return best;
}
