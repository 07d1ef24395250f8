/** What a server's clock and the people who steer by it tell each other. */

import * as v from "valibot";
import { DIRECTIONS, type Direction, OPPOSITE } from "../../core/grid.js";
import { oneOf, wholeNumber } from "../../core/schema.js";
import type { Position } from "../rules/position.js";
import { Steering } from "./steering.js";

/** How far ahead of the server a person may steer: about a second, at the usual speed. */
export const MOST_LEAD = 8;

export const orderSchema = v.object({
  /** Rises with each order of one seat. */
  number: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  round: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  /** It is for the move from this turn, or if it comes too late, the first after. */
  turn: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  direction: oneOf(DIRECTIONS),
});

export type Order = v.InferOutput<typeof orderSchema>;

export interface Pace {
  readonly state: "ready" | "counting" | "running" | "between" | "over";
  readonly countdown: number;
  readonly turnMs: number;
  /** While `ready`: the people who have yet to steer. */
  readonly awaited: readonly number[];
  /** By seat, the number of the last order that was carried out. */
  readonly obeyed: readonly number[];
}

/** A person's move from `position`, and the order that gave it, if one is due. The server and each device agree on this. */
export function obey(
  position: Position,
  seat: number,
  orders: readonly Order[],
): { direction: Direction; order?: Order } {
  const usual = new Steering(seat).aim(position);
  // Before the first move, each press takes the last one's place.
  const order = position.turn === 0 ? orders.findLast(({ turn }) => turn === 0) : orders[0];
  if (!order || order.turn > position.turn) return { direction: usual };
  return {
    direction: position.turn > 0 && order.direction === OPPOSITE[usual] ? usual : order.direction,
    order,
  };
}

export function ordersAfter(orders: readonly Order[], obeyed: number): Order[] {
  return orders.filter(({ number }) => number > obeyed);
}
