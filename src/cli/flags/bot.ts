import type { Command } from "commander";
import { MAX_LIMIT_MS, MIN_LIMIT_MS, type TimeLimits, USUAL_LIMITS } from "../../arena/limits.js";
import { numberFlag } from "./common.js";

export interface BotFlags extends Partial<TimeLimits> {
  readonly sandbox?: string;
}

/** For every command that runs outside bots. */
export function addBotFlags(command: Command): Command {
  const limit = numberFlag(MIN_LIMIT_MS, MAX_LIMIT_MS);
  return command
    .option("--time-limit <ms>", `for each of a bot's answers (default: ${USUAL_LIMITS.timeLimit})`, limit)
    .option("--start-limit <ms>", `for a bot to start (default: ${USUAL_LIMITS.startLimit})`, limit)
    .option(
      "--sandbox <command>",
      "run bots under this command, with {source} and {scratch} filled in; without it they have your rights",
    );
}
