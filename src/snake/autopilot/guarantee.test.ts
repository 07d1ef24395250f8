import { describe, expect, test } from "vitest";
import { DIRECTIONS } from "../../core/grid.js";
import { randomStream } from "../../core/random.js";
import { Field } from "../rules/field.js";
import { TAIL_RULES } from "../rules/limits.js";
import { parseRules } from "../rules/rules.js";
import { directionTo, EMPTY, gapBetween, neighbour } from "../rules/terrain.js";
import { bodyOf } from "../rules/view.js";
import { Atlas } from "./atlas.js";
import { Escapes } from "./escapes.js";
import { autopilot } from "./index.js";
import { Invariant } from "./invariant.js";
import { Planner } from "./planner.js";
import { Roadworks } from "./roadworks.js";
import { isStreet } from "./streets.js";
import { tourToFood } from "./tour.js";
import { Trail } from "./trail.js";
import { starvationLimit } from "./trial.js";

/** A board on which any snake, given head first, can be set down. */
function boardOf(input) {
  const rules = parseRules({ tail: "kills", ...input });
  const atlas = new Atlas(new Field(rules));
  const streets = new Roadworks(rules, atlas).lay();
  const trail = new Trail(atlas);
  const invariant = new Invariant(streets, trail);
  return {
    rules,
    streets,
    trail,
    invariant,
    escapes: new Escapes(streets, invariant, trail),
    cells: atlas.open,
    place: (body) => trail.copy({ rules, length: body.length, bodyCell: (index) => body[index] }),
    freeOf: (body) => atlas.open.filter((cell) => !body.includes(cell)),
    /** The snake after those steps, or undefined if they kill it. */
    walk(start, steps, food) {
      const body = [...start];
      for (const cell of steps) {
        const mayFollowTail = rules.tail === "safe" && body.length > 2 && cell === body.at(-1);
        if ((body.includes(cell) && !mayFollowTail) || !directionTo(rules, body[0], cell)) return undefined;
        body.unshift(cell);
        if (cell !== food) body.pop();
      }
      return body;
    },
  };
}

function* snakesOf(board, longest, allows, body = []) {
  if (body.length > 0) yield body;
  if (body.length === longest) return;
  const nexts = body.length > 0 ? DIRECTIONS.map((way) => neighbour(board.rules, body[0], way)) : board.cells;
  for (const next of nexts) {
    if (next >= 0 && !body.includes(next) && (body.length === 0 || allows(body[0], next))) {
      yield* snakesOf(board, longest, allows, [next, ...body]);
    }
  }
}

test.each([
  { rows: 4, columns: 4 },
  { rows: 5, columns: 4 },
  { rows: 4, columns: 6 },
  { rows: 6, columns: 5 },
  { rows: 4, columns: 4, wrap: true },
  { rows: 4, columns: 5, wrap: true },
  { walls: [".....", ".....", "..#..", ".....", "....."] },
])("every snake that passes the invariant's test fills %j by tours, whatever food follows", (input) => {
  const board = boardOf(input);
  const verdicts = new Map();
  const alwaysFills = (body) => {
    const key = String(body);
    const survives = (food) => {
      board.place(body);
      const tour = tourToFood(board.streets, board.trail, food);
      const fed = board.walk(body, tour, food);
      return tour.length < 3 * board.cells.length && fed?.[0] === food && alwaysFills(fed);
    };
    if (!verdicts.has(key)) verdicts.set(key, board.freeOf(body).every(survives));
    return verdicts.get(key);
  };
  const snakes = [...snakesOf(board, Infinity, (from, to) => isStreet(board.streets, from, to))];
  const passing = [];
  const failing = [];
  for (const body of snakes) {
    board.place(body);
    (board.invariant.holds() ? passing : failing).push(body);
  }
  expect(passing.length).toBeGreaterThan(snakes.length / 3);
  expect(passing.filter((body) => !alwaysFills(body))).toEqual([]);
  expect(failing.some((body) => !alwaysFills(body))).toBe(true);
});

