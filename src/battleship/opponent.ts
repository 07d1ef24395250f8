import type { Opponent } from "./play.js";
import type { Think } from "./thinker.js";

/** The built-in levels. A saved game never starts a program, so without `bot` a bot's seat is played by `normal`. */
export function builtInOpponent(think: Think, bot?: Opponent): Opponent {
  return (controller, question, seed) =>
    controller === "bot" && bot
      ? bot(controller, question, seed)
      : think("decide", controller === "bot" ? "normal" : controller, question, seed);
}
