import { RumpusError } from "../../core/errors.js";
import type { Hosted } from "../../core/hosted.js";
import { recordTail, wholeRecord } from "../../core/mirror.js";
import { distinctNames } from "../../core/names.js";
import { chooseMove, type Question } from "../players/index.js";
import { type VersusSession, versusGame } from "../rules/game.js";
import type { Match, Move } from "../rules/match.js";
import type { Setup } from "../rules/setup.js";
import { ServerClock } from "./server-clock.js";

/** Only the seed is secret. The server keeps the time, and each device plays its moves on a copy. */
export const hosted: Hosted<Setup, Match, Move> = {
  game: versusGame,
  seats: ({ seats }) => seats.map(({ name, controller }) => ({ name, isPerson: controller === "person" })),
  withNames(setup, names) {
    const distinct = distinctNames();
    return { ...setup, seats: setup.seats.map((seat, index) => ({ ...seat, name: distinct(names[index]) })) };
  },
  winner: (match) => match.winner,
  due: () => [],
  take() {
    throw new RumpusError("a snake is steered, and makes its moves by the clock");
  },
  view: wholeRecord,
  update: recordTail,
  clock: ({ session }, table) => new ServerClock(session as VersusSession, table),
  answer: (questions) => (questions as Question[]).map((question) => chooseMove(question)),
};
