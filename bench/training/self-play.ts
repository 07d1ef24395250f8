import { parseArgs } from "node:util";
import { randomStream } from "../../src/core/random.js";
import { Session } from "../../src/core/session.js";
import { versusGame } from "../../src/versus/rules/game.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    resume: { type: "boolean", default: false },
    standard: { type: "string", default: "17" },
    seed: { type: "string", default: "1" },
    work: { type: "string", default: "60" },
    rate: { type: "string", default: "0.002" },
  },
});

export const GENERATIONS = Number(positionals[0] ?? 30);
/** Whether to start from the present weights, and not from random ones. */
export const RESUME = values.resume;
/** The budget of each search. */
export const WORK = Number(values.work);
/** How many games of `standard` a crowd plays for each of `royale`, `wrapped` and `party`. */
export const STANDARD_GAMES = Number(values.standard);
export const random = randomStream(Number(values.seed), "training");

export function learningRate(generation: number): number {
  return Number(values.rate) * (1.05 - generation / GENERATIONS);
}

export function startGame(rules: string, snakes: number) {
  const seats = Array.from({ length: snakes }, (_, seat) => ({ name: `${seat}`, controller: "bot" }));
  const setup = versusGame.parseSetup({ rules, seats });
  return Session.start(versusGame, setup, { seed: random.word(), started: "" });
}
