import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RumpusError } from "../../core/errors.js";
import { GAMES } from "../../core/game.js";
import { type Arrival, describeClock, LOCAL_ONLY, Room } from "../../online/room.js";
import { loadWebGame } from "../games.js";
import { pageHost } from "../shell/host.js";
import { Loaded, Problem } from "../shell/loaded.js";
import { Page, useAttention } from "../shell/page.js";
import { linkTo, restate } from "../shell/route.js";
import { Button, showOnArrival } from "../ui/buttons.js";
import { CommandButton, useCommands } from "../ui/commands.js";
import { Dialog } from "../ui/dialog.js";
import { useModel } from "../ui/model.js";
import { LinkCard } from "./link-card.js";
import { dial } from "./server.js";
import "./online.css";

export function RoomPage({ arrival }: { arrival: Arrival }): VNode {
  const model = useModel(() => new Room(pageHost, dial, arrival));
  const { view, remote, commands } = model;
  const { room, failure, invitations, line, status, score, deadline } = view;
  const isShared = room?.seats.length === 1;
  const [showsMenu, setShowsMenu] = useState(false);
  useCommands(commands);
  useAttention(view.isOurTurn ? "Your turn" : undefined);
  // The address then holds no secret, so copying it gives nothing away.
  useEffect(() => void (view.hasTicket && restate(linkTo(`room/${arrival.ticket.room}`))), [view.hasTicket]);
  useEffect(() => setShowsMenu(isShared && arrival.create !== undefined), [isShared]);
  if (failure) return <Problem failure={new RumpusError(failure)} />;

  const ending = (children?: ComponentChildren): VNode => (
    <section ref={showOnArrival} class="card stack verdict">
      <h2>{room?.summary}</h2>
      {children}
      {room?.seat !== undefined && (
        <div class="row fill">
          <CommandButton primary takesFocus command={commands.rematch} />
          {view.recordId && (
            <a class="button" href={linkTo(`replay/${view.recordId}`)}>
              Replay
            </a>
          )}
        </div>
      )}
    </section>
  );
  return (
    <Page title={room ? GAMES[room.game].title : "Connecting"} game={room?.game} class={`room ${room?.game}`}>
      <div class={`room-bar ${line}`}>
        <p role="status" class="grow">
          {room && room.seat === undefined && "Watching. "}
          {status}
          {score && <strong> · {score}</strong>}
        </p>
        {deadline !== undefined && <Clock deadline={deadline} />}
        {view.seatLink && (
          <Button icon="person" label="Links and resigning" onClick={() => setShowsMenu(true)} />
        )}
      </div>
      {invitations.length > 0 && (
        <section class="card stack narrow" aria-label="Invitations">
          <h2>Invite {invitations.length > 1 ? `${invitations.length} friends` : "a friend"}</h2>
          {room?.isLocal && <p class="fault">{LOCAL_ONLY}</p>}
          <p class="soft">
            Send each friend their own link, or let them scan it. You can close this page, and find the game
            under Home.
          </p>
          {invitations.map((link, index) => (
            <LinkCard
              key={link}
              link={link}
              label={invitations.length > 1 ? `Invitation ${index + 1}` : "Invitation"}
            />
          ))}
        </section>
      )}
      {room && remote && (
        <Loaded key={remote.key} load={() => loadWebGame(room.game)}>
          {({ Online }) => (Online ? <Online remote={remote} host={pageHost} ending={ending} /> : ending())}
        </Loaded>
      )}
      {showsMenu && <RoomMenu model={model} onClose={() => setShowsMenu(false)} />}
    </Page>
  );
}

function RoomMenu({ model: { view, commands }, onClose }: { model: Room; onClose(): void }): VNode {
  const [isSure, setSure] = useState(false);
  const { room, watchLink = "", seatLink = "" } = view;
  const isShared = room?.seats.length === 1;
  const resign = (): void => {
    commands.resign();
    onClose();
  };
  return (
    <Dialog title="This room" onClose={onClose}>
      {room?.isLocal && <p class="fault">{LOCAL_ONLY}</p>}
      <details name="link" open={isShared}>
        <summary>{isShared ? "A link for marking" : "Move to another device"}</summary>
        <LinkCard link={seatLink} label={isShared ? "Link for marking" : "Your seat"}>
          <p class="soft">Anyone who has it can {isShared ? "mark the sheet" : "play as you"}.</p>
        </LinkCard>
      </details>
      <details name="link">
        <summary>A link for watching</summary>
        <LinkCard link={watchLink} label="Link for watching">
          <p class="soft">Anyone who has it can watch, and sees nothing that is hidden.</p>
        </LinkCard>
      </details>
      {commands.resign.applies && (
        <Button onClick={isSure ? resign : () => setSure(true)}>
          {isSure ? "Yes, give up this game" : commands.resign.label}
        </Button>
      )}
    </Dialog>
  );
}

function Clock({ deadline }: { deadline: number }): VNode {
  const [, setNow] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => setNow(pageHost.now()), 500);
    return () => clearInterval(ticking);
  }, []);
  return <strong role="timer">{describeClock(deadline - pageHost.now())}</strong>;
}
