import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DIRECTIONS, STEPS } from "../../core/grid.js";
import { randomStream } from "../../core/random.js";
import { autopilot } from "../autopilot/index.js";
import { drawCell, settleAll } from "./chance.js";
import { Field } from "./field.js";
import { parseRules } from "./rules.js";
import { Snake } from "./snake.js";
import { EMPTY, gapBetween, NOWHERE, TRAP } from "./terrain.js";

const START = [
  [0, 5, 0, 0],
  [0, 4, 0, 0],
  [0, 3, 2, 0],
  [0, 0, 1, 0],
];
const corner = (snake) => snake.board.slice(0, 4).map((row) => row.slice(0, 4));

/** A field with food wherever the test says. */
function fieldWith(rules, ...foods) {
  const field = new Field(parseRules(rules));
  const go = (...directions) => {
    for (const direction of directions) {
      if (field.owes) field.settle("food", foods.shift());
      field.step(direction);
    }
  };
  return { field, go };
}

describe("classroom", () => {
  test("starts as the handout does, and starts again on death", () => {
    const snake = new Snake({ rules: "classroom", seed: 1 });
    expect([corner(snake), snake.headRow, snake.headCol]).toEqual([START, 0, 1]);
    snake.moveSnake();
    expect([snake.headRow, snake.headCol]).toEqual([0, 2]);
    snake.turn("left");
    snake.moveSnake();
    expect([corner(snake), snake.ending]).toEqual([START, undefined]);
  });

  test("agrees with a numbered board that counts down, move for move", () => {
    const turns = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 150 });
    const property = fc.property(fc.nat(), fc.boolean(), turns, (seed, traps, directions) => {
      const snake = new Snake({ rules: { style: "classroom", rows: 5, columns: 5, traps }, seed });
      const bodyOnly = (board) => board.map((row) => row.map((number) => Math.max(0, number)));
      const start = bodyOnly(snake.board);
      for (const direction of directions) {
        const { board, headRow, headCol, foodRow, foodCol } = snake;
        expect(board[foodRow][foodCol]).toBe(0);
        const [row, column] = [headRow + STEPS[direction][0], headCol + STEPS[direction][1]];
        const eats = row === foodRow && column === foodCol;
        const expected = bodyOnly(board.map((numbers) => numbers.map((number) => number - Number(!eats))));
        const survives = board[row]?.[column] === 0;
        if (survives) expected[row][column] = board[headRow][headCol] + Number(eats);
        snake.turn(direction);
        snake.moveSnake();
        expect(bodyOnly(snake.board)).toEqual(survives ? expected : start);
        expect(snake.board.flat().filter((number) => number === -1)).toHaveLength(
          traps ? 1 + snake.score : 0,
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("food falls uniformly on the free cells", () => {
    const snake = new Snake({ rules: "classroom", seed: 0 });
    const counts = new Map();
    for (let n = 0; n < 9500; n++) {
      snake.placeFood();
      const cell = 10 * snake.foodRow + snake.foodCol;
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    expect(counts.size).toBe(95);
    // The 99.9th percentile of chi-square with 94 degrees of freedom.
    expect([...counts.values()].reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(
      142.1,
    );
  });
});

describe("arcade", () => {
  const after = (keys, moves) => {
    const snake = new Snake({ seed: 1 });
    snake.turn("up");
    snake.moveSnake();
    const [row, column] = [snake.headRow, snake.headCol];
    for (const key of keys) snake.turn(key);
    for (let move = 0; move < moves; move++) snake.moveSnake();
    return [snake.headRow - row, snake.headCol - column, snake.ending];
  };

  test("two quick turns take two ticks", () =>
    expect(after(["right", "down"], 2)).toEqual([1, 1, undefined]));
  test("a held key does not queue", () =>
    expect(after(["up", "up", "up", "left"], 1)).toEqual([0, -1, undefined]));
  test("a reversing key is ignored", () => expect(after(["down"], 1)).toEqual([-1, 0, undefined]));
  test("death ends the game", () => expect(after([], 30)).toEqual([-9, 0, "dead"]));

  test("no trap appears within three cells of the head, across a wrapped edge either", () => {
    const field = new Field(parseRules({ rows: 9, columns: 9, traps: true, wrap: true }));
    const random = randomStream(1, "test");
    for (let n = 0; n < 300; n++)
      expect(Math.max(...gapBetween(field.rules, field.head, drawCell(field, random)))).toBe(4);
  });

  test("where no cell is far enough there is no trap", () => {
    expect(new Snake({ rules: { rows: 4, columns: 4, traps: true }, seed: 1 }).board.flat()).not.toContain(
      -1,
    );
  });
});

test.each([
  ["safe", undefined],
  ["kills", "dead"],
])("entering the tail's cell when it is %s", (tail, ending) => {
  const { field, go } = fieldWith({ tail, start: [0, 2] }, 3, 63);
  go("right", "down", "left", "up");
  expect(field.ending).toBe(ending);
});

test("edges wrap each way", () => {
  const { field, go } = fieldWith({ rows: 4, columns: 5, wrap: true, start: [0, 2] }, 7);
  const heads = ["up", "right", "right", "right", "down", "left"].map((direction) => {
    go(direction);
    return field.head;
  });
  expect(heads).toEqual([17, 18, 19, 15, 0, 4]);
});

test("eating the last free cell wins", () => {
  const { field, go } = fieldWith({ walls: ["....", "####", "....", "...."], start: [0, 0] }, 1, 2, 3);
  go("right", "right", "right");
  expect([field.ending, field.length, field.food]).toEqual(["full", 4, NOWHERE]);
});

test("food is never on a wall, a trap or the body, nor where they shut it in", () => {
  const walls = ["......", ".###..", ".#.#..", ".###..", "......", "......"];
  const property = fc.property(fc.nat(), fc.boolean(), (seed, wrap) => {
    const field = new Field(parseRules({ style: "classroom", walls, wrap, traps: true, start: "random" }));
    const random = randomStream(seed, "test");
    const around = (cell) =>
      Array.from({ length: 36 }, (_, other) => other).filter((other) => {
        const [rows, columns] = gapBetween(field.rules, cell, other);
        return rows + columns === 1;
      });
    settleAll(field, random);
    // Lays trap after trap, as meals would, until nothing is left.
    while (field.ending === undefined && field.freeCells > 1) {
      const reached = new Set([field.head]);
      for (const cell of reached)
        for (const next of around(cell)) if (field.contentAt(next) === EMPTY) reached.add(next);
      expect(reached.has(field.food) && field.contentAt(field.food) !== TRAP).toBe(true);
      expect(reached.size - 1).toBe(field.freeCells);
      field.owes = "trap";
      settleAll(field, random);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [{ rows: 3 }, "rows must be a whole number from 4 to 200, not 3"],
  [{ columns: 201 }, "columns must be a whole number from 4 to 200"],
  [{ start: [30, 0] }, "off the board"],
  [{ walls: ["....", "...", "....", "...."] }, "4 rows of 4 cells"],
  [{ style: "classroom", walls: [".#..", "....", "....", "...."] }, "would start on the wall at [0, 1]"],
])("the rules %j are refused", (rules, message) => {
  expect(() => parseRules(rules)).toThrow(message);
});

test("a snake of one cell may turn back, so an autopilot can steer the class from any start", () => {
  for (let seed = 0; seed < 20; seed++) {
    const snake = new Snake({ rules: { rows: 4, columns: 4, start: "random" }, seed });
    const pilot = autopilot("expert")(snake.view);
    while (!snake.ending) {
      const direction = pilot.move();
      snake.turn(direction);
      snake.moveSnake();
      expect(snake.view.heading).toBe(direction);
    }
    expect(snake.ending).toBe("full");
  }
});

test("the view is of the new game after a reset", () => {
  const snake = new Snake({ seed: 1 });
  snake.moveSnake();
  expect(snake.view.steps).toBe(1);
  snake.reset();
  expect(snake.view.steps).toBe(0);
});
