import type { VNode } from "preact";
import { within } from "../../core/errors.js";
import { Replay } from "../../core/replay.js";
import { capitalised } from "../../core/text.js";
import { GAMES, type WebGame } from "../games.js";
import { Loaded } from "../shell/loaded.js";
import { Page } from "../shell/page.js";
import type { PageProps } from "../shell/route.js";
import { loadGame } from "../store/journal.js";
import { ReplayViewer } from "../ui/replay-viewer.js";
import { RecordButtons } from "./ending.js";

interface Viewing {
  readonly webGame: WebGame;
  readonly replay: Replay<unknown, unknown, unknown>;
}

export function ReplayPage({ route }: PageProps): VNode {
  const load = async (): Promise<Viewing> => {
    const { record } = await loadGame(route.path[1] ?? "");
    const { webGame } = await GAMES[record.header.game]();
    return { webGame, replay: within("this saved game is damaged", () => new Replay(webGame.game, record)) };
  };
  return <Loaded load={load}>{(viewing) => <Viewer {...viewing} />}</Loaded>;
}

function Viewer({ webGame, replay }: Viewing): VNode {
  const { name } = webGame.game;
  return (
    <Page title={`${capitalised(name)} replay`} game={name} back="#/saved" class="replay">
      <ReplayViewer viewable={webGame} replay={replay}>
        <RecordButtons record={replay.record} setup={webGame.abridge(replay.setup)} />
      </ReplayViewer>
    </Page>
  );
}
