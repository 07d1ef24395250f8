import { computerPlayer } from "../../battleship/players/index.js";
import { parseRules, presetOf, type Rules, shipsOf } from "../../battleship/rules.js";
import { shotsToSink } from "../../battleship/trial.js";
import { cellCount } from "../../core/grid.js";
import { type Level, parseLevel } from "../../core/levels.js";
import { plural } from "../../core/text.js";
import type { Outcomes, PlayerChoice, Simulator, Trial } from "../job.js";

export const simulator: Simulator<Rules, Level> = {
  unit: "shots",
  usualPlayer: "normal",
  parseRules: (input: unknown): Rules => parseRules(input ?? "classic"),
  parsePlayer: (input: PlayerChoice): Level => parseLevel(String(input)),
  describeRules: (rules: Rules): string =>
    presetOf(rules) ?? `${rules.rows}×${rules.columns}, ${plural(shipsOf(rules).length, "ship")}`,
  describePlayer: String,

  isSlow: (rules: Rules, level: Level): boolean =>
    (level === "hard" || level === "expert") && (cellCount(rules) > 100 || shipsOf(rules).length > 5),

  trial(rules: Rules, level: Level, seed: number): Trial {
    const player = computerPlayer(level);
    const { shotLimit } = rules;
    return (first: number, count: number): Outcomes => {
      const scores = new Int32Array(count).map((_, game) => shotsToSink(rules, player, seed, first + game));
      if (shotLimit === null) return { scores };
      return { scores, wins: Array.from(scores, (shots) => Number(shots <= shotLimit)) };
    };
  },
};
