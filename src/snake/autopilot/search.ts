import type { Cell } from "../../core/grid.js";
import type { Random } from "../../core/random.js";
import type { Roads } from "./atlas.js";
import { Drafter } from "./draft.js";
import { FAR, Guide } from "./guide.js";
import { Outlook } from "./outlook.js";
import type { Trail } from "./trail.js";

// The weights were tuned by play. A step costs 1.
/** Above 1, since the body that lengthens the way to the next food also stands in the way of the one after. */
const NEXT_FOOD_WEIGHT = 1.5;
/** Divided by the cells of the board. */
const EXPOSURE_WEIGHT = 1.3;
const VARIATION_SHARE = 0.72;
/** A longer route seldom saves more than this share of what the best one costs besides its steps. */
const MOST_SAVING = 0.4;
const MOST_EXTRA_STEPS = 30;
/** A snake that fills less of the board than this gets fewer rounds: nearly any short route will do for it. */
const CROWDED = 0.1;
/** The search ends after this many drafts that are no better. A failed or repeated one counts twice. */
const MOST_BOREDOM = 76;
/** With nothing found, the search goes on for this many times its rounds. */
const PERSISTENCE = 3;

export interface Effort {
  readonly rounds: number;
  readonly draftsPerRound: number;
  /** Whether routes are judged by what they leave for later meals, or by length alone. */
  readonly looksAhead: boolean;
}

interface Route {
  readonly cells: Cell[];
  readonly cost: number;
  readonly cutLife: number;
}

/**
 * Looks for a good route to the food. Nothing is random between meals, so a route is planned whole, with the
 * tail retreating as it goes. Each round lays a guide for some time of arrival and some tolerance of cutting the
 * free cells apart, then draws several routes down it, new ones or variations on the best so far. A route costs
 * its steps, plus the mean distance to the next food, plus the exposed outline of the body it leaves.
 */
export class Search {
  private readonly outlook: Outlook;
  private readonly guide: Guide;
  private readonly drafter: Drafter;

  constructor(
    private readonly trail: Trail,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    this.outlook = new Outlook(trail);
    this.guide = new Guide(trail);
    this.drafter = new Drafter(trail, this.guide, random);
  }

  /** The cheapest route found that `accepts`, which is asked with the trail at the end of that route. */
  find(roads: Roads, food: Cell, maxSteps: number, accepts: () => boolean): Cell[] | undefined {
    const { trail, random, drafter, effort } = this;
    const { end } = trail;
    const rounds = effort.rounds * Math.min(1, (trail.length / trail.atlas.open.length / CROWDED) ** 2);
    const soonest = this.outlook.meanSteps(roads, FAR, food);
    const drawn = new Set<number>();
    let best: Route | undefined;
    let limit = maxSteps;
    let boredom = 0;
    for (
      let round = 0;
      best ? round < rounds && boredom < MOST_BOREDOM : round < PERSISTENCE * effort.rounds;
      round++
    ) {
      const [arrival, cutLife] = this.timing(round, soonest, best);
      if (!this.guide.lay(roads, food, Math.min(arrival, limit), cutLife)) continue;
      for (let draft = 0; draft < effort.draftsPerRound; draft++) {
        const isVariation = best !== undefined && draft > 0 && random.fraction() < VARIATION_SHARE;
        const hash = drafter.draft(roads, food, limit, isVariation) ? this.hash(end) : undefined;
        const isNew = hash !== undefined && !drawn.has(hash);
        boredom += isNew ? 1 : 2;
        if (isNew) {
          drawn.add(hash);
          const steps = trail.end - end;
          const cost = this.cost(roads, steps, best?.cost ?? Infinity);
          if (cost < (best?.cost ?? Infinity) && accepts()) {
            best = {
              cells: trail.takeBack(end),
              cost,
              cutLife: Math.max(cutLife, isVariation && best ? best.cutLife : 0),
            };
            drafter.setModel(best.cells);
            limit = Math.min(
              maxSteps,
              steps + Math.floor(Math.min(MOST_EXTRA_STEPS, MOST_SAVING * (cost - steps))),
            );
            boredom = 0;
          }
        }
        trail.rewind(end);
      }
    }
    return best?.cells;
  }

  /** First the soonest meal, with any cut and with none; then later ones; then times near the best route's. */
  private timing(round: number, soonest: number, best?: Route): [arrival: number, cutLife: number] {
    const { random, trail } = this;
    if (round < 2) return [soonest, round === 0 ? FAR : 0];
    if (best && round >= this.effort.rounds / 3) {
      return [Math.max(soonest, best.cells.length - 4 + random.below(26)), best.cutLife];
    }
    const delay = random.below(14 + soonest / 2 + (best ? 0 : 8 * round));
    return [soonest + delay, random.below(trail.length * random.fraction())];
  }

  /** Exact below `limit`. */
  private cost(roads: Roads, steps: number, limit: number): number {
    if (!this.effort.looksAhead) return steps;
    const known = steps + (EXPOSURE_WEIGHT * this.trail.exposure()) / this.trail.atlas.open.length;
    // The margin keeps a wave that gives up from rounding to just under the limit.
    return (
      known + NEXT_FOOD_WEIGHT * this.outlook.meanSteps(roads, (limit - known + 0.001) / NEXT_FOOD_WEIGHT)
    );
  }

  private hash(from: number): number {
    const { cells, end } = this.trail;
    let hash = 0;
    for (let index = from; index < end; index++) hash = Math.imul(hash ^ cells[index], 0x2c1b3c6d) >> 2;
    return hash;
  }
}
