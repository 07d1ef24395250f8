import type { Cell } from "../../core/grid.js";
import type { Random } from "../../core/random.js";
import type { Player, Target } from "../player.js";
import { bestCells } from "./choice.js";
import { chooseHealthiest } from "./hard.js";
import { hiddenLayout } from "./hiding.js";
import { Hunt } from "./hunt.js";
import { normal } from "./normal.js";
import { type Outlook, outlookOf } from "./outlook.js";

/** Unless some cell is this likely to hold a ship already hit, it hunts. */
const WORTH_FINISHING = 0.2;
/** A finishing shot must have this share of the best one's chance, however much the hunt wants it. */
const LEAST_SHARE = 0.2;
/** What the hunt's most promising cell is worth, against a certain hit. */
const HUNT_WORTH = 0.6;
/** A salvo's further finishing shots must be this likely, or the shots are better spent hunting. */
const WORTH_A_SALVO_SHOT = 0.35;

/**
 * Plans its hunt for the ships it has not found (hunt.ts). When it finishes a wounded ship, it leans to the
 * cells that the hunt needs anyway, so that a miss there is not wasted.
 */
export const expert: Player = {
  place: hiddenLayout,
  shoot(target: Target, count: number, random: Random): Cell[] {
    const outlook = outlookOf(target);
    if (!outlook) return normal.shoot(target, count, random);
    const { rules, shots } = target;
    const hunt = new Hunt(rules, outlook.quarries);
    const chosen = Math.max(...outlook.wounds) > WORTH_FINISHING ? finish(outlook, hunt, count, random) : [];
    if (chosen.length < count) {
      const planned = hunt.plan(outlook.shortest, random).filter((cell) => !chosen.includes(cell));
      chosen.push(...planned.slice(0, count - chosen.length));
    }
    if (chosen.length === count) return chosen;
    // A salvo may be longer than the whole plan.
    const scores = hunt.promise.map((promise, cell) => promise + outlook.wounds[cell]);
    for (const cell of [...shots.map((shot) => shot.cell), ...chosen]) scores[cell] = -1;
    return [...chosen, ...bestCells(scores, count - chosen.length, random)];
  },
  chooseTarget: chooseHealthiest,
};

/** Up to `count` shots at wounded ships. */
function finish({ wounds }: Outlook, { promise }: Hunt, count: number, random: Random): Cell[] {
  const likeliest = Math.max(...wounds);
  const mostPromise = Math.max(...promise) || 1;
  const scores = wounds.map((chance, cell) =>
    chance > LEAST_SHARE * likeliest ? chance + (HUNT_WORTH * promise[cell]) / mostPromise : -1,
  );
  return bestCells(scores, count, random).filter(
    (cell, nth) => nth === 0 || wounds[cell] >= WORTH_A_SALVO_SHOT,
  );
}
