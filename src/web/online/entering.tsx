import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { within } from "../../core/errors.js";
import { GAME_NAMES } from "../../core/game.js";
import { parseJson } from "../../core/schema.js";
import { parseChoice } from "../../core/text.js";
import { hosting, joining, lacksHostName, returning } from "../../online/arrival.js";
import type { RoomOptions } from "../../online/protocol.js";
import type { Arrival } from "../../online/room.js";
import { parseLink } from "../../online/tickets.js";
import { pageHost } from "../shell/host.js";
import { Loaded } from "../shell/loaded.js";
import { guarded } from "../shell/messages.js";
import { Page } from "../shell/page.js";
import type { PageProps } from "../shell/route.js";
import { focusOnArrival } from "../ui/buttons.js";
import { RoomPage } from "./room.js";
import { SERVER } from "./server.js";

const NO_SERVER =
  "inviting needs a connection to a Rumpus server, and none answers here. On a computer, run rumpus web --host 0.0.0.0 and open the address that it prints. Everything else works without one";

export function InvitePage({ route: { path, query } }: PageProps): VNode {
  const load = async (): Promise<EnteringProps> => {
    const room = within("this link is damaged", () => ({
      game: parseChoice(path[1] ?? "", GAME_NAMES, "game"),
      setup: parseJson(query.get("setup") ?? ""),
      options: parseJson(query.get("options") ?? "") as RoomOptions,
    }));
    const arrive = (name?: string): Promise<Arrival> =>
      hosting(pageHost.store, SERVER, { ...room, name }, NO_SERVER);
    const known = lacksHostName(room) ? undefined : await arrive();
    return { title: "Invite a friend", action: "Make the link", arrive, known };
  };
  return <Loaded load={load}>{(found) => <Entering {...found} />}</Loaded>;
}

/** For an invitation, a seat's link and a link for watching. */
export function EnterPage({ route: { path } }: PageProps): VNode {
  const load = async (): Promise<EnteringProps> => {
    const link = parseLink(`${SERVER}#/${path.join("/")}`);
    const arrive = (name: string): Promise<Arrival> => joining(pageHost.store, link, name);
    return {
      title: "You are invited",
      action: "Join the game",
      arrive,
      known: await returning(pageHost.store, link),
    };
  };
  return <Loaded load={load}>{(found) => <Entering {...found} />}</Loaded>;
}

interface EnteringProps {
  readonly title: string;
  readonly action: string;
  /** The way in, if it needs no name. */
  readonly known: Arrival | undefined;
  arrive(name: string): Promise<Arrival>;
}

function Entering({ title, action, known, arrive }: EnteringProps): VNode {
  const [arrival, setArrival] = useState(known);
  const arriving = useRef<Promise<unknown> | undefined>(undefined);
  if (arrival) return <RoomPage arrival={arrival} />;
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name"));
    pageHost.remember("name", name);
    // A second tap must not make a second room.
    arriving.current ??= guarded(async () => setArrival(await arrive(name))).finally(
      () => (arriving.current = undefined),
    );
  };
  return (
    <Page title={title}>
      <form class="card stack narrow" onSubmit={join}>
        <label class="stack">
          <strong>Your name</strong>
          <input
            ref={focusOnArrival}
            type="text"
            name="name"
            maxLength={40}
            autocomplete="nickname"
            defaultValue={pageHost.recall("name", String, "")}
          />
        </label>
        <button type="submit" class="button primary">
          {action}
        </button>
      </form>
    </Page>
  );
}
