import { eventOf, seatsOf } from "../arena/games/contests.js";
import { parseRerun } from "../arena/games/rerun-code.js";
import { Secrets } from "../arena/games/secrets.js";
import type { ArenaGame } from "../arena/limits.js";
import { playAgain, playOneGame, type WholeGame } from "../arena/practice/one-game.js";
import { linesOf } from "../arena/results/transcript.js";
import { oneEntryEach, singleEntry } from "../arena/submissions/entries.js";
import { RumpusError } from "../core/errors.js";
import { writeWhole } from "../storage/write.js";
import { watchScreen } from "../terminal/arena/watch.js";
import { loadFrontEnd } from "../terminal/games.js";
import { isInteractive, runApp } from "../terminal/kit/app.js";
import { faultLines } from "./arena-report.js";
import type { BotFlags } from "./flags/bot.js";
import type { ContestFlags } from "./flags/contest.js";
import { rulesOf } from "./game-rules.js";
import { warn } from "./output.js";

/** The game is the one of that number in `bot check`, when both have the same seed. */
export async function watchCommand(
  game: ArenaGame,
  bots: readonly string[],
  flags: ContestFlags & { game: number; plain?: boolean; output?: string },
): Promise<void> {
  const event = eventOf(game, await rulesOf(game, flags), flags.shootingOnly);
  const seats = seatsOf(event);
  if (bots.length > seats)
    throw new RumpusError(`this game is for ${seats === 1 ? "one bot" : `${seats} bots`} at a time`);
  const round = flags.game - 1;
  const entries = oneEntryEach([...bots, ...new Array(seats - bots.length).fill("easy")]);
  const seated = entries.map((_, seat) => entries[(seat + round) % seats]);
  if (process.stderr.isTTY) warn("playing the game…");
  const whole = await playOneGame(event, seated, new Secrets(flags.seed ?? "0").keyOf(round), flags);
  if (flags.output !== undefined && whole.log) writeWhole(flags.output, whole.log);
  const given = entries.slice(0, bots.length).map(({ name }) => name);
  await show(
    { ...whole, bots: whole.bots.filter(({ name }) => given.includes(name)) },
    flags.plain ? "plain" : "screen",
  );
}

export async function rerunCommand(
  code: string,
  bot: string,
  flags: BotFlags & { watch?: boolean },
): Promise<void> {
  const whole = await playAgain(parseRerun(code), singleEntry(bot), flags);
  await show(whole, flags.watch ? "screen" : "ending");
  if (whole.bots[0].fault) return;
  console.log(
    "The fault did not come again. If the bot is unchanged, it may need an earlier game to bring it on: try rumpus bot check.",
  );
}

async function show({ record, bots }: WholeGame, how: "screen" | "plain" | "ending"): Promise<void> {
  if (record && how === "screen" && isInteractive()) {
    const view = (await loadFrontEnd(record.header.game)).replay(record, true);
    await runApp((app) => watchScreen(app, view, bots));
  } else if (how !== "ending") {
    const exchanges = bots.flatMap(({ name, transcript }) =>
      transcript.map((exchange) => ({ name, exchange })),
    );
    for (const { name, exchange } of exchanges.sort((one, other) => one.exchange.step - other.exchange.step))
      console.log(
        linesOf(exchange)
          .map((line) => (bots.length > 1 ? `${name} ${line}` : line))
          .join("\n"),
      );
  }
  for (const { name, ending, fault } of bots) {
    console.log([`${name}: ${ending}`, ...(fault ? ["", ...faultLines(fault)] : [])].join("\n"));
    if (fault) process.exitCode = 1;
  }
}
