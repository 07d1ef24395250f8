import { type Cell, cellCount, cellsAround } from "../../core/grid.js";
import type { Position } from "../position.js";
import { answerToHit } from "../report.js";
import type { Rules } from "../rules.js";

export const UNSHOT = -1;
export const MISSED = -2;

/** A position, indexed by cell. */
export interface Evidence extends Position {
  /** For each cell: `UNSHOT`, `MISSED`, or the index of the shot that hit it. */
  readonly hitAt: readonly number[];
  /** Whether a plain `hit` tells that the ship is still afloat. */
  readonly tellsSinking: boolean;
}

export function evidenceOf({ rules, shots, unordered }: Position): Evidence {
  const hitAt = new Array<number>(cellCount(rules)).fill(UNSHOT);
  for (let index = 0; index < shots.length; index++) {
    hitAt[shots[index].cell] = shots[index].outcome === "miss" ? MISSED : index;
  }
  return { rules, shots, unordered, hitAt, tellsSinking: tellsSinking(rules) };
}

export function tellsSinking({ report }: Rules): boolean {
  return answerToHit(report, { name: "", size: 1 }, true).outcome === "sunk";
}

/** `admit` found that no ship can lie there. */
export const REFUSED = false;

/**
 * Whether a ship could lie on `cells`, given what was said of every shot that landed on or beside it.
 * Returns `REFUSED`, or the name that the ship must have, or true if any name will do. An answer that tells
 * less than the rules would is simply a weaker test.
 */
export function admit(evidence: Evidence, cells: readonly Cell[]): boolean | string {
  const { hitAt, shots } = evidence;
  let name: string | undefined;
  let hits = 0;
  let lastHit = -1;
  let firstSinking = shots.length;
  for (let at = 0; at < cells.length; at++) {
    const index = hitAt[cells[at]];
    if (index === UNSHOT) continue;
    if (index === MISSED) return REFUSED;
    const shot = shots[index];
    if (shot.length !== undefined && shot.length !== cells.length) return REFUSED;
    if (shot.name !== undefined) {
      if (name !== undefined && name !== shot.name) return REFUSED;
      name = shot.name;
    }
    hits++;
    lastHit = Math.max(lastHit, index);
    if (shot.outcome === "sunk") firstSinking = Math.min(firstSinking, index);
  }
  if (firstSinking < shots.length) {
    if (hits < cells.length || (!evidence.unordered && firstSinking !== lastHit)) return REFUSED;
  } else if (hits === cells.length && evidence.tellsSinking) return REFUSED;
  if (!evidence.rules.touching && touchesOtherHit(evidence, cells)) return REFUSED;
  return name ?? true;
}

function touchesOtherHit({ rules, hitAt }: Evidence, cells: readonly Cell[]): boolean {
  const around = neighboursOf(rules);
  for (const cell of cells) {
    for (const other of around[cell]) if (hitAt[other] >= 0 && !cells.includes(other)) return true;
  }
  return false;
}

const neighbours = new WeakMap<Rules, Cell[][]>();

/** `cellsAround` for every cell. */
export function neighboursOf(rules: Rules): readonly (readonly Cell[])[] {
  let around = neighbours.get(rules);
  if (!around) {
    around = Array.from({ length: cellCount(rules) }, (_, cell) => cellsAround(rules, cell));
    neighbours.set(rules, around);
  }
  return around;
}
