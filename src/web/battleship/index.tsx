import { battleshipGame, type Move } from "../../battleship/game.js";
import type { Match } from "../../battleship/match.js";
import { startMatch } from "../../battleship/play.js";
import type { Setup } from "../../battleship/setup.js";
import type { WebGame } from "../games.js";
import { abridgeSetup } from "./abridge.js";
import { Log } from "./aiming.js";
import { Play } from "./play.js";
import { Gallery } from "./seat.js";

export const webGame: WebGame<Setup, Match, Move> = {
  game: battleshipGame,
  abridge: abridgeSetup,
  start: startMatch,
  Play,
  Moment: ({ state }) => (
    <>
      <Gallery match={state} revealed />
      <Log match={state} />
    </>
  ),
  stepsPerSecond: () => 2,
};
