/** The three ways into a room. */
import { RumpusError, within } from "../core/errors.js";
import { nameSchema, parseWith } from "../core/schema.js";
import type { Store } from "../core/store.js";
import { type NewRoom, newRoomId } from "./protocol.js";
import type { Arrival } from "./room.js";
import { type Link, newTicket, ticketFor } from "./tickets.js";

export async function hosting(
  store: Store,
  server: string,
  room: NewRoom,
  unreachable: string,
): Promise<Arrival> {
  const create = { ...room, name: parseName(room.name ?? "") || undefined };
  return { ticket: await newTicket(store, { server, room: newRoomId() }, create.name), create, unreachable };
}

/** Whether friends would see the host under a stand-in name, such as "Player 1". A score sheet has no host's seat. */
export function lacksHostName({ setup }: NewRoom): boolean {
  type Named = readonly { name?: string; controller?: string; level?: string }[];
  const { seats, bowlers, mode } = Object(setup) as { seats?: Named; bowlers?: Named; mode?: string };
  const host = [seats ?? bowlers]
    .flat()
    .find((seat) => (seat?.controller ?? seat?.level ?? "person") === "person");
  return mode !== "keeper" && /^Player( \d)?$/.test(host?.name ?? "");
}

/** By the seat that this person already has, or else by the link's own secret. Undefined if that is an invitation. */
export async function returning(store: Store, link: Link): Promise<Arrival | undefined> {
  const ticket = await ticketFor(store, link);
  const { server, room, secret, isInvitation } = link;
  // The server may never have heard this ticket, so the invitation goes with it again.
  if (ticket)
    return {
      ticket,
      join: isInvitation && secret ? { invitation: secret, name: ticket.name ?? "" } : undefined,
    };
  if (secret === undefined)
    throw new RumpusError("this device has no seat in that game; open the link that you were sent");
  return isInvitation ? undefined : { ticket: { server, room, secret } };
}

export async function joining(store: Store, link: Link, typedName: string): Promise<Arrival> {
  const name = parseName(typedName);
  return { ticket: await newTicket(store, link, name), join: { invitation: link.secret ?? "", name } };
}

function parseName(typed: string): string {
  return typed.trim() && within("your name", () => parseWith(nameSchema, typed));
}
