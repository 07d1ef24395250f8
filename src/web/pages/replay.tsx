import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { within } from "../../core/errors.js";
import { Replay } from "../../core/replay.js";
import { capitalised, grouped } from "../../core/text.js";
import { GAMES, type WebGame } from "../games.js";
import { Loaded } from "../shell/loaded.js";
import { Page } from "../shell/page.js";
import type { PageProps } from "../shell/route.js";
import { useRedraw } from "../shell/watched.js";
import { loadGame } from "../store/journal.js";
import { Button } from "../ui/buttons.js";
import { useFrames } from "../ui/canvas.js";
import { Select, Slider } from "../ui/fields.js";
import { useKeys } from "../ui/keys.js";
import { RecordButtons } from "./ending.js";

interface Viewing {
  readonly webGame: WebGame;
  readonly replay: Replay<unknown, unknown, unknown>;
}

const SPEEDS = ["1", "2", "4", "16", "64"] as const;

export function ReplayPage({ route }: PageProps): VNode {
  const load = async (): Promise<Viewing> => {
    const { record } = await loadGame(route.path[1] ?? "");
    const { webGame } = await GAMES[record.header.game]();
    return { webGame, replay: within("this saved game is damaged", () => new Replay(webGame.game, record)) };
  };
  return <Loaded load={load}>{(viewing) => <Viewer {...viewing} />}</Loaded>;
}

function Viewer({ webGame, replay }: Viewing): VNode {
  const redraw = useRedraw();
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState<(typeof SPEEDS)[number]>("1");
  const lastStepAt = useRef(0);
  const { game } = webGame;
  const seek = (position: number, goesOn = false): void => {
    replay.seek(position);
    setPlaying(goesOn && replay.position < replay.length);
    redraw();
  };
  const toggle = (): void => {
    lastStepAt.current = performance.now();
    seek(replay.position === replay.length ? 0 : replay.position, !isPlaying);
  };
  useFrames((time) => {
    const due = Math.floor(
      ((time - lastStepAt.current) / 1000) * webGame.stepsPerSecond(replay.setup) * Number(speed),
    );
    if (due < 1) return;
    lastStepAt.current = time;
    seek(replay.position + due, true);
  }, isPlaying);
  const back = (): void => seek(replay.position - 1);
  const forward = (): void => seek(replay.position + 1);
  useKeys({
    ArrowLeft: back,
    ArrowRight: forward,
    " ": toggle,
    Home: () => seek(0),
    End: () => seek(replay.length),
  });

  return (
    <Page title={`${capitalised(game.name)} replay`} game={game.name} back="#/saved" class="replay">
      <div class="stack">
        <section class="card stack" aria-label="Replay controls">
          <Slider
            label="Step"
            value={replay.position}
            least={0}
            most={replay.length}
            text={grouped(replay.position)}
            onChange={seek}
          />
          <div class="row">
            <Button icon="back" label="Step back" onClick={back} />
            <Button
              primary
              icon={isPlaying ? "pause" : "play"}
              label={isPlaying ? "Pause" : "Play"}
              onClick={toggle}
            />
            <Button icon="forward" label="Step forward" onClick={forward} />
            <Select
              bare
              label="Speed"
              value={speed}
              choices={SPEEDS}
              nameOf={(times) => `${times}×`}
              onChange={setSpeed}
            />
            <p class="grow caption" aria-live={isPlaying ? "off" : "polite"}>
              {capitalised(game.result(replay.state)?.summary ?? game.progress(replay.state))}
            </p>
            <RecordButtons record={replay.record} setup={webGame.abridge(replay.setup)} />
          </div>
        </section>
        <webGame.Moment state={replay.state} step={replay.position} />
      </div>
    </Page>
  );
}
