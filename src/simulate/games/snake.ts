import { cellCount } from "../../core/grid.js";
import { type Level, parseLevel } from "../../core/levels.js";
import { autopilot } from "../../snake/autopilot/index.js";
import { describeRules, parseRules, type Rules } from "../../snake/rules.js";
import { playOut } from "../../snake/trial.js";
import type { Outcomes, PlayerChoice, Simulator, Trial } from "../job.js";

export const simulator: Simulator<Rules, Level> = {
  unit: "length",
  usualPlayer: "normal",
  parseRules: (input: unknown): Rules => parseRules(input ?? "arcade"),
  parsePlayer: (input: PlayerChoice): Level => parseLevel(String(input)),
  // Speed makes no difference to a simulated game.
  describeRules: (rules: Rules): string => describeRules(rules).replace(`, speed ${rules.speed}`, ""),
  describePlayer: String,
  isSlow: (rules: Rules): boolean => cellCount(rules) > 30 * 30,

  trial(rules: Rules, level: Level, seed: number): Trial {
    const pilot = autopilot(level);
    return (first: number, count: number): Outcomes => {
      const games = Array.from({ length: count }, (_, game) => playOut(rules, pilot, seed, first + game));
      return {
        scores: Int32Array.from(games, ({ length }) => length),
        wins: games.map(({ ending }) => Number(ending === "full")),
        steps: games.map(({ steps }) => steps),
        winningSteps: games.map(({ ending, steps }) => (ending === "full" ? steps : NaN)),
      };
    };
  },
};
