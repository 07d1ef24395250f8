import { Session } from "../../core/session.js";
import type { Field } from "../../snake/field.js";
import { type Move, snakeGame } from "../../snake/game.js";
import type { Rules } from "../../snake/rules.js";
import type { WebGame } from "../games.js";
import { Lawn } from "./lawn.js";
import { Play } from "./play.js";
import { abridgeRules } from "./settings.js";

const STILL = { progress: 1, plan: [], numbers: true };

export const webGame: WebGame<Rules, Field, Move> = {
  game: snakeGame,
  abridge: abridgeRules,
  start: (rules, start) => Session.start(snakeGame, rules, start),
  Play,
  Moment: ({ state }) => (
    <Lawn scene={() => ({ field: state, motion: STILL })} field={state} animated={false} />
  ),
  stepsPerSecond: (rules) => rules.speed,
};
