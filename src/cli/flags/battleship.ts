import type { Command } from "commander";
import {
  DEFENCE_SETTINGS,
  FLEET_SETTINGS,
  OPTION_SETTINGS,
  SIZE_SETTINGS,
  TURN_SETTINGS,
} from "../../battleship/play/settings.js";
import { BATTLESHIP_LEVELS } from "../../battleship/rules/limits.js";
import { PRESET_NAMES } from "../../battleship/rules/presets.js";
import { addBotFlags } from "./bot.js";
import {
  addSettingFlags,
  choiceOption,
  collect,
  examples,
  numberFlag,
  seedOption,
  sizeFlag,
} from "./common.js";
import { addInviteFlags } from "./online.js";

export function addBattleshipRuleFlags(command: Command): Command {
  command
    .option("--rules <rules>", `a JSON file, or a preset: ${PRESET_NAMES.join(", ")} (default: classic)`)
    .option("--size <size>", "the board: 12, or rows by columns as 8x12", sizeFlag(SIZE_SETTINGS.rows));
  return addSettingFlags(command, { ...FLEET_SETTINGS, ...DEFENCE_SETTINGS, ...TURN_SETTINGS });
}

export function addCommands(program: Command): void {
  const battleship = program.command("battleship").description("play Battleship, or solve a position");
  addBattleshipRuleFlags(battleship)
    .addOption(choiceOption("--computer <level>", "the opponent (default: normal)", BATTLESHIP_LEVELS))
    .option(
      "--player <player>",
      "once for each of 2 to 8 players: NAME, LEVEL or NAME:LEVEL, then @RULES for a board and fleet of their own",
      collect,
    )
    .addOption(
      choiceOption(
        "--place <how>",
        "how people's ships are placed (default: hand; from a pipe, random)",
        OPTION_SETTINGS.place.choices,
      ),
    )
    .addOption(seedOption())
    .option("--plain", "play in plain lines, as from a pipe")
    .option(
      "--bot <bot>",
      "play a bot, or with two watch them: a source file, or a command in quotes",
      collect,
    );
  addBotFlags(addInviteFlags(battleship, "hints", "clock"))
    .addHelpText(
      "after",
      examples([
        ["rumpus battleship --rules sea-battle --computer hard"],
        ['rumpus battleship --size 8x12 --fleet "5, 3x2, Hook=X./X./XX" --place random'],
        ["rumpus battleship --player Red --player Blue@squid --player expert"],
        ["rumpus battleship --invite", "play a friend anywhere"],
        ["rumpus battleship solve", "advice for a game played elsewhere"],
      ]),
    )
    .action(async (flags) => (await import("../battleship.js")).battleshipCommand(flags));
  addSolveCommand(battleship);
  addBattleshipRuleFlags(battleship.command("hide"))
    .description("suggest a fleet that is hard to find")
    .addOption(seedOption())
    .option("--json", "print JSON")
    .addHelpText("after", examples([["rumpus battleship hide --rules sea-battle"]]))
    .action(async (flags) => (await import("../solve.js")).hideCommand({ ...battleship.opts(), ...flags }));
  battleship
    .command("habits")
    .description("what master and the solver have learned of each player")
    .argument("[name]", "only this player")
    .option("--forget", "forget that player")
    .addHelpText(
      "after",
      examples([["rumpus battleship habits"], ["rumpus battleship habits Player --forget"]]),
    )
    .action(async (name, flags) => (await import("../habits.js")).habitsCommand(name, flags));
}

function addSolveCommand(battleship: Command): void {
  const solve = battleship
    .command("solve")
    .description("odds and the best shots for a position; with none, an advisor that follows your game")
    .argument(
      "[position...]",
      "the shots so far, like E5 miss, F6 hit; a file of them; or - for standard input",
    );
  addBattleshipRuleFlags(solve)
    .option("--shots <shots>", 'the position itself, in place of a file: "E5 miss, F6 hit"')
    .option("--hider <who>", "who hid the fleet: chance (default), typical, or a friend's name")
    .option(
      "--list [n]",
      "list the likeliest cells in place of the heat map (default: 10)",
      numberFlag(1, 676),
    )
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples([
        ["rumpus battleship solve --rules sea-battle", "advice, shot by shot"],
        ['rumpus battleship solve "E5 miss, F6 hit, F7 sunk Destroyer"'],
        ["rumpus battleship solve game.txt --json"],
      ]),
    )
    .action(async (words, flags) => {
      const given = words.length > 0 ? words.join(" ") : undefined;
      if (given !== undefined && flags.shots !== undefined)
        solve.error("error: give a file or --shots, not both");
      // Rule flags may come before `solve` as well as after it.
      await (await import("../solve.js")).solveCommand(given, { ...battleship.opts(), ...flags });
    });
}
