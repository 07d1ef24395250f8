import type { Opponent } from "./play.js";
import type { Think } from "./thinker.js";
import type { Decision } from "./turn.js";

/** The built-in levels. A saved game never starts a program, so without `askBot` a bot's seat is played by `normal`. */
export function builtInOpponent(think: Think, askBot?: () => Promise<Decision>): Opponent {
  return (controller, question, seed) =>
    controller === "bot" && askBot
      ? askBot()
      : think("decide", controller === "bot" ? "normal" : controller, question, seed);
}
