import { hosting, joining, lacksHostName, returning } from "../../online/arrival.js";
import type { NewRoom } from "../../online/protocol.js";
import type { Arrival } from "../../online/room.js";
import { type Link, parseLink } from "../../online/tickets.js";
import { UnderWay } from "../../online/under-way.js";
import type { OnlineOptions } from "../games.js";
import { hostOf } from "../host.js";
import { Form } from "../kit/form.js";
import type { App, Screen } from "../kit/screen.js";
import { dial, serverOf, unreachable } from "./dial.js";
import { roomScreen } from "./room-screen.js";

/** From a game's own menu. */
export async function invite(app: App, room: NewRoom): Promise<void> {
  const server = serverOf();
  const arrive = (name?: string): Promise<Arrival> =>
    hosting(hostOf(app).store, server, { ...room, name }, unreachable(server));
  app.push(
    lacksHostName(room) ? nameScreen(app, "Invite a friend", arrive) : roomScreen(app, await arrive()),
  );
}

export function friendsScreen(app: App): Screen {
  const host = hostOf(app);
  const model = new UnderWay(host, dial);
  const enter = async (link: Link): Promise<void> => {
    const arrival = await returning(host.store, link);
    app.push(
      arrival
        ? roomScreen(app, arrival)
        : nameScreen(app, "You are invited", (name) => joining(host.store, link, name)),
    );
  };
  return new Form({
    model,
    heading: "Games with friends",
    items: () => [
      {
        label: "Join by a link",
        value: "",
        hint: "Enter, then paste the link. To start a game, choose Invite a friend in that game's menu.",
        type: (text) => text && enter(parseLink(text)),
      },
      ...model.view.map(({ ticket, title, state }, index) => ({
        label: title,
        value: state,
        apart: index === 0,
        open: () => enter(ticket),
      })),
    ],
  });
}

export function nameScreen(
  app: App,
  heading: string,
  arrive: (name: string) => Promise<Arrival>,
  options?: OnlineOptions,
): Screen {
  const enter = async (name: string): Promise<void> =>
    app.replace(roomScreen(app, await arrive(name), options));
  return new Form({
    heading,
    isTyping: true,
    items: () => [{ label: "Your name", value: "", hint: "As your friends will see it.", type: enter }],
  });
}
