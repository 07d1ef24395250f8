import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Replay } from "../../core/replay.js";
import { grouped } from "../../core/text.js";
import type { Viewable } from "../games.js";
import { useRedraw } from "../shell/watched.js";
import { Button } from "./buttons.js";
import { useFrames } from "./canvas.js";
import { Select, Slider } from "./fields.js";
import { useKeys } from "./keys.js";

const SPEEDS = ["1", "2", "4", "16", "64"] as const;

interface ViewerProps {
  readonly viewable: Viewable;
  readonly replay: Replay<unknown, unknown, unknown>;
  readonly children?: ComponentChildren;
}

/** A recorded game with its controls. `children` are more buttons. */
export function ReplayViewer({ viewable, replay, children }: ViewerProps): VNode {
  const redraw = useRedraw();
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState<(typeof SPEEDS)[number]>("1");
  const lastStepAt = useRef(0);
  const { game } = replay;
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
      ((time - lastStepAt.current) / 1000) * viewable.stepsPerSecond(replay.setup) * Number(speed),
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
            {game.result(replay.state)?.summary ?? game.progress(replay.state)}
          </p>
          {children}
        </div>
      </section>
      <viewable.Moment state={replay.state} step={replay.position} />
    </div>
  );
}
