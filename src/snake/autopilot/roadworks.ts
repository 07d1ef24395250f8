import { type Cell, columnOf, rowOf } from "../../core/grid.js";
import { randomStream } from "../../core/random.js";
import type { Rules } from "../rules/rules.js";
import { NOWHERE } from "../rules/terrain.js";
import type { Atlas } from "./atlas.js";
import { Cycles } from "./cycles.js";
import { Links } from "./links.js";
import { Paver } from "./paver.js";
import { type Tiling, tile } from "./squares.js";
import { type Streets, streetsAlong } from "./streets.js";
import type { Trail } from "./trail.js";

/** About how many cells each stage of the work may visit, so that it fits in a tick on any board. */
const WORK = 400_000;
const MOST_TRIES = 300;
const TRIES_TO_DIVERT = 6;
const TRIES_TO_REGAIN = 40;
const LEAST_REACH = 4;

/**
 * Lays streets along the longest cycle that it can find. It starts from a cycle round each 2×2 block, paves the
 * cells between those, and joins what runs side by side. Then it tries again and again to connect the longest
 * cycle to a cell beside it, and keeps each outcome that is no shorter.
 */
export class Roadworks {
  private readonly random = randomStream(0, "roadworks");
  private readonly links: Links;
  private readonly paver: Paver;
  private readonly tiling: Tiling;
  private mostPaved = 0;

  constructor(
    private readonly rules: Rules,
    private readonly atlas: Atlas,
  ) {
    this.links = new Links(atlas.cells);
    this.paver = new Paver(atlas, this.links, this.random);
    this.tiling = tile(rules, atlas);
  }

  lay(): Streets {
    const { links, tiling, atlas } = this;
    const isUnpaved = (cell: Cell): boolean => links.count(cell) === 0;
    for (const block of tiling.blocks) {
      // Where edges wrap round an odd side, blocks overlap.
      if (block.every(isUnpaved)) for (let at = 0; at < 4; at++) links.add(block[at], block[(at + 1) % 4]);
    }
    // Near neighbours pair off first, since long chains bend the streets.
    for (const work of [0, WORK]) {
      const unpaved = atlas.open.filter(isUnpaved);
      for (const cell of unpaved)
        if (isUnpaved(cell)) this.paver.pave(cell, LEAST_REACH + work / unpaved.length);
    }
    links.join(tiling.squares);
    const longest = links.cycles().cycles.reduce((a, b) => (b.length > a.length ? b : a), []);
    return this.streets(this.lengthen(longest, this.longestPossible(), MOST_TRIES, []));
  }

  /** Streets that take in the food and at least `leastPaved` cells, with the body on them and no pockets. */
  divert(streets: Streets, trail: Trail, food: Cell, leastPaved: number): Streets | undefined {
    const { links, random, atlas } = this;
    const body = trail.since(trail.tailIndex);
    const { next } = new Cycles(streets, body);
    links.slots.fill(NOWHERE);
    links.pins.fill(NOWHERE);
    for (const cell of streets.paved) links.add(cell, next[cell]);
    for (const cell of body.slice(0, -1)) links.pins[cell] = next[cell];
    const before = links.slots.slice();
    const kept = [trail.tail, food];
    for (let tries = 0; tries < TRIES_TO_DIVERT; tries++) {
      links.slots.set(before);
      const side = atlas.beside[4 * food + random.below(4)];
      const cycle = side === atlas.blocked ? [] : this.connect(food, side, kept);
      if (cycle.length === 0) continue;
      const longer = this.lengthen(cycle, this.mostPaved, TRIES_TO_REGAIN, kept);
      if (longer.length >= leastPaved) return this.streets(longer);
    }
    return undefined;
  }

  /** The first of the longest cycles that it comes to, as later ones are bent for nothing. */
  private lengthen(start: Cell[], enough: number, mostTries: number, kept: readonly Cell[]): Cell[] {
    const { links, random, atlas } = this;
    let best = start;
    let sides: [outside: Cell, inside: Cell][] | undefined;
    for (
      let tries = Math.min(mostTries, WORK / atlas.open.length);
      tries > 0 && best.length < enough;
      tries--
    ) {
      sides ??= this.sidesOf(start);
      if (sides.length === 0) break;
      const before = links.slots.slice();
      const cycle = this.connect(...random.pick(sides), kept);
      if (cycle.length < best.length) links.slots.set(before);
      else sides = this.sidesOf(cycle);
      if (cycle.length > best.length) best = cycle;
    }
    return best;
  }

  /** The cycle that comes of linking two cells, from the first of `kept`. Empty unless it has all of those. */
  private connect(outside: Cell, inside: Cell, kept: readonly Cell[]): Cell[] {
    const { links } = this;
    // Near and far chains both have their uses, so every scale is as likely.
    const reach = LEAST_REACH << this.random.below(32 - Math.clz32(this.atlas.open.length));
    if (!this.paver.connect(outside, inside, reach)) return [];
    links.join(this.tiling.squares);
    const cycle = links.cycleFrom(kept[0] ?? inside);
    return kept.every((cell) => cycle.includes(cell)) ? cycle : [];
  }

  /** Where a cycle could be connected to a cell beside it. */
  private sidesOf(cycle: readonly Cell[]): [outside: Cell, inside: Cell][] {
    const { beside, cells, open, deadEnds } = this.atlas;
    const isInside = new Uint8Array(cells + 1);
    for (const cell of cycle) isInside[cell] = 1;
    const sides: [Cell, Cell][] = [];
    for (const cell of open) {
      if (isInside[cell] || deadEnds.has(cell)) continue;
      for (const side of beside.subarray(4 * cell, 4 * cell + 4)) {
        if (isInside[side] && this.links.pins[side] === NOWHERE) sides.push([cell, side]);
      }
    }
    return sides;
  }

  /** Unless edges wrap, a cycle has as many cells of one colour of the chessboard as of the other. */
  private longestPossible(): number {
    const { rules, atlas } = this;
    const cells = atlas.open.filter((cell) => !atlas.deadEnds.has(cell));
    const dark = cells.filter((cell) => (rowOf(rules, cell) + columnOf(rules, cell)) % 2 === 0).length;
    return rules.wrap ? cells.length : 2 * Math.min(dark, cells.length - dark);
  }

  private streets(cycle: readonly Cell[]): Streets {
    this.mostPaved = Math.max(this.mostPaved, cycle.length);
    return streetsAlong(this.atlas, cycle, this.tiling.squares);
  }
}
