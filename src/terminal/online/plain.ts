import { RumpusError } from "../../core/errors.js";
import { type Arrival, LOCAL_ONLY, Room } from "../../online/room.js";
import { loadFrontEnd, type OnlineOptions } from "../games.js";
import { hostOf } from "../host.js";
import { Prompter } from "../kit/plain.js";
import { dial } from "./dial.js";

/** One game in a room, in plain lines. The first lines are the links to send. */
export async function playRoomPlain(arrival: Arrival, options: OnlineOptions): Promise<void> {
  const prompter = new Prompter();
  const room = new Room(hostOf(prompter), dial, arrival);
  const watching = prompter.until(() => room.view.failure !== undefined);
  watching.then(() => prompter.run(() => Promise.reject(new RumpusError(room.view.failure)))).catch(() => {});
  try {
    await prompter.until(() => room.view.room !== undefined);
    const { invitations, seatLink, room: state } = room.view;
    for (const link of state?.seats.length === 1 && arrival.create ? [seatLink] : invitations)
      console.log(link);
    if (arrival.create && state?.isLocal) console.error(`rumpus: ${LOCAL_ONLY}`);
    if (invitations.length > 0) console.log(`${room.view.status}.`);
    await prompter.until(() => room.remote !== undefined);
    const { onlinePlain } = await loadFrontEnd(state?.game as NonNullable<typeof state>["game"]);
    const { remote } = room;
    if (!onlinePlain || !remote) throw new RumpusError("this game needs a terminal");
    const isFinished = await onlinePlain(remote, prompter, options);
    await prompter.until(() => room.view.room !== undefined && remote.unanswered === 0);
    await room.saved();
    if (!isFinished) console.log(`Stopped. To go on: rumpus join "${room.view.returnLink}"`);
  } finally {
    room.close();
    prompter.close();
  }
}
