import * as v from "valibot";
import { RumpusError } from "../core/errors.js";
import type { Store } from "../core/store.js";
import { quote } from "../core/text.js";
import { newSecret, ROOM_ID, SECRET } from "./protocol.js";

/** What gets a person back into their seat. */
export interface Ticket {
  /** The server's address, ending in a slash. */
  readonly server: string;
  readonly room: string;
  readonly secret: string;
  /** The name to join under. */
  readonly name?: string;
  /** Its last game is over, and its record is stored. */
  readonly isDone?: boolean;
}

/** A link holds an invitation, or else a seat's or the watchers' secret. One that holds neither needs a ticket. */
export interface Link extends Pick<Ticket, "server" | "room"> {
  readonly secret?: string;
  readonly isInvitation?: boolean;
}

const ticketSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    server: v.pipe(v.string(), v.url(), v.regex(/^https?:/)),
    room: v.pipe(v.string(), v.regex(ROOM_ID)),
    secret: v.pipe(v.string(), v.regex(SECRET)),
    name: v.optional(v.string()),
    isDone: v.optional(v.boolean()),
  }),
);

/** The secret follows the `#`, so it reaches no proxy's log. */
export function formatLink({ server, room, secret, isInvitation }: Link): string {
  return `${server}#/${isInvitation ? "join" : "room"}/${room}${secret ? `/${secret}` : ""}`;
}

export function parseLink(text: string): Link {
  const [, server, kind, room, secret] =
    /^['"(<]*(https?:\/\/[^#\s]+)#\/(join|room)\/(\w+)(?:\/([\w-]*))?['".,)>]*$/i.exec(text.trim()) ?? [];
  const isWhole = ROOM_ID.test(room ?? "") && (secret === undefined ? kind === "room" : SECRET.test(secret));
  if (!isWhole) throw new RumpusError("this is not a whole link to a game; copy all of it again");
  return { server: parseServer(server), room, secret, isInvitation: kind === "join" };
}

export function parseServer(text: string): string {
  const address = /^https?:\/\//i.test(text) ? text : `http://${text}`;
  try {
    return new URL(".", address.replace(/(?<!\/|\.html)$/, "/")).href;
  } catch {
    throw new RumpusError(`${quote(text)} is not an address like http://192.0.2.1:7867`);
  }
}

export async function loadTickets(store: Store): Promise<Ticket[]> {
  const parsed = (await store.texts("seats")).map(({ text }) => v.safeParse(ticketSchema, text));
  return parsed.flatMap((ticket) => (ticket.success ? [ticket.output] : []));
}

/** It names its own server, so that no link can send a seat's secret elsewhere. */
export async function ticketFor(store: Store, { room }: Link): Promise<Ticket | undefined> {
  return (await loadTickets(store)).find((held) => held.room === room);
}

/** Stored before the server hears of it, so that no seat is ever taken by a secret that was lost. */
export async function newTicket(store: Store, { server, room }: Link, name?: string): Promise<Ticket> {
  const ticket = { server, room, secret: newSecret(), name };
  const isFirst = await store.putText("seats", room, JSON.stringify(ticket));
  return isFirst ? ticket : ((await ticketFor(store, ticket)) ?? ticket);
}

export async function dropTicket(store: Store, ticket: Ticket): Promise<void> {
  if ((await ticketFor(store, ticket))?.secret === ticket.secret)
    await store.deleteText("seats", ticket.room);
}

export async function keepTicket(store: Store, ticket: Ticket): Promise<void> {
  const stored = (await store.texts("seats")).find(({ id }) => id === ticket.room);
  await store.putText("seats", ticket.room, JSON.stringify(ticket), stored?.text);
}
