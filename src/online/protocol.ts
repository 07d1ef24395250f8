/** What a client and the server say to each other: one JSON object in each WebSocket message. */
import type { GameName } from "../core/game.js";
import type { News } from "../core/hosted.js";
import type { GameRecord } from "../core/record.js";

export const PROTOCOL_VERSION = 1;
export const USUAL_PORT = 7867;
export const LEAST_CLOCK = 10;
export const MOST_CLOCK = 7 * 24 * 60 * 60;
/** A client that has heard nothing for this long asks whether the line is alive. */
export const QUIET_MS = 15_000;

export interface RoomOptions {
  /** Whether players are offered hints and odds. */
  readonly hints: boolean;
  /** Seconds for each move, after which a weak one is made for the player. */
  readonly clock: number | null;
}

export interface NewRoom {
  readonly game: GameName;
  readonly setup: unknown;
  readonly options: RoomOptions;
  /** The host's, in place of the one in the setup. */
  readonly name?: string;
}

/** The first message. `secret` is a seat's or the watchers'; with `create` or `join`, the client has just made it up. */
export interface Hello {
  readonly rumpus: number;
  readonly secret: string;
  /** Made up for each run of a client, which numbers its requests. */
  readonly client: string;
  readonly create?: NewRoom;
  readonly join?: { readonly invitation: string; readonly name: string };
  /** Asks only for the state of the room, and does not count as being there. */
  readonly peek?: boolean;
}

export type Wish = { readonly input: unknown } | { readonly resign: true } | { readonly rematch: true };

/** One with a `number` that the server has already saved from this client changes nothing. */
export type Request = Wish & { readonly number: number; readonly round: number };

/** For a game's clock. It is never saved, and the reply is an `echo` of `sent`, which is the client's own time. */
export interface Steer {
  readonly steer: unknown;
  readonly sent: number;
}

export interface SeatState {
  readonly name: string;
  readonly isPerson: boolean;
  readonly isTaken: boolean;
  readonly isConnected: boolean;
  readonly wins: number;
  readonly wantsRematch: boolean;
  /** For the host, while the seat is free. */
  readonly invitation?: string;
}

export interface RoomState {
  readonly game: GameName;
  /** The rules and the players in a few words. */
  readonly about: string;
  readonly options: RoomOptions;
  readonly seats: readonly SeatState[];
  /** The receiver's own. An onlooker has none, and is not given `watching`, the watchers' secret. */
  readonly seat?: number;
  readonly watching?: string;
  /** Counts the room's games from 1. It is 0 until every seat is taken. */
  readonly round: number;
  readonly canResign: boolean;
  readonly summary?: string;
  /** Once the game is over, for those who played it. */
  readonly record?: GameRecord;
  /** Where links to this server lead, and whether only the server's own computer can follow them. */
  readonly address: string;
  readonly isLocal: boolean;
}

export interface Reply {
  readonly room?: RoomState;
  readonly news?: News;
  /** The seats that the game waits for, and the milliseconds that they have left. */
  readonly due?: readonly number[];
  readonly clock?: number;
  /** This request is saved, or with `refusal` is refused. */
  readonly answers?: number;
  readonly refusal?: string;
  readonly echo?: number;
  /** The server will not have this client, and trying again is of no use. */
  readonly dismissal?: string;
  /** With a dismissal: that secret will never open a room here. */
  readonly isGone?: boolean;
}

export const SECRET = /^[\w-]{22}$/;
export const ROOM_ID = /^[a-z\d]{12}$/;

/** 132 random bits. */
export function newSecret(): string {
  return randomText(22, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_");
}

/** In one letter case, since it names a file. */
export function newRoomId(): string {
  return randomText(12, "abcdefghijkmnpqrstuvwxyz23456789");
}

function randomText(length: number, alphabet: string): string {
  return Array.from(
    crypto.getRandomValues(new Uint8Array(length)),
    (byte) => alphabet[byte % alphabet.length],
  ).join("");
}
