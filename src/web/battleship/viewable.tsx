import { battleshipGame, type Move } from "../../battleship/game.js";
import type { Match } from "../../battleship/match.js";
import type { Setup } from "../../battleship/setup.js";
import type { Viewable } from "../games.js";
import { Log } from "./aiming.js";
import { Gallery } from "./seat.js";

export const viewable: Viewable<Setup, Match, Move> = {
  game: battleshipGame,
  Moment: ({ state }) => (
    <>
      <Gallery match={state} revealed />
      <Log match={state} />
    </>
  ),
  stepsPerSecond: () => 2,
};
