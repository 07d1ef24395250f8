import { expect, test } from "vitest";
import { LEVELS } from "../../core/levels.js";
import { Field } from "../rules/field.js";
import { withLevel } from "../rules/level.js";
import { builtInLevel } from "../rules/levels.js";
import { parseRules } from "../rules/rules.js";
import { Snake } from "../rules/snake.js";
import { autopilot } from "./index.js";
import { Planner } from "./planner.js";
import { playOut } from "./trial.js";

const play = (rules, pilot, games) =>
  Array.from({ length: games }, (_, index) => playOut(parseRules(rules), pilot, 7, index));
const mean = (trials, key) => trials.reduce((sum, trial) => sum + trial[key], 0) / trials.length;
const endings = (trials) => [...new Set(trials.map(({ ending }) => ending))].sort();

test("each level beats the one below, and expert fills 10×10 in fewer steps than any peer's 969", () => {
  const rules = { style: "classroom", start: "random" };
  const [easy, normal, hard, expert] = LEVELS.map((level) => play(rules, autopilot(level), 30));
  expect(mean(normal, "length")).toBeGreaterThan(1.4 * mean(easy, "length"));
  expect(mean(normal, "length")).toBeLessThan(60);
  expect(endings([...hard, ...expert])).toEqual(["full"]);
  expect(mean(expert, "steps")).toBeLessThan(Math.min(920, 0.95 * mean(hard, "steps")));
});

test("expert fills a walled level", () => {
  const rules = withLevel(parseRules({}), builtInLevel("spiral"));
  expect(endings(play(rules, autopilot("expert"), 1))).toEqual(["full"]);
});

test.each([
  ["two odd sides", { rows: 7, columns: 7 }, 1.5],
  [
    "ragged walls",
    { walls: ["........", "..#.....", "..#..#..", ".....#..", ".##.....", "........", "........"] },
    1.5,
  ],
  ["traps", { rows: 8, columns: 8, traps: true }, 1.05],
])("with %s, expert outgrows the flood-fill player and never circles for ever", (_, rules, factor) => {
  const [normal, expert] = ["normal", "expert"].map((level) => play(rules, autopilot(level), 30));
  expect(mean(expert, "length")).toBeGreaterThan(factor * mean(normal, "length"));
  expect(endings(expert)).not.toContain("starved");
});

test("expert fills a board with two odd sides, where the last cell is on no cycle", () => {
  expect(endings(play({ rows: 7, columns: 9 }, autopilot("expert"), 20))).toEqual(["full"]);
});

test("on a board that no snake can fill, expert comes close to the longest there can be", () => {
  // There are 26 cells of one colour and 31 of the other, so no snake is longer than 53.
  const walls = ["#.......#", ".........", "..#...#..", ".........", ".........", ".........", "#.......#"];
  expect(mean(play({ walls }, autopilot("expert"), 10), "length")).toBeGreaterThan(50);
});

test.each(["hard", "expert"])("%s goes straight for food in a dead end, as no wait can save it", (level) => {
  const walls = [".......", ".......", ".......", ".......", "###.###", "###.###"];
  const field = new Field(parseRules({ walls, start: [1, 3] }));
  field.settle("food", 5 * 7 + 3);
  const pilot = autopilot(level)(field);
  while (field.meals === 0) field.step(pilot.move());
  expect(field.steps).toBe(4);
});

test("with two free cells left on a board it cannot always fill, expert ends the game", () => {
  const trials = play({ rows: 5, columns: 5, tail: "kills" }, autopilot("expert"), 60);
  expect(trials.filter(({ length }) => length >= 23).length).toBeGreaterThan(50);
  expect(endings(trials)).toEqual(["dead", "full"]);
});

test("expert takes over a tangled snake and fills the board", () => {
  const takingOver = (view) => {
    let pilot = autopilot("normal")(view);
    return {
      move() {
        if (view.length === 22 && !(pilot instanceof Planner)) pilot = autopilot("expert")(view);
        return pilot.move();
      },
    };
  };
  const handedOver = play("classroom", takingOver, 30).filter(({ length }) => length >= 22);
  expect(handedOver.length).toBeGreaterThan(25);
  expect(endings(handedOver)).toEqual(["full"]);
});

test("the plan is where the snake then goes, and looking at it changes nothing", () => {
  const rules = { rows: 6, columns: 6, start: "random" };
  let longest = 0;
  const watched = (view) => {
    const pilot = autopilot("expert")(view);
    let expected = view.head;
    return {
      move() {
        expect(view.head).toBe(expected);
        const plan = pilot.plan();
        expected = plan[0];
        if (plan.at(-1) === view.food) longest = Math.max(longest, plan.length);
        return pilot.move();
      },
    };
  };
  expect(play(rules, watched, 3)).toEqual(play(rules, autopilot("expert"), 3));
  expect(longest).toBeGreaterThan(8);
});

test("expert follows food that is moved before it gets there", () => {
  const snake = new Snake({ rules: { rows: 8, columns: 8 }, seed: 3 });
  const pilot = autopilot("expert")(snake.view);
  for (let step = 1; step < 5000 && snake.ending === undefined; step++) {
    if (step % 23 === 0) snake.placeFood();
    snake.turn(pilot.move());
    snake.moveSnake();
  }
  expect(snake.ending).toBe("full");
});
