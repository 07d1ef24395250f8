import type { Cell } from "../../core/grid.js";
import type { Random } from "../../core/random.js";
import { NOWHERE } from "../rules/terrain.js";
import type { Heading } from "./atlas.js";
import { Flood } from "./flood.js";
import type { Search } from "./search.js";
import { isStreet, type Streets } from "./streets.js";
import type { Trail } from "./trail.js";

// Hunger is the steps since a meal, over the cells of the board. A simulated snake starves at 4.
/** Below this it wants a way out that `SLACK` more meals on the way would not close. */
const CHOOSY = 0.5;
const SLACK = 3;
/** Below this, a snake that is off the streets eats nothing, as it is trying to get back onto them. */
const PATIENT = 1;
/** Above this it takes a meal that may trap it. */
const RECKLESS = 2;
/** Above this it makes straight for the food, through its own body if need be, so that the game ends. */
const DESPERATE = 2.8;

/** Play where nothing is guaranteed. It eats where it can then still reach its tail, and otherwise wanders. */
export class FreePlay {
  private readonly flood: Flood;

  constructor(
    private readonly trail: Trail,
    private readonly search: Search,
    private readonly random: Random,
  ) {
    this.flood = new Flood(trail.atlas);
  }

  /** The next cells to enter: none if every step kills. A wander lasts `pause` steps. */
  plan(food: Cell, pause: number, hunger: number, streets?: Streets): Cell[] {
    const { trail, flood } = this;
    const { allRoads, cells } = trail.atlas;
    // Food never moves, so waiting cannot make a meal in a dead end safe.
    const isReckless = hunger > RECKLESS || trail.atlas.deadEnds.has(food);
    const fitsStreets = streets && trail.length < streets.paved.length;
    if (fitsStreets && !isReckless && hunger < PATIENT) return this.wander(food, pause, hunger, streets);
    const canWait = hunger < CHOOSY && this.room(food) === Infinity;
    const slack = canWait ? Math.min(SLACK, trail.freeCells >> 2) : 0;
    const route = this.search.find(allRoads, food, cells, () => isReckless || this.survivesMeal(slack));
    if (route) return route;
    if (hunger < DESPERATE) return this.wander(food, pause, hunger);
    return flood.pathTo(
      flood.spread(
        trail.head,
        () => true,
        (cell) => cell === food,
      ),
    );
  }

  private survivesMeal(slack: number): boolean {
    const { freeCells, freeNeighbours } = this.trail;
    return (freeCells <= 1 && freeNeighbours.length === freeCells) || this.room(NOWHERE, slack) === Infinity;
  }

  /**
   * How many cells the head can reach without `food`, or infinity if it can pick up the track of its tail,
   * even with the tail held back `slack` steps.
   */
  private room(food: Cell, slack = 0): number {
    const { trail, flood } = this;
    const track = flood.spread(
      trail.head,
      (cell, stepsBefore) =>
        cell !== food && (trail.isFree(cell) || trail.canEnter(cell, stepsBefore - slack)),
      (cell) => !trail.isFree(cell),
    );
    return track === NOWHERE ? flood.reached : Infinity;
  }

  /**
   * Each step is the one that leaves most room; of those, one along `streets`; of those, a tidy one. Chance
   * has more say as hunger grows, since tidy steps may lead round the same loop again and again.
   */
  private wander(food: Cell, steps: number, hunger: number, streets?: Streets): Cell[] {
    const { trail, random } = this;
    const { end } = trail;
    const merit = (cell: Cell, heading: Heading): number =>
      (streets && isStreet(streets, trail.head, cell) ? 100 : 0) +
      trail.tidiness(cell, heading) +
      (2 + 8 * hunger) * random.fraction();
    while (trail.end < end + steps && trail.head !== food) {
      const from = trail.end;
      const moves = [0, 1, 2, 3]
        .map((heading) => ({ cell: trail.atlas.beside[4 * trail.head + heading], heading }))
        .filter(({ cell }) => trail.canEnter(cell))
        .map(({ cell, heading }) => ({ cell, merit: cell === food ? -Infinity : merit(cell, heading) }))
        .sort((a, b) => b.merit - a.merit);
      if (moves.length === 0) break;
      let best = moves[0].cell;
      let mostRoom = 0;
      for (const { cell } of moves.length > 1 ? moves : []) {
        if (cell === food) trail.eat(cell);
        else trail.step(cell);
        const room = this.room(food);
        trail.rewind(from);
        if (room > mostRoom) [best, mostRoom] = [cell, room];
        if (room === Infinity) break;
      }
      trail.step(best);
    }
    return trail.takeBack(end);
  }
}
