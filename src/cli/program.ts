import type { Command } from "commander";
import { GAME_NAMES } from "../core/game.js";
import { printable } from "../core/text.js";
import { packageVersion } from "../storage/package-files.js";
import { GuidingCommand } from "./command.js";
import { addArenaCommands } from "./flags/arena.js";
import { examples } from "./flags/common.js";
import { addOnlineCommands } from "./flags/online.js";
import { addSimulateCommands } from "./flags/simulate.js";

const WRONG_USAGE = 2;
/** A game's commands are `addCommands`, in the file of its name. */
const FLAGS = import.meta.glob<{ addCommands?(program: Command): void }>("./flags/*.ts", { eager: true });

/** Files in flags/ hold only flags and help. Each imports its command's code when that command runs. */
export async function runProgram(argv: readonly string[]): Promise<void> {
  const program = new GuidingCommand("rumpus")
    .description("Battleship, Snake and Bowling. With no command, in a terminal, it opens the menu.")
    .version(packageVersion())
    .enablePositionalOptions()
    .configureOutput({
      outputError: (text, write) => write(text.replace(/^error/, "rumpus").replace(/[^\n]+/g, printable)),
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : WRONG_USAGE))
    .addHelpText(
      "after",
      examples([
        ["rumpus", "the menu"],
        ["rumpus battleship --computer master", "an opponent that learns you"],
        ["rumpus snake --level spiral", "play a level"],
        ['rumpus bowling score "X 7/ 9-"', "score a game"],
        ["rumpus snake --help", "every command has its own help"],
      ]),
    );
  // A game starts sooner without the other commands' several hundred flags.
  const named = GAME_NAMES.find((game) => game === argv[2]);
  for (const game of named ? [named] : GAME_NAMES) FLAGS[`./flags/${game}.ts`].addCommands?.(program);
  if (!named) addSharedCommands(program);
  if (argv.length === 2) program.outputHelp();
  else await program.parseAsync(argv);
}

function addSharedCommands(program: Command): void {
  addOnlineCommands(program);
  addSimulateCommands(program);
  addArenaCommands(program);
  program
    .command("replay")
    .description("replay a recorded game, forwards or back")
    .argument("[file]", "a record, or - for standard input (default: the last finished game)")
    .option("--plain", "print the game as plain lines")
    .addHelpText("after", examples([["rumpus replay"], ["rumpus replay game.jsonl --plain"]]))
    .action(async (file, flags) => (await import("./replay.js")).replayCommand(file, flags));
  program
    .command("continue")
    .description("go on with the last unfinished game")
    .argument("[file]", "a record to go on from instead; it is copied, not changed")
    .option("--mine", "the record is your own, so the game counts in your scores and history")
    .option("--plain", "play in plain lines, as from a pipe")
    .addHelpText("after", examples([["rumpus continue"], ["rumpus continue from-my-phone.jsonl --mine"]]))
    .action(async (file, flags) => (await import("./continue.js")).continueCommand(file, flags));
  program
    .command("backup")
    .description("save your games, levels and bowling history in one file")
    .argument("[file]", "a new file (default: rumpus-DATE.zip)")
    .addHelpText("after", examples([["rumpus backup"]]))
    .action(async (file) => (await import("./backup.js")).backupCommand(file));
  program
    .command("restore")
    .description("add what a backup holds and you lack; the page's backups work too")
    .argument("<file>", "a backup")
    .addHelpText("after", examples([["rumpus restore rumpus-2027-01-31.zip"]]))
    .action(async (file) => (await import("./backup.js")).restoreCommand(file));
}
