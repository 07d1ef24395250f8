import { type Command, Option } from "commander";
import {
  ARENA_GAMES,
  type ArenaGame,
  MAX_MATCHES_AT_ONCE,
  MAX_TOURNAMENT_GAMES,
  parseMasterSeed,
  USUAL_GAMES,
} from "../../arena/limits.js";
import { LEVELS, parseLevel } from "../../core/levels.js";
import { capitalised, parseChoice } from "../../core/text.js";
import { addBattleshipRuleFlags, type BattleshipRuleFlags } from "./battleship.js";
import { addBotFlags, type BotFlags } from "./bot.js";
import { examples, flagParser, numberFlag, type ReportFlags, shardOption } from "./common.js";
import { addSnakeRuleFlags, type SnakeRuleFlags } from "./snake.js";

export interface ContestFlags extends BattleshipRuleFlags, SnakeRuleFlags, BotFlags {
  readonly shootingOnly?: boolean;
  readonly games: number;
  readonly seed?: string;
}

export interface ArenaFlags extends ContestFlags, ReportFlags {
  readonly out?: string;
  readonly fresh?: boolean;
  readonly threads?: number;
  readonly shard?: string;
}

const BOT = `a source file, a folder, a command in quotes, or a level: ${LEVELS.join(", ")}`;

export function addArenaCommands(program: Command): void {
  const arena = program
    .command("arena")
    .description("rank bots, in any language, in a tournament")
    .addHelpText(
      "after",
      examples([
        ["rumpus arena battleship submissions/ normal --out results"],
        ["rumpus arena snake mine.py hard --size 10"],
        ["rumpus arena battleship --help", "each game has its own flags"],
      ]),
    );
  const bot = program
    .command("bot")
    .description("start a bot, check one, or be one")
    .addHelpText(
      "after",
      examples([
        ["rumpus bot new battleship mine.py"],
        ["rumpus bot check battleship mine.py"],
        ["rumpus bot snake expert", "speaks the protocol on standard input and output"],
      ]),
    );
  bot
    .command("new")
    .description("write a starter bot that works at once")
    .argument(
      "<game>",
      ARENA_GAMES.join(" or "),
      flagParser((text) => parseChoice(text, ARENA_GAMES, "game for bots")),
    )
    .argument("[file]", "a name ending in .py, .js, .java or .c; or python, javascript, java or c", "python")
    .addHelpText("after", examples([["rumpus bot new battleship mine.py"], ["rumpus bot new snake java"]]))
    .action(async (game, file) => (await import("../bot.js")).newBotCommand(game, file));
  const check = bot
    .command("check")
    .description("play a few games with a bot, and explain what goes wrong")
    .addHelpText("after", examples([["rumpus bot check battleship mine.py"]]));

  for (const game of ARENA_GAMES) {
    addTournamentCommand(arena, game);
    addContestFlags(check.command(game), game, 10)
      .description(`check a ${capitalised(game)} bot`)
      .argument("<bot>", BOT)
      .addHelpText(
        "after",
        examples([
          [`rumpus bot check ${game} mine.py`],
          [`rumpus bot check ${game} "ruby mine.rb" --games 50`],
        ]),
      )
      .action(async (given, flags) => (await import("../bot.js")).checkCommand(game, given, flags));
    bot
      .command(game)
      .description(`put a built-in ${capitalised(game)} player on the protocol`)
      .argument("<level>", LEVELS.join(", "), flagParser(parseLevel))
      .addHelpText("after", examples([[`rumpus bot ${game} expert`]]))
      .action(async (level) => (await import("../../arena/serve.js")).serve(game, level));
  }
}

function addTournamentCommand(arena: Command, game: ArenaGame): void {
  addContestFlags(arena.command(game), game, USUAL_GAMES[game])
    .description(game === "snake" ? "every bot plays the same seeds" : "a round robin, with seats swapped")
    .argument("<bots...>", `each ${BOT}`)
    .option(
      "--out <folder>",
      "for the reports, and the progress to resume from (default: in your data folder)",
    )
    .option("--fresh", "start again, instead of resuming")
    .option("--threads <n>", "games at once (default: two for each core)", numberFlag(1, MAX_MATCHES_AT_ONCE))
    .addOption(shardOption())
    .option("--json", "print JSON")
    .addOption(new Option("--csv", "print the gradebook").conflicts("json"))
    .addHelpText(
      "after",
      examples([
        [`rumpus arena ${game} submissions/ normal --out results`],
        [`rumpus arena ${game} mine.py "ruby theirs.rb" hard --games 10`],
        [`rumpus arena ${game} submissions/ --seed 80941 --shard 3/8 > part3.json`],
      ]),
    )
    .action(async (bots, flags) => (await import("../arena.js")).arenaCommand(game, bots, flags));
}

function addContestFlags(command: Command, game: ArenaGame, games: number): Command {
  if (game === "snake") addSnakeRuleFlags(command);
  else
    addBattleshipRuleFlags(command).option(
      "--shooting-only",
      "no placing or return fire; everyone on the same layouts",
    );
  command
    .option(
      "--games <n>",
      game === "snake" ? "for each bot" : "for each pair",
      numberFlag(1, MAX_TOURNAMENT_GAMES),
      games,
    )
    .addOption(
      new Option("--seed <n>", "the same seed gives the same result (default: 128 random bits)").argParser(
        flagParser(parseMasterSeed),
      ),
    );
  return addBotFlags(command);
}
