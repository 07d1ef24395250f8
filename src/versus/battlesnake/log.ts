/** The files of `battlesnake play --output`: the game's settings, a request for each turn, and the winner. */

import { RumpusError, within } from "../../core/errors.js";
import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from "../../core/grid.js";
import type { GameRecord } from "../../core/record.js";
import { MAX_NAME_LENGTH, parseJson } from "../../core/schema.js";
import { Session } from "../../core/session.js";
import { printable } from "../../core/text.js";
import { versusGame } from "../rules/game.js";
import { type Match, turnOf } from "../rules/match.js";
import { advance, headingOf, type Position } from "../rules/position.js";
import { type Frame, readRequest } from "./read.js";
import { type GameDetails, RequestWriter, snakeId } from "./write.js";

/** Of the match's last round, which is all that the format can hold. */
export function formatLog(match: Match, details: Omit<GameDetails, "names">): string {
  const { setup, history, winner } = match;
  const names = setup.seats.map(({ name }) => name);
  const writer = new RequestWriter(setup.rules, { ...details, names });
  const result =
    winner === undefined
      ? { winnerId: "", winnerName: "", isDraw: match.isRoundOver }
      : { winnerId: snakeId(winner), winnerName: names[winner], isDraw: false };
  const turns = history.map((position) => writer.request(position, 0));
  return `${[writer.game, ...turns, JSON.stringify(result)].join("\n")}\n`;
}

export function isLog(text: string): boolean {
  return /^\s*\{[^\n]*"ruleset"\s*:/.test(text.slice(0, 2000));
}

/** A log holds no moves and no time, so the moves are worked out from the boards, and `started` is the caller's. */
export function parseLog(text: string, started: string): GameRecord {
  const frames = text.split("\n").flatMap((line, index) => {
    const place = `line ${index + 1}`;
    if (!line.includes('"board"')) return [];
    return [{ place, ...within(place, () => readRequest(parseJson(line))) }];
  });
  const [first] = frames;
  if (first?.position.turn !== 0) throw new RumpusError("this Battlesnake log does not begin at turn 0");
  const { snakes } = first.request.board;
  const seats = snakes.map(({ name }, seat) => ({
    name: printable(name).slice(0, MAX_NAME_LENGTH).trim() || `Snake ${seat + 1}`,
    controller: "bot",
  }));
  const setup = within(first.place, () => versusGame.parseSetup({ rules: first.position.rules, seats }));
  const session = Session.start({ ...versusGame, chance: undefined }, setup, { seed: 0, started });
  const match = session.state;
  const ids = snakes.map(({ id }) => id);
  for (const frame of frames) {
    within(frame.place, () => {
      const { food, hazards } = frame.position;
      const start = { snakes: frame.position.snakes.map(({ body }) => body[0]), food };
      session.play(frame === first ? ["start", start] : turnOf(movesTo(frame, match.position, ids)));
      if (match.isOver) return;
      const fallen = food.filter((cell) => !match.position.food.includes(cell));
      if (fallen.length > 0) session.play(["food", fallen]);
      if (String(hazards) !== String(match.position.hazards)) session.play(["hazards", hazards]);
    });
  }
  return session.record;
}

/**
 * A snake that went out is missing from the next board, so its last move is the likeliest of those that put it out:
 * the one that `you` shows, or into a head, or straight on, and only then back into its own neck.
 */
function movesTo(
  { request, position: after }: Frame,
  before: Position,
  ids: readonly string[],
): (Direction | undefined)[] {
  const shown = ids.map((id) => after.snakes[request.board.snakes.findIndex((snake) => snake.id === id)]);
  const choices = before.snakes.map(({ out, heading }, seat): (Direction | undefined)[] => {
    if (out) return [undefined];
    if (shown[seat]) return [headingOf(before.rules, [shown[seat].body[0], before.snakes[seat].body[0]])];
    const [head, neck] = request.you.id === ids[seat] ? request.you.body : [];
    const told = DIRECTIONS.find(
      (way) => neck && head.x - neck.x === STEPS[way][1] && neck.y - head.y === STEPS[way][0],
    );
    const doubt = (way: Direction): number =>
      way === told ? 0 : way === heading ? 1 : way === OPPOSITE[heading] ? 3 : 2;
    return DIRECTIONS.toSorted((one, other) => doubt(one) - doubt(other));
  });
  let best: { moves: (Direction | undefined)[]; headOns: number } | undefined;
  for (const moves of combinations(choices)) {
    const { snakes } = advance(before, moves);
    const agrees = snakes.every(({ out, body, health }, seat) =>
      shown[seat] ? !out && health === shown[seat].health && String(body) === String(shown[seat].body) : out,
    );
    const headOns = snakes.filter(({ out }) => out?.cause === "head").length;
    if (agrees && headOns > (best?.headOns ?? -1)) best = { moves, headOns };
  }
  if (!best) throw new RumpusError("this board does not follow from the last by any rules that Rumpus knows");
  return best.moves;
}

function* combinations<T>([first, ...rest]: readonly (readonly T[])[]): Generator<T[]> {
  if (!first) yield [];
  else for (const choice of first) for (const others of combinations(rest)) yield [choice, ...others];
}
