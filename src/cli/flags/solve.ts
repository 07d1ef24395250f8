import type { Command } from "commander";
import { addBattleshipRuleFlags } from "./battleship.js";

export function addSolveCommand(battleship: Command): void {
  const solve = battleship
    .command("solve")
    .description("odds and the best shots for a position")
    .argument("[file]", "the shots so far, or - for standard input");
  addBattleshipRuleFlags(solve)
    .option("--json", "print JSON")
    .action(async (file, flags) => (await import("../solve.js")).solveCommand(file, flags));
}
