import type { GameName } from "../../core/game.js";
import { freshSeed } from "../../core/random.js";
import { linkTo } from "../shell/route.js";

/** Opens a new game. The link holds the whole setup and the seed, so a friend who opens it gets the same one. */
export function playLink(game: GameName, setup: unknown, seed: number = freshSeed()): string {
  return linkTo(`play/${game}`, { seed: String(seed), setup: JSON.stringify(setup) });
}
