import type { Cell } from "../../core/grid.js";
import { randomStream } from "../../core/random.js";
import { endgameShot } from "../players/endgame.js";
import { isRoomy, shotsFor } from "../players/plan.js";
import type { Odds } from "./odds.js";
import type { Position } from "./position.js";
import { turnsOf } from "./symmetry.js";

/** The shot that `expert` would plan from these odds, the same every time. */
export function advisedShot(position: Position, odds: Odds): Cell | undefined {
  const canPlayOut = odds.isEven && !isRoomy(position.rules);
  const playedOut = canPlayOut ? endgameShot(position, odds) : undefined;
  const cell: Cell | undefined = playedOut ?? shotsFor(position, odds, 1, randomStream(0, "advice"))[0];
  const { rules, shots } = position;
  const looksSameTurned = shots.length + rules.blocked.length === 0 && odds.isEven;
  return cell !== undefined && looksSameTurned
    ? Math.min(cell, ...turnsOf(rules).map((turn) => turn(cell)))
    : cell;
}
