import { Command, type ErrorOptions } from "commander";
import { listOf, quote } from "../core/text.js";

const STRAY_WORD = ["commander.unknownCommand", "commander.excessArguments"];

/** A command that answers a stray word with the words that could stand there. */
export class GuidingCommand extends Command {
  override createCommand(name?: string): Command {
    return new GuidingCommand(name);
  }

  override error(message: string, options?: ErrorOptions): never {
    if (!STRAY_WORD.includes(options?.code ?? "") || this.commands.length === 0)
      return super.error(message, options);
    const [word] = this.args;
    const homes = this.commands.filter(({ commands }) => commands.some((command) => command.name() === word));
    const next =
      homes.length > 0
        ? homes.map((home) => `${home.name()} ${word}`)
        : this.commands.map((command) => command.name());
    const path = pathOf(this);
    return super.error(
      `error: unknown command ${quote(word)}\nAfter ${path} comes ${listOf(next, "or")}; see ${path} --help`,
      options,
    );
  }
}

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}
