import { RumpusError } from "../../core/errors.js";
import { freshSeed, randomStream } from "../../core/random.js";
import { describeHabits } from "../habits/describe.js";
import { fleetBehind } from "../habits/lesson.js";
import { cunningLayout } from "../players/cunning.js";
import { computerPlayer } from "../players/index.js";
import { type Decision, decide, type Question } from "../players/turn.js";
import type { BattleshipLevel } from "../rules/limits.js";
import type { Layout } from "../rules/placements.js";
import type { Rules } from "../rules/rules.js";
import { suspects } from "../solver/impossible.js";
import { analyse } from "../solver/index.js";
import { reviewOf, reviewTurn } from "../solver/review.js";

/** The slow work that a front end gives to a worker, so that its screen stays alive. */
const TASKS = {
  decide: (level: BattleshipLevel, question: Question, seed: number): Decision =>
    decide(computerPlayer(level), question, seed),
  analyse,
  describeHabits,
  fleetBehind,
  hide: (rules: Rules): Layout => cunningLayout(rules, randomStream(freshSeed(), "hide")),
  reviewOf,
  reviewTurn,
  suspects,
};

export type Tasks = typeof TASKS;

export interface Request {
  readonly task: keyof Tasks;
  readonly args: readonly unknown[];
}

/** An error's class does not survive the trip from a worker, so an expected one travels as data. */
export type Reply = { readonly value: unknown } | { readonly refusal: { readonly message: string } };

export default function perform({ task, args }: Request): Reply {
  try {
    return { value: (TASKS[task] as (...given: readonly unknown[]) => unknown)(...args) };
  } catch (error) {
    if (error instanceof RumpusError) return { refusal: { ...error, message: error.message } };
    throw error;
  }
}
