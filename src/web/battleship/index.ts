import type { Move } from "../../battleship/game.js";
import type { Match } from "../../battleship/match.js";
import { startMatch } from "../../battleship/play.js";
import type { Setup } from "../../battleship/setup.js";
import type { WebGame } from "../games.js";
import { abridgeSetup } from "./abridge.js";
import { Play } from "./play.js";
import { viewable } from "./viewable.js";

export const webGame: WebGame<Setup, Match, Move> = {
  ...viewable,
  abridge: abridgeSetup,
  start: startMatch,
  Play,
};
