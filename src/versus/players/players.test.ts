import fc from "fast-check";
import { expect, test } from "vitest";
import { DIRECTIONS } from "../../core/grid.js";
import { RULE_NAMES } from "../rules/limits.js";
import { advance, survivors } from "../rules/position.js";
import { playRound, positionOf } from "../testing.js";
import { Board, LAYOUT } from "./board.js";
import { chooseMove, NETWORKS } from "./index.js";
import { findRescue } from "./rescue.js";
import { explore } from "./tree.js";

const { HEAD, LENGTH, HEALTH } = LAYOUT;

test("the search's board plays as the engine does, and takes it all back", () => {
  const starts = RULE_NAMES.flatMap(
    (name, seed) =>
      playRound({ name, rows: 7, columns: 7, minimumFood: 6, shrinkEvery: 4 }, Array(5).fill("normal"), seed)
        .state.history,
  ).filter(({ snakes }) => !snakes[0].out);
  const turns = fc.array(fc.array(fc.nat(39), { minLength: 5, maxLength: 5 }), {
    maxLength: 25,
    size: "max",
  });
  const property = fc.property(fc.constantFrom(...starts), turns, (start, choices) => {
    const board = new Board(start, 0);
    const seats = survivors(start);
    const agreesWith = ({ snakes, food }) => {
      const living = seats.map((seat) => snakes[seat]).map((snake) => (snake.out ? undefined : snake));
      const shown = (snake) => [HEALTH, HEAD, LENGTH].map((field) => board.field(snake, field));
      const cells = (marks) => [...Array(49).keys()].filter((cell) => marks[cell] !== 0);
      const sorted = (list) => [...new Set(list)].sort((a, b) => a - b);
      expect([
        seats.map((_, snake) => board.field(snake, HEALTH) && shown(snake)),
        cells(board.blocked),
        cells(board.hasFood),
      ]).toEqual([
        living.map((snake) => (snake ? [snake.health, snake.body[0], snake.body.length] : 0)),
        sorted(living.flatMap((snake) => snake?.body ?? [])),
        sorted(food),
      ]);
    };
    const history = [start];
    for (const choice of choices) {
      // Mostly moves that are open, so that the snakes live long enough to meet.
      const moves = seats.map((_, snake) => {
        const open = [0, 1, 2, 3].filter((move) => choice[snake] < 4 || (board.openings(snake) >> move) & 1);
        return open[choice[snake] % open.length] ?? 0;
      });
      board.play(moves.reduce((all, move, snake) => all | (move << (2 * snake)), 0));
      history.push(
        advance(
          history.at(-1),
          start.snakes.map((_, seat) => DIRECTIONS[moves[seats.indexOf(seat)]]),
        ),
      );
      agreesWith(history.at(-1));
    }
    for (const position of history.slice(0, -1).reverse()) {
      board.takeBack();
      agreesWith(position);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["normal", "easy"],
  ["hard", "normal"],
  ["expert", "hard"],
])("%s beats %s", (better, worse) => {
  const winners = Array.from(
    { length: 12 },
    (_, seed) => playRound({ rows: 7, columns: 7 }, [better, worse], seed, 150).state.winner,
  );
  const count = (seat) => winners.filter((winner) => winner === seat).length;
  expect(count(0)).toBeGreaterThanOrEqual(2 * count(1) + 2);
});

test("expert outlasts two hard snakes far more often than its share", () => {
  const rounds = Array.from({ length: 12 }, (_, seed) =>
    playRound({ rows: 7, columns: 7 }, ["expert", "hard", "hard"], seed, 100),
  );
  expect(rounds.filter(({ state }) => state.winner === 0).length).toBeGreaterThanOrEqual(7);
});

test("in a crowd, a snake that is shut in has no chance, and the others share all of it", () => {
  const shutIn = [0, 1, 11, 10, 20, 21];
  const position = positionOf([[55, 56, 57], shutIn, [88, 87, 86]]);
  const { chances } = explore(new Board(position, 0), NETWORKS, 200);
  expect(chances[1]).toBeLessThan(0.01);
  expect(chances[0] + chances[2]).toBeCloseTo(1, 1);
});

test.each([
  [1, "right"],
  [50, "down"],
])("in a crowd, with health %i and food beside a longer head, expert goes %s", (health, move) => {
  const position = positionOf([{ body: [34, 33, 32], health }, [25, 15, 5, 6], [88, 87, 86]], { food: [35] });
  expect(chooseMove({ position, seat: 0, level: "expert", seed: 1 })).toBe(move);
});

test("expert passes food by to shut a rival in against the wall", () => {
  const position = positionOf(
    [
      [16, 15, 14, 13, 12, 11],
      [5, 4, 3, 2, 1, 0, 10, 20],
    ],
    { food: [26] },
  );
  let now = position;
  while (survivors(now).length === 2 && now.turn < 30)
    now = advance(
      now,
      [0, 1].map((seat) => chooseMove({ position: now, seat, level: "expert", seed: 1 })),
    );
  expect(survivors(now)).toEqual([0]);
});

test("with no time at all, expert still avoids a longer head", () => {
  const position = positionOf(
    [
      [34, 33, 32],
      [25, 15, 5, 6],
    ],
    { food: [35] },
  );
  expect(chooseMove({ position, seat: 0, level: "expert", seed: 1, work: Infinity }, () => true)).toBe(
    "down",
  );
});

test("a review goes back past the turns on which all was lost", () => {
  // The first snake turns into a corridor between the wall and its rival's slow tail.
  const doomed = [
    positionOf([
      [5, 4, 3],
      [56, 46, 36, 26, 16, 17, 18, 19, 19, 19, 19, 19, 19, 19],
    ]),
  ];
  for (const own of ["right", "right", "right", "right", "down"])
    doomed.push(advance(doomed.at(-1), [own, doomed.length < 4 ? "down" : "left"]));
  expect(findRescue(doomed, 0)).toEqual({ turn: 0, move: "down", played: "right" });
});