test("every start has an escape, wherever the first food falls", () => {
  const stuck = [];
  for (const [wrap, tail] of [false, true].flatMap((wrap) => TAIL_RULES.map((tail) => [wrap, tail]))) {
    for (const [rows, columns] of [4, 5, 6, 7].flatMap((side) =>
      [4, 5, 6, 7].map((other) => [side, other]),
    )) {
      if ((rows * columns) % 2 === 1) continue;
      const board = boardOf({ rows, columns, wrap, tail });
      const starts = board.cells.map((cell) => [Math.floor(cell / columns), cell % columns]);
      for (const start of [...starts, "roomy", "handout"]) {
        const body = bodyOf(new Field({ ...board.rules, start }));
        for (const food of board.freeOf(body)) {
          board.place(body);
          const way = board.escapes.avoiding(food);
          if (!way || way.includes(food) || !board.walk(body, way))
            stuck.push([rows, columns, wrap, start, food]);
        }
      }
    }
  }
  expect(stuck).toEqual([]);
});

test("a short snake off the streets keeps an escape for every cell where food may fall", () => {
  const board = boardOf({ rows: 4, columns: 6 });
  const faults = [];
  let covered = 0;
  for (const body of snakesOf(board, 6, () => true)) {
    board.place(body);
    const escapes = board.escapes.forAnyFood();
    for (const food of escapes ? board.freeOf(body) : []) {
      covered++;
      const missing = escapes.find((way) => !way.includes(food));
      const isSound = (way) => {
        const after = board.walk(board.walk(body, way.slice(0, 1), food), way.slice(1));
        if (after) board.place(after);
        return after && board.invariant.holds() && (missing || way[0] === food);
      };
      if (!(missing ? [missing] : escapes).every(isSound)) faults.push([body, food]);
    }
  }
  expect(covered).toBeGreaterThan(10_000);
  expect(faults).toEqual([]);
});

describe("against food placed on purpose", () => {
  const distance = (field, from, to) => gapBetween(field.rules, from, to).reduce((a, b) => a + b);
  const freeSides = (field, cell) =>
    DIRECTIONS.filter((way) => field.contentAt(neighbour(field.rules, cell, way)) === EMPTY).length;
  /** The food goes where this is least. */
  const SPITES = {
    "in the snake's mouth": (field, cell) => distance(field, field.head, cell),
    "behind the tail": (field, cell) => distance(field, field.bodyCell(field.length - 1), cell),
    "in the tightest corner": freeSides,
    "far off": (field, cell) => -distance(field, field.head, cell),
    "far off, then in its mouth for a run": (field, cell) =>
      distance(field, field.head, cell) * (field.meals % 9 === 0 ? -1 : 1),
  };
  const PILOTS = {
    expert: autopilot("expert"),
    hard: autopilot("hard"),
    "a planner whose search mostly fails": (view) => new Planner(view, { rounds: 1, draftsPerRound: 1 }),
  };
  const BOARDS = [
    { rows: 4, columns: 4 },
    { rows: 4, columns: 9 },
    { rows: 7, columns: 6 },
    { rows: 8, columns: 8 },
    { rows: 6, columns: 6, wrap: true },
    { rows: 5, columns: 8, wrap: true },
    { rows: 5, columns: 5, wrap: true },
  ];

  test.each(Object.keys(PILOTS))("%s fills every board and never starves", (name) => {
    const random = randomStream(1, name);
    for (const board of BOARDS) {
      for (const [spite, badness] of Object.entries(SPITES)) {
        for (const start of ["random", "roomy", "handout"]) {
          const field = new Field(parseRules({ ...board, start, tail: random.pick(["safe", "kills"]) }));
          const cells = Array.from({ length: board.rows * board.columns }, (_, cell) => cell);
          if (field.owes === "start") field.settle("start", random.pick(cells));
          let pilot = null;
          while (field.ending === undefined) {
            const free = random.shuffle(cells.filter((cell) => field.contentAt(cell) === EMPTY));
            field.settle("food", free.sort((a, b) => badness(field, a) - badness(field, b))[0]);
            pilot ??= PILOTS[name](field);
            const starvesAt = field.steps + starvationLimit(field.rules);
            while (!field.owes && !field.ending && field.steps < starvesAt) field.step(pilot.move());
            if (field.steps === starvesAt) break;
          }
          expect(field.ending, JSON.stringify([board, start, spite])).toBe("full");
        }
      }
    }
  });
});
