import type { GameName } from "../core/game.js";
import { hosting, joining, lacksHostName, returning } from "../online/arrival.js";
import type { RoomOptions } from "../online/protocol.js";
import type { Arrival } from "../online/room.js";
import { USUAL_OPTIONS } from "../online/settings.js";
import { parseLink } from "../online/tickets.js";
import type { OnlineOptions } from "../terminal/games.js";
import { dataStore } from "../terminal/host.js";
import { isInteractive, runApp } from "../terminal/kit/app.js";
import { serverOf, unreachable } from "../terminal/online/dial.js";
import { nameScreen } from "../terminal/online/entering.js";
import { playRoomPlain } from "../terminal/online/plain.js";
import { roomScreen } from "../terminal/online/room-screen.js";
import { warn } from "./output.js";

interface RoomFlags {
  readonly plain?: boolean;
  readonly place?: "hand" | "random";
}

export interface InviteFlags extends RoomFlags, Partial<RoomOptions> {
  readonly invite?: boolean;
  readonly server?: string;
}

export async function inviteCommand(game: GameName, setup: unknown, flags: InviteFlags): Promise<void> {
  const { hints = USUAL_OPTIONS.hints, clock = USUAL_OPTIONS.clock } = flags;
  const server = serverOf(flags.server);
  const room = { game, setup, options: { hints, clock } };
  const arrive = (name?: string): Promise<Arrival> =>
    hosting(dataStore(warn), server, { ...room, name }, unreachable(server));
  if (lacksHostName(room) && draws(flags))
    return runApp((app) => nameScreen(app, "Invite a friend", arrive, optionsOf(flags)));
  return enter(await arrive(), flags);
}

export async function joinCommand(
  text: string,
  flags: RoomFlags & { readonly name?: string },
): Promise<void> {
  const link = parseLink(text);
  const store = dataStore(warn);
  const known = await returning(store, link);
  const arrive = async (name = ""): Promise<Arrival> => {
    const arrival = known ?? (await joining(store, link, name));
    return { ...arrival, unreachable: `no Rumpus server answers at ${arrival.ticket.server}` };
  };
  if (!known && flags.name === undefined && draws(flags))
    return runApp((app) => nameScreen(app, "You are invited", arrive, optionsOf(flags)));
  return enter(await arrive(flags.name), flags);
}

function enter(arrival: Arrival, flags: RoomFlags): Promise<void> {
  const options = optionsOf(flags);
  return draws(flags) ? runApp((app) => roomScreen(app, arrival, options)) : playRoomPlain(arrival, options);
}

function optionsOf(flags: RoomFlags): OnlineOptions {
  return { placesAtRandom: (flags.place ?? (draws(flags) ? "hand" : "random")) === "random" };
}

function draws({ plain }: RoomFlags): boolean {
  return isInteractive() && !plain;
}
