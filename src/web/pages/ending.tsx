import type { ComponentChildren, VNode } from "preact";
import { RumpusError } from "../../core/errors.js";
import type { GameRecord } from "../../core/record.js";
import { linkTo, navigate } from "../shell/route.js";
import { downloadRecord } from "../store/files.js";
import { Button, showOnArrival } from "../ui/buttons.js";
import { ShareButton } from "../ui/share.js";
import { playLink } from "./links.js";

interface RecordProps {
  readonly record: GameRecord;
  /** The setup as a link gives it. */
  readonly setup: unknown;
  /** Whether the record would show what a player may not know yet. */
  readonly isSecret?: boolean;
}

/** The two ways to take a game elsewhere. */
export function RecordButtons({ record, setup, isSecret }: RecordProps): VNode {
  return (
    <div class="row tight">
      <ShareButton
        label="Challenge a friend to the same game"
        link={playLink(record.header.game, setup, record.header.seed)}
      />
      {!isSecret && (
        <Button icon="download" label="Download the record" onClick={() => downloadRecord(record)} />
      )}
    </div>
  );
}

/** How a game ended, and what to do next. The same in every game. */
export function Ending({
  record,
  setup,
  stored,
  onAgain,
  children,
}: RecordProps & {
  stored(): Promise<string | undefined>;
  readonly onAgain?: () => void;
  readonly children?: ComponentChildren;
}): VNode {
  const replay = async (): Promise<void> => {
    const id = await stored();
    if (id === undefined)
      throw new RumpusError("this game could not be saved, so it cannot be replayed here");
    navigate(linkTo(`replay/${id}`));
  };
  return (
    <section ref={showOnArrival} class="card stack verdict">
      <h2>{record.result?.summary}</h2>
      {children}
      <div class="row fill">
        <Button primary takesFocus onClick={onAgain ?? (() => navigate(playLink(record.header.game, setup)))}>
          Play again
        </Button>
        <Button onClick={replay}>Replay</Button>
        <RecordButtons record={record} setup={setup} />
      </div>
    </section>
  );
}
