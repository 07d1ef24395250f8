import type { Direction } from "../../src/core/grid.js";
import type { Level } from "../../src/core/levels.js";
import { randomStream } from "../../src/core/random.js";
import { autopilot } from "../../src/snake/autopilot/index.js";
import { playOut, type Trial } from "../../src/snake/autopilot/trial.js";
import { settleAll } from "../../src/snake/rules/chance.js";
import { Field } from "../../src/snake/rules/field.js";
import { parseRules, type Rules } from "../../src/snake/rules/rules.js";
import type { Autopilot, Pilot, SnakeView } from "../../src/snake/rules/view.js";
import { milliseconds, report } from "../measure.js";

/** The pilot was tuned on other seeds. */
const SEED = 2027;

export function run(): void {
  for (const [side, games, peerSteps] of [
    [10, 300, "969"],
    [20, 30, "10,865"],
    [30, 10, "45,665"],
  ] as const) {
    const before = process.cpuUsage();
    const trials = play(openBoard(side), autopilot("expert"), games);
    const { user, system } = process.cpuUsage(before);
    report(
      `expert, ${side}×${side}, mean of ${games} games`,
      mean(trials, "steps"),
      "steps",
      `best peer ${peerSteps}`,
    );
    report("  CPU a game", (user + system) / 1000 / games, "ms");
  }
  reportMoves("100×100, a whole game", openBoard(100), Infinity);
  reportMoves("99×99, 500 meals", openBoard(99), 500);
  reportMoves("200×200, 500 meals", openBoard(200), 500);
  reportMoves("100×100 with walls, 500 meals", walledBoard(100), 500);
  reportTakeOver(10, 30, 200);
  reportTakeOver(20, 80, 50);
}

function openBoard(side: number): Rules {
  return parseRules({ rows: side, columns: side, tail: "kills", start: "random" });
}

/** Pillars on rows and columns that are odd and even by turns, so that 2×2 blocks do not fit between them. */
function walledBoard(side: number): Rules {
  const mark = (row: number, column: number): string => (row % 9 > 5 && column % 7 > 4 ? "#" : ".");
  const indexes = Array.from({ length: side }, (_, index) => index);
  return parseRules({ walls: indexes.map((row) => indexes.map((column) => mark(row, column)).join("")) });
}

function play(rules: Rules, pilot: Autopilot, games: number): Trial[] {
  return Array.from({ length: games }, (_, index) => playOut(rules, pilot, SEED, index));
}

function mean(trials: readonly Trial[], key: "length" | "steps"): number {
  return trials.reduce((sum, trial) => sum + trial[key], 0) / trials.length;
}

function reportMoves(what: string, rules: Rules, meals: number): void {
  const field = new Field(rules);
  const random = randomStream(SEED, "snake");
  settleAll(field, random);
  const started = performance.now();
  const pilot = autopilot("expert")(field);
  const setUp = performance.now() - started;
  let slowest = 0;
  let total = 0;
  while (field.ending === undefined && field.meals < meals) {
    const time = milliseconds(() => field.step(pilot.move()));
    slowest = Math.max(slowest, time);
    total += time;
    settleAll(field, random);
  }
  report(`slowest move, ${what}`, slowest, "ms", "a tick is 125");
  report("  laying the streets, once", setUp, "ms");
  report("  a meal", total / field.meals, "ms");
}

/** `normal` stands in for a person. These figures do not depend on the machine. */
function reportTakeOver(side: number, length: number, games: number): void {
  for (const level of ["normal", "expert"] as const) {
    const trials = play(openBoard(side), handOver(length, level), games).filter(
      (trial) => trial.length >= length,
    );
    const filled = trials.filter(({ ending }) => ending === "full").length;
    const what = `${level} takes over at length ${length}, ${side}×${side}`;
    report(what, mean(trials, "length"), "long", `filled ${filled} of ${trials.length}`);
  }
}

function handOver(length: number, level: Level): Autopilot {
  return (view: SnakeView): Pilot => {
    const first = autopilot("normal")(view);
    let second: Pilot | undefined;
    return {
      move(): Direction {
        if (view.length >= length) second ??= autopilot(level)(view);
        return (second ?? first).move();
      },
    };
  };
}
