import { expect, test } from "vitest";
import { Session } from "./session.js";

/** Adds up numbers, refuses negative ones, and counts the moves that it is given. */
function tally() {
  const game = {
    name: "tally",
    applied: 0,
    start: () => ({ sum: 0 }),
    parseMove: (move) => move,
    result: () => undefined,
    apply(state, move) {
      if (move < 0) throw new Error("negative");
      game.applied++;
      state.sum += move;
    },
  };
  const session = Session.start(game, {}, { seed: 1, started: "" });
  for (const move of [1, 2, 3]) session.play(move);
  return { game, session };
}

test("moves that only add to a game are played without going over the earlier ones", () => {
  const { game, session } = tally();
  session.replace(3, [4, 5]);
  expect([session.moves, session.state.sum, game.applied]).toEqual([[1, 2, 3, 4, 5], 15, 5]);
  session.replace(1, [10]);
  expect([session.moves, session.state.sum]).toEqual([[1, 10], 11]);
});

test.each([1, 3])("an illegal move among those put at %i changes nothing", (from) => {
  const { session } = tally();
  expect(() => session.replace(from, [4, -1])).toThrow("negative");
  expect([session.moves, session.state.sum]).toEqual([[1, 2, 3], 6]);
});
