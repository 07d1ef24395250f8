import {
  type Cell,
  cellAt,
  columnOf,
  contains,
  DIRECTIONS,
  type Direction,
  rowOf,
  STEPS,
} from "../../core/grid.js";
import { FULL_HEALTH } from "./limits.js";
import type { Rules } from "./rules.js";

/** Past the edge. */
export const OUTSIDE = -1;
export type Cause = "hunger" | "hazard" | "wall" | "self" | "body" | "head";

export interface Out {
  readonly cause: Cause;
  /** The seat of the snake that it hit. */
  readonly by?: number;
  /** The first turn without it. */
  readonly turn: number;
}

export interface Snake {
  /** Head first. Segments that have yet to unfold share the last cell. Once out, as it lay before its last move. */
  readonly body: readonly Cell[];
  readonly health: number;
  /** Its last move, which it repeats if it gives no other. */
  readonly heading: Direction;
  readonly out?: Out;
}

/** One moment of a round. Plain data that is never changed, and nothing in it is secret. */
export interface Position {
  readonly rules: Rules;
  readonly turn: number;
  /** By seat, with those that are out. */
  readonly snakes: readonly Snake[];
  readonly food: readonly Cell[];
  /** A cell that is listed twice hurts twice. */
  readonly hazards: readonly Cell[];
}

export function neighbour(rules: Rules, cell: Cell, direction: Direction): Cell {
  const step = STEPS[direction];
  const row = rowOf(rules, cell) + step[0];
  const column = columnOf(rules, cell) + step[1];
  if (contains(rules, row, column)) return cellAt(rules, row, column);
  const { rows, columns, wrap } = rules;
  return wrap ? cellAt(rules, (row + rows) % rows, (column + columns) % columns) : OUTSIDE;
}

/** The move from a body's second segment to its head: `up` for one that has not moved. */
export function headingOf(rules: Rules, [head, neck = head]: readonly Cell[]): Direction {
  return DIRECTIONS.find((direction) => neighbour(rules, neck, direction) === head) ?? "up";
}

/** In moves, on an empty board. */
export function distance(rules: Rules, from: Cell, to: Cell): number {
  const down = Math.abs(rowOf(rules, from) - rowOf(rules, to));
  const across = Math.abs(columnOf(rules, from) - columnOf(rules, to));
  if (!rules.wrap) return down + across;
  return Math.min(down, rules.rows - down) + Math.min(across, rules.columns - across);
}

export function survivors({ snakes }: Position): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < snakes.length; seat++) if (!snakes[seat].out) seats.push(seat);
  return seats;
}

/** Moves every snake at once, by Battlesnake's rules. New food and hazards are left to chance. */
export function advance(position: Position, moves: readonly (Direction | undefined)[]): Position {
  const { rules, snakes: before, hazards } = position;
  const turn = position.turn + 1;
  const moved = before.map((snake, seat) => (snake.out ? snake : move(position, snake, moves[seat])));
  const snakes = moved.map((snake, seat): Snake => {
    if (snake.out) return snake;
    const hit = collision(moved, seat);
    if (hit) return { ...snake, body: before[seat].body, out: { ...hit, turn } };
    return rules.constrict ? constricted(snake) : snake;
  });
  const isLeft = (cell: Cell): boolean => !moved.some(({ body, out }) => !out && body[0] === cell);
  const food = rules.constrict ? [] : position.food.filter(isLeft);
  return { rules, turn, snakes, food, hazards };
}

/** One snake's move and meal. If it starves or leaves the board, it is out before it can block anyone. */
function move({ rules, turn, food, hazards }: Position, snake: Snake, heading = snake.heading): Snake {
  const head = neighbour(rules, snake.body[0], heading);
  const body = [head];
  for (let at = 0; at < snake.body.length - 1; at++) body.push(snake.body[at]);
  if (food.includes(head)) {
    body.push(body[body.length - 1]);
    return { body, health: FULL_HEALTH, heading };
  }
  let health = snake.health - Number(rules.hunger);
  let isHurt = false;
  for (const cell of hazards) {
    if (cell !== head) continue;
    health = Math.max(0, Math.min(FULL_HEALTH, health - rules.hazardDamage));
    isHurt ||= health === 0;
  }
  const cause = isHurt ? "hazard" : health <= 0 ? "hunger" : head === OUTSIDE ? "wall" : undefined;
  return cause
    ? { body: snake.body, health, heading, out: { cause, turn: turn + 1 } }
    : { body, health, heading };
}

/** Its own body comes first, then another's body, then a head. Among several, the longest snake is named. */
function collision(snakes: readonly Snake[], seat: number): Omit<Out, "turn"> | undefined {
  const own = snakes[seat].body;
  if (own.includes(own[0], 1)) return { cause: "self" };
  let hit: { cause: Cause; by: number } | undefined;
  for (let by = 0; by < snakes.length; by++) {
    const { body, out } = snakes[by];
    if (out || by === seat) continue;
    const isHeadOn = body[0] === own[0] && body.length >= own.length;
    const cause = body.includes(own[0], 1) ? "body" : isHeadOn ? "head" : undefined;
    if (!cause) continue;
    if (!hit || (cause === hit.cause ? body.length > snakes[hit.by].body.length : cause === "body"))
      hit = { cause, by };
  }
  return hit;
}

function constricted({ body, heading }: Snake): Snake {
  const tail = body[body.length - 1];
  return { body: tail === body[body.length - 2] ? body : [...body, tail], health: FULL_HEALTH, heading };
}
