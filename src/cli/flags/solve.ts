import type { Command } from "commander";
import { addBattleshipRuleFlags } from "./battleship.js";
import { examples, numberFlag } from "./common.js";

export function addSolveCommand(battleship: Command): void {
  const solve = battleship
    .command("solve")
    .description("odds and the best shots for a position; with no file, an advisor that follows your game")
    .argument("[file]", "the shots so far, like `E5 miss`, or - for standard input");
  addBattleshipRuleFlags(solve)
    .option("--shots <shots>", 'the position itself, in place of a file: "E5 miss, F6 hit"')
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
        ['rumpus battleship solve --shots "E5 miss, F6 hit, F7 sunk Destroyer"'],
        ["rumpus battleship solve game.txt --json"],
      ]),
    )
    .action(async (file, flags) => {
      if (file !== undefined && flags.shots !== undefined)
        solve.error("error: give a file or --shots, not both");
      // Rule flags may come before `solve` as well as after it.
      await (await import("../solve.js")).solveCommand(file, { ...battleship.opts(), ...flags });
    });
}
