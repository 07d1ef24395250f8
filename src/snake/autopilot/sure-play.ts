import type { Cell } from "../../core/grid.js";
import { Escapes } from "./escapes.js";
import { Invariant } from "./invariant.js";
import type { Search } from "./search.js";
import { type Streets, stepsToAlign } from "./streets.js";
import { tourToFood } from "./tour.js";
import type { Trail } from "./trail.js";

/** A snake may leave the streets until it fills this share of the board, or is this long. Later it does not pay. */
const SHORT_SHARE = 0.3;
const LONGEST_SHORT = 70;

/** Play that cannot lose. It eats only where the invariant then holds, or where it has escapes for any food. */
export class SurePlay {
  private readonly invariant: Invariant;
  private readonly escapes: Escapes;
  private isSure = false;
  /** The escapes from the last planned meal, if that leaves the body off the streets. */
  private reserve: Cell[][] = [];
  /** What is left of a tour, which is followed only until the search finds something shorter. */
  private tour: Cell[] = [];

  constructor(
    readonly streets: Streets,
    private readonly trail: Trail,
    private readonly search: Search,
  ) {
    this.invariant = new Invariant(streets, trail);
    this.escapes = new Escapes(streets, this.invariant, trail);
  }

  /** The next cells to enter, or undefined while it sees no way onto the streets. A tour comes `pause` at a time. */
  plan(food: Cell, pause: number): Cell[] | undefined {
    const { streets, trail, reserve } = this;
    const { cells, open, allRoads } = trail.atlas;
    this.isSure ||= this.invariant.holds();
    if (!this.isSure) return this.escapes.avoiding(food);

    const isShort = trail.length < Math.min(SHORT_SHARE * open.length, LONGEST_SHORT);
    const roads = isShort ? allRoads : streets.roads;
    const route = this.search.find(roads, food, Math.min(cells, this.tour.length || cells), () =>
      this.secure(),
    );
    if (route) {
      this.tour = [];
      return route;
    }
    if (this.tour.length === 0) {
      const way = reserve.length === 0 ? [] : reserve.find((walk) => !walk.includes(food));
      if (!way) {
        // The food lies on the head's one way out.
        this.reserve = reserve.map((walk) => walk.slice(1));
        return [food];
      }
      this.reserve = [];
      for (const cell of way) trail.step(cell);
      this.tour = [...way, ...tourToFood(streets, trail, food)];
    }
    return this.tour.splice(0, pause);
  }

  /** The cells that it will go on to, if nothing better turns up. */
  get later(): readonly Cell[] {
    return this.tour;
  }

  /** Whether the meal that the trail has just had is safe. If so, keeps what makes it so. */
  private secure(): boolean {
    const isAligned = stepsToAlign(this.streets, this.trail) === 0;
    const reserve = isAligned ? (this.invariant.holds() ? [] : undefined) : this.escapes.forAnyFood();
    if (reserve) this.reserve = reserve;
    return reserve !== undefined;
  }
}
