import type { Cell } from "../../core/grid.js";
import type { Random } from "../../core/random.js";
import { NOWHERE } from "../rules/terrain.js";
import type { Atlas } from "./atlas.js";
import type { Links } from "./links.js";

/** Right and down first, so that the cells of a strip pair off from its start even where edges wrap. */
const HEADINGS = [1, 2, 3, 0];
/** An end that cannot be mended is given up, or else one of the nearest that a chain could move it to. */
const ENDS_TO_GIVE_UP = 8;

/**
 * Changes cycles into other cycles. A change leaves loose ends, which have one link where they need two. They
 * are mended as a matching is augmented, by a chain: an end links to a neighbour, which drops a link and so makes
 * another end, and so on until an end meets a cell that is short of a link. An end with no chain is unpaved,
 * which makes an end of its neighbour. `reach` is how many ends the search for a chain may try.
 */
export class Paver {
  /** The ends that the last search came to, nearest first. */
  private ends: Cell[] = [];
  private readonly cameFrom: Int32Array;
  private readonly seenIn: Int32Array;
  private searches = 0;

  constructor(
    private readonly atlas: Atlas,
    private readonly links: Links,
    private readonly random: Random,
  ) {
    this.cameFrom = new Int32Array(atlas.cells);
    this.seenIn = new Int32Array(atlas.cells);
  }

  /** Tries to pave a cell, together with another that is unpaved. */
  pave(cell: Cell, reach: number): void {
    const other = this.findChain(cell, reach);
    if (other === NOWHERE) return;
    this.linkChain(other);
    this.mend([other, cell], reach);
  }

  /** Links two neighbours, of which the first has no pin. False if that fails, which leaves loose ends. */
  connect(first: Cell, second: Cell, reach: number): boolean {
    const { links, random } = this;
    const ends = [first, second];
    for (const cell of [first, second]) {
      if (links.count(cell) === 0) continue;
      const choices = [links.of(cell, 0), links.of(cell, 1)].filter((to) => !links.isPinned(cell, to));
      if (choices.length === 0) return false;
      const end = random.pick(choices);
      links.remove(cell, end);
      ends.push(end);
    }
    links.add(first, second);
    links.pins[first] = second;
    const isMended = this.mend(random.shuffle(ends), reach);
    links.pins[first] = NOWHERE;
    return isMended;
  }

  private mend(loose: Cell[], reach: number): boolean {
    const { links, random, cameFrom } = this;
    const givenUp = new Set<Cell>();
    for (let end = loose.pop(); end !== undefined; end = loose.pop()) {
      if (links.count(end) !== 1) continue;
      const found = this.findChain(end, reach, givenUp);
      if (found !== NOWHERE) {
        this.linkChain(found);
        loose.push(found);
        continue;
      }
      const lost = random.pick(this.ends.slice(0, ENDS_TO_GIVE_UP));
      if (lost !== end) {
        links.remove(lost, cameFrom[lost]);
        this.linkChain(cameFrom[lost]);
      }
      const neighbour = links.of(lost, 0);
      if (links.isPinned(lost, neighbour)) return false;
      links.remove(lost, neighbour);
      givenUp.add(lost);
      // Not always next in turn: it may be another end that has to give way.
      loose.splice(random.below(loose.length + 1), 0, neighbour);
    }
    return true;
  }

  /** Searches breadth first for a chain to a loose end, or else to an unpaved cell, and returns that cell. */
  private findChain(first: Cell, reach: number, givenUp?: ReadonlySet<Cell>): Cell {
    const { links, cameFrom, seenIn } = this;
    const { beside, blocked } = this.atlas;
    const search = ++this.searches;
    const ends = [first];
    this.ends = ends;
    seenIn[first] = search;
    cameFrom[first] = NOWHERE;
    let unpaved = NOWHERE;
    for (let done = 0; done < Math.min(ends.length, reach); done++) {
      const end = ends[done];
      for (const heading of HEADINGS) {
        const cell = beside[4 * end + heading];
        if (cell === blocked || seenIn[cell] === search || links.has(end, cell)) continue;
        seenIn[cell] = search;
        cameFrom[cell] = end;
        const count = links.count(cell);
        if (count === 1) return cell;
        if (count === 0 && unpaved === NOWHERE && !givenUp?.has(cell)) unpaved = cell;
        for (let slot = 0; slot < count; slot++) {
          const dropped = links.of(cell, slot);
          if (seenIn[dropped] === search || links.isPinned(cell, dropped) || links.count(dropped) < 2)
            continue;
          seenIn[dropped] = search;
          cameFrom[dropped] = cell;
          ends.push(dropped);
        }
      }
    }
    return unpaved;
  }

  /** Makes the changes of the last search's chain to `last`. That and the chain's first cell each gain a link. */
  private linkChain(last: Cell): void {
    const { links, cameFrom } = this;
    for (let cell = last; cell !== NOWHERE; cell = cameFrom[cameFrom[cell]]) {
      const end = cameFrom[cell];
      if (cameFrom[end] !== NOWHERE) links.remove(end, cameFrom[end]);
      links.add(end, cell);
    }
  }
}
