import type { Cell } from "../../core/grid.js";
import type { Random } from "../../core/random.js";
import { NOWHERE } from "../rules/terrain.js";
import type { Roads } from "./atlas.js";
import { FAR, type Guide } from "./guide.js";
import type { Trail } from "./trail.js";

// What sways the choice at a fork, in steps.
/** For each side of the cell that is already taken. */
const SNUG = 0.5;
const MOST_WHIM = 1.6;
/** Each draft minds a cut either a little, or enough to go round and fill the corner first. */
const CUT_COSTS = [2, 12];
const STRAYING = 20;
const LOYALTY = 2;

/** Draws routes to the food: each walks down the guide, the cheapest step at each fork, with whims of its own. */
export class Drafter {
  private model: readonly Cell[] = [];
  /** For each cell of the model, the next. */
  private readonly modelNext: Int32Array;

  constructor(
    private readonly trail: Trail,
    private readonly guide: Guide,
    private readonly random: Random,
  ) {
    this.modelNext = new Int32Array(trail.atlas.cells);
  }

  /** Chooses the route, from the trail's head, that later drafts vary. */
  setModel(route: readonly Cell[]): void {
    this.model = route;
    this.modelNext.fill(NOWHERE);
    let from = this.trail.head;
    for (const cell of route) {
      this.modelNext[from] = cell;
      from = cell;
    }
  }

  /**
   * Moves the trail on, and says whether it has eaten within `maxSteps`. A variation keeps the start of the
   * model, strays from it at the next fork, and is then drawn back to it.
   */
  draft({ width, exits, exitHeadings }: Roads, food: Cell, maxSteps: number, isVariation: boolean): boolean {
    const { trail, random, model, modelNext } = this;
    const { stepsFrom, arrival, healedBy } = this.guide;
    const kept = isVariation ? random.below(model.length) : 0;
    for (let index = 0; index < kept; index++) trail.step(model[index]);
    let modelCost = isVariation ? STRAYING : 0;
    const whim = MOST_WHIM * random.fraction();
    const cutCost = random.pick(CUT_COSTS);

    for (let step = kept + 1; step <= maxSteps; step++) {
      const { head } = trail;
      const first = width * head;
      let options = 0;
      let choice = NOWHERE;
      for (let slot = first; slot < first + width; slot++) {
        if (!trail.canEnter(exits[slot])) continue;
        options++;
        choice = exits[slot];
      }
      if (options === 0) return false;
      if (options > 1) {
        const tailIndex = Math.max(step, arrival) - 1;
        let least = Infinity;
        for (let slot = first; slot < first + width; slot++) {
          const next = exits[slot];
          if (!trail.canEnter(next)) continue;
          // While there is time in hand no step is a delay, so the time goes on tidy ones.
          let cost = Math.max(step + stepsFrom[next], arrival);
          cost += whim * random.fraction() - SNUG * trail.snugness(next, tailIndex);
          const healsAt = trail.cutHealsAt(next, exitHeadings[slot], tailIndex);
          if (healsAt > tailIndex) cost += healsAt > healedBy ? 2 * FAR : cutCost;
          if (next === modelNext[head]) cost += modelCost;
          if (cost < least) {
            least = cost;
            choice = next;
          }
        }
        if (isVariation) modelCost = -LOYALTY;
      }
      if (choice === food) {
        trail.eat(food);
        return true;
      }
      if (stepsFrom[choice] < FAR && step + stepsFrom[choice] > maxSteps) return false;
      trail.step(choice);
    }
    return false;
  }
}
