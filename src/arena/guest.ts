/** A bot in a game that a person plays or watches. A fault forfeits it, as in a tournament. */
import type { BattleshipSession } from "../battleship/game.js";
import type { Decision } from "../battleship/turn.js";
import type { Direction } from "../core/grid.js";
import type { SnakeSession } from "../snake/game.js";
import type { Entry } from "./bots/entries.js";
import { Link } from "./bots/link.js";
import { type BotOptions, Workshop } from "./bots/workshop.js";
import { Fault, type FaultReport } from "./faults.js";
import type { ArenaGame } from "./limits.js";
import { BattleshipSeat } from "./protocol/battleship-seat.js";
import { SnakeSeat } from "./protocol/snake-seat.js";
import { Secrets } from "./secrets.js";

/** Starts the bot, runs `play` with it, and ends it. Returns the fault that cut the play short, if one did. */
export function withGuest(
  game: ArenaGame,
  entry: Entry,
  options: BotOptions,
  play: (link: Link) => Promise<void>,
): Promise<FaultReport | undefined> {
  return Workshop.use(game, options, async (workshop) => {
    const link = await workshop.start(entry);
    if (!(link instanceof Link)) return link;
    try {
      await play(link);
      await link.close();
      return undefined;
    } catch (error) {
      if (error instanceof Fault) return link.explain(error);
      throw error;
    }
  });
}

/** Asks the bot for the move of the seat in turn. Given another session, it begins a new game. */
export function battleshipGuest(link: Link): (session: BattleshipSession) => Promise<Decision> {
  let current: { session: BattleshipSession; seat: BattleshipSeat; turn: number } | undefined;
  return async (session) => {
    const match = session.state;
    if (current?.session !== session) {
      current?.seat.finish(current.session.state, current.turn);
      current = {
        session,
        seat: new BattleshipSeat(link, match.setup.rules, diceFor(session)),
        turn: match.turn,
      };
    }
    const { seat, turn } = current;
    if (match.phase === "placing") return { layout: await seat.place() };
    seat.catchUp(match, turn);
    return { at: 1 - turn, cells: await seat.aim(match.seas[1 - turn], match.shotsDue(1 - turn)) };
  };
}

/** Asks the bot for the next step. After steps that it did not make, it is told of a new game from there. */
export function snakeGuest(link: Link): (session: SnakeSession) => Promise<Direction> {
  let current: { session: SnakeSession; seat: SnakeSeat; nextStep: number } | undefined;
  return (session) => {
    const { steps } = session.state;
    if (current?.session !== session || current.nextStep !== steps) {
      current?.seat.finish();
      current = { session, seat: new SnakeSeat(link, session, diceFor(session)), nextStep: steps };
    }
    current.nextStep++;
    return current.seat.move();
  };
}

/** Not the game's own seed, from which the person's fleet and the food follow. */
function diceFor({ header }: BattleshipSession | SnakeSession): number {
  return new Secrets(String(header.seed)).dice(false);
}
