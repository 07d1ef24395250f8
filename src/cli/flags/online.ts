import type { Command } from "commander";
import { OPTION_SETTINGS } from "../../battleship/play/settings.js";
import { USUAL_PORT } from "../../online/protocol.js";
import { ROOM_SETTINGS } from "../../online/settings.js";
import { addSettingFlags, choiceOption, collect, examples, numberFlag } from "./common.js";

/** For a game that can be played with a friend, with those of a room's settings that it has. */
export function addInviteFlags(command: Command, ...settings: (keyof typeof ROOM_SETTINGS)[]): Command {
  command
    .option("--invite", "play a friend anywhere: print a link to send them")
    .option("--server <url>", `where rumpus web runs (default: $RUMPUS_SERVER, or port ${USUAL_PORT} here)`);
  return addSettingFlags(command, Object.fromEntries(settings.map((name) => [name, ROOM_SETTINGS[name]])));
}

export function addOnlineCommands(program: Command): void {
  program
    .command("web")
    .description("serve the browser app, and host games between friends")
    .option("--port <n>", `0 takes any free port (default: ${USUAL_PORT})`, numberFlag(0, 65535))
    .option("--host <address>", "0.0.0.0 lets other devices on your network in", "127.0.0.1")
    .option("--url <url>", "behind a proxy: the address that people use")
    .option(
      "--allow-origin <url>",
      "a page on another host that may use this server; may be repeated",
      collect,
    )
    .addHelpText(
      "after",
      examples([["rumpus web"], ["rumpus web --host 0.0.0.0", "for phones on your network"]]),
    )
    .action(async (flags) => (await import("../web.js")).webCommand(flags));
  program
    .command("join")
    .description("take the seat that a friend's link offers, or go back to yours")
    .argument("<link>", "an invitation, a seat's link or a link for watching")
    .option("--name <name>", "the name to play under")
    .addOption(
      choiceOption(
        "--place <how>",
        "in Battleship (default: hand; from a pipe, random)",
        OPTION_SETTINGS.place.choices,
      ),
    )
    .option("--plain", "play in plain lines, as from a pipe")
    .addHelpText("after", examples([['rumpus join "http://192.0.2.1:7867/#/join/…" --name Blue']]))
    .action(async (link, flags) => (await import("../online.js")).joinCommand(link, flags));
}
