import { grouped } from "../core/text.js";
import type { ReplayView } from "./games.js";
import { type App, directionOf, dispatch, type Screen } from "./kit/screen.js";
import { paint } from "./kit/style.js";
import { Ticker } from "./kit/ticker.js";

const BAR_WIDTH = 30;
const MOST_FRAMES_A_SECOND = 30;

export function replayScreen(app: App, view: ReplayView): Screen {
  const { replay } = view;
  const leap = Math.max(10, Math.round(replay.length / 20));
  let speed = view.stepsPerSecond;
  const stride = (): number => Math.ceil(speed / MOST_FRAMES_A_SECOND);
  const ticker = new Ticker(app, () => {
    replay.seek(replay.position + stride());
    if (replay.position === replay.length) ticker.stop();
  });
  const play = (): void => {
    if (replay.position === replay.length) replay.seek(0);
    ticker.start((1000 * stride()) / speed);
  };
  const jump = (by: number) => (): void => {
    ticker.stop();
    replay.seek(replay.position + by);
  };
  const playAt = (factor: number) => (): void => {
    speed = Math.min(100_000, Math.max(0.5, speed * factor));
    play();
  };
  return {
    draw({ rows, columns }) {
      const game = view.draw({ rows: rows - 1, columns }).slice(0, rows - 1);
      const done = Math.round((BAR_WIDTH * replay.position) / Math.max(1, replay.length));
      const bar = paint("━".repeat(done), "cyan") + paint("·".repeat(BAR_WIDTH - done), "dim");
      const steps = `step ${grouped(replay.position)} of ${grouped(replay.length)}`;
      return [
        ` ${paint("Replay", "bold", "cyan")}  ${bar}  ${steps}${ticker.running ? ", playing" : ""}`,
        ...game,
      ];
    },
    keys: () => [
      ["←→", "step"],
      ["Space", "play, or pause"],
      ["↑↓", "leap"],
      ["Home End", "start or end"],
      ["+ -", "speed"],
    ],
    key: (key) =>
      dispatch(directionOf(key) ?? key, {
        left: jump(-1),
        right: jump(1),
        up: jump(-leap),
        down: jump(leap),
        home: jump(-replay.length),
        end: jump(replay.length),
        space: () => (ticker.running ? ticker.stop() : play()),
        "+": playAt(2),
        "=": playAt(2),
        "-": playAt(0.5),
      }),
    pause: () => ticker.stop(),
  };
}
