import * as v from "valibot";
import type { WebSocket } from "ws";
import { RumpusError } from "../../core/errors.js";
import { GAME_NAMES } from "../../core/game.js";
import { nameSchema, oneOf, parseJson, parseWith, wholeNumber } from "../../core/schema.js";
import { explained } from "../../storage/files.js";
import type { Warn } from "../../storage/shelves.js";
import {
  type Hello,
  LEAST_CLOCK,
  MOST_CLOCK,
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  SECRET,
  type Steer,
} from "../protocol.js";
import type { Limits } from "./limits.js";
import { Gone, type LiveRoom, type Visitor } from "./live-room.js";
import type { Rooms } from "./rooms.js";

const secret = v.pipe(v.string(), v.regex(SECRET, "must be a secret"));
const options = v.object({ hints: v.boolean(), clock: v.nullable(wholeNumber(LEAST_CLOCK, MOST_CLOCK)) });
const helloSchema = v.object({
  rumpus: v.number(),
  secret,
  client: secret,
  create: v.optional(
    v.object({ game: oneOf(GAME_NAMES), setup: v.unknown(), options, name: v.optional(nameSchema) }),
  ),
  join: v.optional(v.object({ invitation: secret, name: v.union([v.literal(""), nameSchema]) })),
  peek: v.optional(v.boolean()),
});

export interface Caller extends Pick<Visitor, "address" | "isLocal"> {
  readonly room: string;
  /** Its network address. */
  readonly from: string;
}

/** Serves one connection: a hello, then requests. Whatever it sends, only this connection suffers. */
export function serveVisit(
  socket: WebSocket,
  caller: Caller,
  rooms: Rooms,
  limits: Limits,
  warn: Warn,
): void {
  let visit: { room: LiveRoom; visitor: Visitor } | "opening" | undefined;
  let allowance = limits.messageBurst;
  let lastMessage = performance.now();
  const impatience = setTimeout(() => socket.terminate(), limits.helloMs);

  const send = (reply: Reply): void => {
    if (socket.bufferedAmount > limits.backlogBytes) socket.terminate();
    else socket.send(JSON.stringify(reply));
  };
  const dismiss = (error: unknown): void => {
    if (error instanceof RumpusError) send({ dismissal: error.message, isGone: error instanceof Gone });
    // The server's own trouble may pass, so the client is left to try again.
    else warn(`room ${caller.room}: ${(explained(error) as Error).message}`);
    socket.close();
  };
  const open = async (hello: Hello): Promise<void> => {
    visit = "opening";
    clearTimeout(impatience);
    await rooms.open(caller.room, hello, caller.from, (room) => {
      if (socket.readyState !== socket.OPEN) return;
      const { address, isLocal } = caller;
      const visitor = {
        client: hello.client,
        seat: room.seatFor(hello),
        address,
        isLocal,
        send,
        cutOff: () => socket.terminate(),
      };
      if (hello.peek) {
        send(room.glance(visitor));
        return socket.close();
      }
      room.admit(visitor);
      visit = { room, visitor };
    });
  };

  socket.on("error", () => socket.terminate());
  socket.on("close", () => {
    clearTimeout(impatience);
    if (typeof visit === "object") visit.room.leave(visit.visitor);
  });
  socket.on("message", (bytes) => {
    const now = performance.now();
    allowance =
      Math.min(limits.messageBurst, allowance + ((now - lastMessage) * limits.messagesASecond) / 1000) - 1;
    lastMessage = now;
    if (allowance < 0) return socket.terminate();
    if (visit === "opening" || socket.readyState !== socket.OPEN) return;
    try {
      const data = parseJson(String(bytes));
      if (!visit) open(parseHello(data)).catch(dismiss);
      else if (isRequest(data)) visit.room.request(visit.visitor, data);
      else if (isSteer(data)) visit.room.steer(visit.visitor, data);
      else send({});
    } catch (error) {
      dismiss(error);
    }
  });
}

function parseHello(data: unknown): Hello {
  const version = (data as Partial<Hello> | null)?.rumpus;
  if (typeof version === "number" && version !== PROTOCOL_VERSION) {
    throw new RumpusError(
      "this server runs another version of Rumpus; reload the page, or upgrade the command",
    );
  }
  return parseWith(helloSchema, data);
}

/** Checked by hand, since it is on the path of every move. A game checks the input itself. */
function isRequest(data: unknown): data is Request {
  const { number, round } = (data ?? {}) as Partial<Request>;
  if (!Number.isSafeInteger(number) || !Number.isSafeInteger(round)) return false;
  return ["input", "resign", "rematch"].some((wish) => wish in (data as object));
}

function isSteer(data: unknown): data is Steer {
  return typeof (data as Partial<Steer> | null)?.sent === "number";
}
