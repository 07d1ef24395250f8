import * as v from "valibot";
import { RumpusError, within } from "../../core/errors.js";
import { distinctNames } from "../../core/names.js";
import { nameSchema, oneOf, parseWith } from "../../core/schema.js";
import { BATTLESHIP_LEVELS } from "./limits.js";
import { parseRules, type Rules } from "./rules.js";

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;

/** Who makes a seat's moves. A `bot` is an outside program or a library user's own `Player`. */
const CONTROLLERS = ["person", ...BATTLESHIP_LEVELS, "bot"] as const;
export type Controller = (typeof CONTROLLERS)[number];

/** A board and fleet of a player's own. The other rules are the match's. */
export type Handicap = Pick<Rules, "rows" | "columns" | "blocked" | "fleet">;

export interface Seat {
  readonly name: string;
  readonly controller: Controller;
  readonly handicap?: Handicap;
}

/** A seat while it is being set up. Only the board and fleet of `handicap` are used. */
export interface SeatChoice {
  name?: string;
  controller: Controller;
  handicap?: Rules;
}

export interface Setup {
  readonly rules: Rules;
  /** In the order of play. Under solo rules the first shoots and the second hides. */
  readonly seats: readonly Seat[];
}

const seatCount = `must be ${MIN_SEATS} to ${MAX_SEATS} players`;
const setupSchema = v.object({
  rules: v.unknown(),
  seats: v.pipe(
    v.array(
      v.object({ name: nameSchema, controller: oneOf(CONTROLLERS), handicap: v.optional(v.unknown()) }),
    ),
    v.minLength(MIN_SEATS, seatCount),
    v.maxLength(MAX_SEATS, seatCount),
  ),
});

export function parseSetup(data: unknown): Setup {
  const setup = parseWith(setupSchema, data);
  const rules = parseRules(setup.rules);
  if (rules.turns === "solo" && setup.seats.length !== 2) {
    throw new RumpusError("solo rules are for one player who shoots and one who hides");
  }
  const seats = setup.seats.map(({ name, controller, handicap }): Seat => {
    if (handicap === undefined) return { name, controller };
    const { rows, columns, blocked, fleet } = within(`${name}'s handicap`, () => parseRules(handicap));
    return { name, controller, handicap: { rows, columns, blocked, fleet } };
  });
  return { rules, seats };
}

/** Names the seats that have no name, and numbers those that would share one. */
export function nameSeats<Choice extends Pick<SeatChoice, "name" | "controller">>(
  seats: readonly Choice[],
): (Choice & { name: string })[] {
  const distinct = distinctNames();
  return seats.map((seat, index) => {
    const isPerson = seat.controller === "person";
    const isAlike = ({ controller }: Choice): boolean => (controller === "person") === isPerson;
    const number =
      seats.filter(isAlike).length > 1 ? ` ${seats.slice(0, index + 1).filter(isAlike).length}` : "";
    return { ...seat, name: distinct(seat.name || `${isPerson ? "Player" : "Computer"}${number}`) };
  });
}

export function rulesOfSeat({ rules, seats }: Setup, seat: number): Rules {
  const { handicap } = seats[seat];
  return handicap ? { ...rules, ...handicap } : rules;
}
