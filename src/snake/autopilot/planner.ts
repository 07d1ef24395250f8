import { type Cell, cellCount, type Direction } from "../../core/grid.js";
import { randomStream } from "../../core/random.js";
import { directionTo, NOWHERE } from "../rules/terrain.js";
import type { Pilot, SnakeView } from "../rules/view.js";
import { Atlas } from "./atlas.js";
import { FreePlay } from "./free-play.js";
import { Roadworks } from "./roadworks.js";
import { type Effort, Search } from "./search.js";
import { SurePlay } from "./sure-play.js";
import { Trail } from "./trail.js";

const LEAST_PAUSE = 4;
/** Streets over a smaller share of the open cells miss the food too often to be of use. */
const LEAST_PAVED = 0.8;

interface Players {
  readonly trail: Trail;
  readonly sure?: SurePlay;
  readonly free: FreePlay;
}

/** Plans a meal at a time: by sure play where the snake and the food can be brought onto streets, else freely. */
export class Planner implements Pilot {
  // The same dice in every game, so that the game's seed alone decides it.
  private readonly random = randomStream(0, "autopilot");
  private players: Players;
  /** The next cell last. */
  private ahead: Cell[] = [];
  private food: Cell;
  private meals: number;
  private hungrySince: number;

  constructor(
    private readonly view: SnakeView,
    private readonly effort: Effort,
  ) {
    this.players = this.survey();
    this.food = view.food;
    this.meals = view.meals;
    this.hungrySince = view.steps;
  }

  move(): Direction {
    const { view } = this;
    this.prepare();
    const next = this.ahead.pop();
    return (next !== undefined && directionTo(view.rules, view.head, next)) || view.heading;
  }

  plan(): Cell[] {
    if (this.view.food === NOWHERE) return [];
    this.prepare();
    return [...this.ahead.toReversed(), ...(this.players.sure?.later ?? [])];
  }

  private prepare(): void {
    const { view } = this;
    if (view.food !== this.food || view.meals !== this.meals) {
      // A meal adds a trap, and food that has moved without one voids every plan.
      if (view.rules.traps || view.meals === this.meals) this.players = this.survey();
      this.ahead = [];
      this.food = view.food;
      this.meals = view.meals;
      this.hungrySince = view.steps;
    }
    if (this.ahead.length === 0) this.ahead = this.think().reverse();
  }

  private think(): Cell[] {
    const { view, food } = this;
    const { trail, sure, free } = this.players;
    const hungrySteps = view.steps - this.hungrySince;
    // A search that fails is tried again after a pause, which grows so that a long wait costs few searches.
    const pause = LEAST_PAUSE + (hungrySteps >> 4);
    trail.copy(view);
    const hunger = hungrySteps / cellCount(view.rules);
    return sure?.plan(food, pause, hunger) ?? free.plan(food, pause, hunger, sure?.streets);
  }

  private survey(): Players {
    const { view, random } = this;
    const atlas = new Atlas(view);
    const trail = new Trail(atlas);
    const search = new Search(trail, random, this.effort);
    const players = { trail, free: new FreePlay(trail, search, random) };
    if (view.rules.traps) return players;
    const roadworks = new Roadworks(view.rules, atlas);
    const streets = roadworks.lay();
    if (streets.paved.length < LEAST_PAVED * atlas.open.length) return players;
    return { ...players, sure: new SurePlay(streets, roadworks, trail, search, random) };
  }
}
