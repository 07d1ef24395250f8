import { type Entry, singleEntry } from "../arena/bots/entries.js";
import type { Link } from "../arena/bots/link.js";
import { withGuest } from "../arena/guest.js";
import type { ArenaGame } from "../arena/limits.js";
import { faultLines } from "./arena-report.js";
import type { BotFlags } from "./flags/bot.js";
import { warn } from "./output.js";

/** Plays with the bot that `--bot` gave, and explains a fault as `rumpus bot check` would. */
export async function playWithBot(
  game: ArenaGame,
  bot: string,
  flags: BotFlags,
  play: (link: Link, entry: Entry) => Promise<void>,
): Promise<void> {
  const entry = singleEntry(bot, warn);
  const fault = await withGuest(game, entry, flags, (link) => play(link, entry));
  if (!fault) return;
  console.error([`${entry.name} forfeits.`, "", ...faultLines(fault)].join("\n"));
  process.exitCode = 1;
}
