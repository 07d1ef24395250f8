import type { Cell } from "../../core/grid.js";
import type { Random } from "../../core/random.js";
import { Escapes } from "./escapes.js";
import { Invariant } from "./invariant.js";
import type { Roadworks } from "./roadworks.js";
import type { Search } from "./search.js";
import { isPaved, type Streets, stepsToAlign } from "./streets.js";
import { tourToFood } from "./tour.js";
import type { Trail } from "./trail.js";

/** A snake may leave the streets until it fills this share of the board, or is this long. Later it does not pay. */
const SHORT_SHARE = 0.3;
const LONGEST_SHORT = 70;
/** The hunger at which it stops trying to divert the streets. */
const MOST_HUNGER = 1.5;
/** As that nears it settles for shorter streets, up to this share of their free cells. */
const MOST_ROOM_LOST = 0.25;

/**
 * Play that cannot lose while the food is on the streets. It eats only where the invariant then holds, or where
 * it has escapes for any food. For food off the streets it diverts them, and circles until it can.
 */
export class SurePlay {
  private invariant: Invariant;
  private escapes: Escapes;
  private isSure = false;
  /** The escapes from the last planned meal, if that leaves the body off the streets. */
  private reserve: Cell[][] = [];
  /** What is left of a tour, which is followed only until the search finds something shorter. */
  private tour: Cell[] = [];

  constructor(
    public streets: Streets,
    private readonly roadworks: Roadworks,
    private readonly trail: Trail,
    private readonly search: Search,
    private readonly random: Random,
  ) {
    this.invariant = new Invariant(streets, trail);
    this.escapes = new Escapes(streets, this.invariant, trail);
  }

  /** The next cells to enter, or undefined while the streets are of no use. A tour comes `pause` at a time. */
  plan(food: Cell, pause: number, hunger: number): Cell[] | undefined {
    const { trail } = this;
    const { cells, open, allRoads, deadEnds } = trail.atlas;
    const room = this.streets.paved.length - trail.length;
    const isOutOfReach = !isPaved(this.streets, food) && (hunger > MOST_HUNGER || deadEnds.has(food));
    if (room <= 0 || isOutOfReach) {
      this.startAfresh();
      return undefined;
    }
    if (!isPaved(this.streets, food) && this.invariant.holds()) {
      this.divert(food, MOST_ROOM_LOST * room * (hunger / MOST_HUNGER) ** 2);
    }
    this.isSure ||= this.invariant.holds();
    if (!this.isSure) return this.escapes.avoiding(food);

    const isOnStreets = isPaved(this.streets, food);
    const isShort = trail.length < Math.min(SHORT_SHARE * open.length, LONGEST_SHORT);
    const roads = isShort ? allRoads : this.streets.roads;
    const maxSteps = Math.min(cells, (isOnStreets && this.tour.length) || cells);
    const route = (isShort || isOnStreets) && this.search.find(roads, food, maxSteps, () => this.secure());
    if (route) {
      this.tour = [];
      return route;
    }
    if (this.tour.length === 0 && !this.startTour(food)) return [food];
    if (isOnStreets) return this.tour.splice(0, pause);
    // The less room there is, the sooner a chance to divert has passed.
    const steps = this.tour.splice(0, Math.min(pause, 1 + (room >> 3)));
    if (this.tour.length === 0) this.startAfresh();
    return steps;
  }

  /** The cells that it will go on to, if nothing better turns up. */
  get later(): readonly Cell[] {
    return this.tour;
  }

  /** False if the food lies on the head's one way out. A tour for food off the streets goes anywhere on them. */
  private startTour(food: Cell): boolean {
    const { streets, trail, reserve } = this;
    const way = reserve.length === 0 ? [] : reserve.find((walk) => !walk.includes(food));
    this.reserve = way ? [] : reserve.map((walk) => walk.slice(1));
    if (!way) return false;
    for (const cell of way) trail.step(cell);
    const goals = isPaved(streets, food) ? [food] : streets.paved.filter((cell) => trail.isFree(cell));
    this.tour = [...way, ...tourToFood(streets, trail, this.random.pick(goals))];
    return true;
  }

  private divert(food: Cell, mostLost: number): void {
    const { trail } = this;
    const streets = this.roadworks.divert(this.streets, trail, food, this.streets.paved.length - mostLost);
    if (!streets) return;
    this.streets = streets;
    this.invariant = new Invariant(streets, trail);
    this.escapes = new Escapes(streets, this.invariant, trail);
    this.startAfresh();
  }

  private startAfresh(): void {
    this.isSure = false;
    this.reserve = [];
    this.tour = [];
  }

  /** Whether the meal that the trail has just had is safe. If so, keeps what makes it so. */
  private secure(): boolean {
    const isAligned = stepsToAlign(this.streets, this.trail) === 0;
    const reserve = isAligned ? (this.invariant.holds() ? [] : undefined) : this.escapes.forAnyFood();
    if (reserve) this.reserve = reserve;
    return reserve !== undefined;
  }
}
