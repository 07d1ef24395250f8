import { expect, test } from "vitest";
import { randomStream } from "../../core/random.js";
import { Field } from "../rules/field.js";
import { withLevel } from "../rules/level.js";
import { builtInLevel, LEVEL_NAMES } from "../rules/levels.js";
import { parseRules } from "../rules/rules.js";
import { directionTo } from "../rules/terrain.js";
import { Atlas } from "./atlas.js";
import { autopilot } from "./index.js";
import { Invariant } from "./invariant.js";
import { Roadworks } from "./roadworks.js";
import { isPaved, isStreet } from "./streets.js";
import { Trail } from "./trail.js";
import { playOut } from "./trial.js";

function survey(input) {
  const rules = parseRules(input);
  const atlas = new Atlas(new Field(rules));
  const roadworks = new Roadworks(rules, atlas);
  return { rules, atlas, roadworks, streets: roadworks.lay() };
}

function unpavedCount(input) {
  const { atlas, streets } = survey(input);
  return atlas.open.length - streets.paved.length;
}

function randomWalls(random, rows, columns, share) {
  const mark = () => (random.fraction() < share ? "#" : ".");
  return Array.from({ length: rows }, () => Array.from({ length: columns }, mark).join(""));
}

/** One cycle through neighbouring cells, with junctions whose exits are neighbours of both twins. */
function expectSound({ rules, atlas }, { paved, next, twin }) {
  expect(new Set(paved).size).toBe(paved.length);
  const isSound = (cell, index) =>
    next[cell] === paved[(index + 1) % paved.length] &&
    directionTo(rules, cell, next[cell]) &&
    (twin[cell] === atlas.blocked ||
      (twin[twin[cell]] === cell && directionTo(rules, cell, next[twin[cell]])));
  expect(paved.filter((cell, index) => !atlas.open.includes(cell) || !isSound(cell, index))).toEqual([]);
}

/** By trying every path. */
function longestCycle({ open, beside, blocked }) {
  let longest = 0;
  const extend = (path) => {
    for (const next of beside.subarray(4 * path.at(-1), 4 * path.at(-1) + 4)) {
      if (next === path[0] && path.length > 2) longest = Math.max(longest, path.length);
      if (next !== blocked && next > path[0] && !path.includes(next)) extend([...path, next]);
    }
  };
  for (const cell of open) extend([cell]);
  return longest;
}

test("streets pave every open board, but for one cell where both sides are odd", () => {
  const sides = [4, 5, 6, 7, 8, 9, 10, 11, 24, 25];
  for (const [rows, columns] of sides.flatMap((side) => sides.map((other) => [side, other]))) {
    expect(unpavedCount({ rows, columns }), `${rows}×${columns}`).toBe((rows * columns) % 2);
    expect(unpavedCount({ rows, columns, wrap: true }), `${rows}×${columns}, wrapped`).toBeLessThanOrEqual(
      (rows * columns) % 2,
    );
  }
});

test("streets pave every built-in level but one", () => {
  const isWhole = (name) => unpavedCount(withLevel(parseRules({}), builtInLevel(name))) === 0;
  expect(LEVEL_NAMES.filter((name) => !isWhole(name))).toEqual(["rooms"]);
});

test("streets run round a wall through two gaps of one cell", () => {
  const walls = ["......", "......", ".####.", "......", "......"];
  expect(unpavedCount({ walls })).toBe(0);
});

test("among random walls the streets are nearly always along a longest cycle", () => {
  const random = randomStream(1, "walls");
  const shortfalls = Array.from({ length: 60 }, () => {
    const board = survey({ walls: randomWalls(random, 5, 5, 0.17) });
    expectSound(board, board.streets);
    return longestCycle(board.atlas) - board.streets.paved.length;
  });
  expect(shortfalls.filter((cells) => cells === 0).length).toBeGreaterThanOrEqual(57);
});

test("diverted streets take in the food and keep the body, and the invariant holds on them", () => {
  const random = randomStream(2, "walls");
  let diverted = 0;
  for (let index = 0; index < 60; index++) {
    const board = survey({ walls: randomWalls(random, 7, 9, 0.08), wrap: index % 3 === 0 });
    const { paved } = board.streets;
    const body = paved.slice(0, 1 + random.below(paved.length / 2));
    const trail = new Trail(board.atlas);
    trail.copy({ rules: board.rules, length: body.length, bodyCell: (fromHead) => body.at(-1 - fromHead) });
    for (const food of board.atlas.open.filter((cell) => !isPaved(board.streets, cell))) {
      const streets = board.roadworks.divert(board.streets, trail, food, paved.length - 2);
      if (!streets) continue;
      diverted++;
      expectSound(board, streets);
      expect(streets.paved).toContain(food);
      expect(streets.paved.length).toBeGreaterThanOrEqual(paved.length - 2);
      expect(body.slice(1).every((cell, before) => isStreet(streets, body[before], cell))).toBe(true);
      expect(new Invariant(streets, trail).holds()).toBe(true);
    }
  }
  expect(diverted).toBeGreaterThan(40);
});

test("among random walls, no game starves, and every board that is wholly paved is filled", () => {
  const random = randomStream(3, "walls");
  let whole = 0;
  for (let index = 0; index < 80; index++) {
    const walls = randomWalls(random, 4 + random.below(4), 4 + random.below(5), 0.3 * random.fraction() ** 2);
    const input = { walls, wrap: index % 4 === 0, tail: random.pick(["safe", "kills"]) };
    const { rules, atlas, streets } = survey(input);
    const { ending } = playOut(rules, autopilot(random.pick(["hard", "expert"])), 3, index);
    const isWhole = streets.paved.length === atlas.open.length;
    whole += Number(isWhole);
    expect(isWhole ? ["full"] : ["full", "dead"], JSON.stringify(input)).toContain(ending);
  }
  expect(whole).toBeGreaterThan(20);
});
