import { MatchPlay, type PlayOptions } from "../../battleship/play/match-play.js";
import { LocalReferee, type RefereeOptions } from "../../battleship/play/referee.js";
import type { BattleshipSession } from "../../battleship/rules/game.js";
import { hostOf } from "../host.js";
import { indent, wrap } from "../kit/layout.js";
import type { App, Screen } from "../kit/screen.js";
import { paint } from "../kit/style.js";
import { aimingScene } from "./aiming.js";
import { Gallery, logLines } from "./gallery.js";
import { placingScene } from "./placing.js";
import { reviewCommand } from "./review.js";
import { threadThinker } from "./thinker.js";

const LOG_LINES = 3;

export function localScreen(
  app: App,
  session: BattleshipSession,
  options: PlayOptions & RefereeOptions = {},
): Screen {
  const [host, thinker] = [hostOf(app), threadThinker()];
  return playScreen(
    app,
    new MatchPlay(host, new LocalReferee(host, session, thinker.think, options), thinker, options),
  );
}

/** A match from the first ship placed to the last sunk. */
export function playScreen(app: App, model: MatchPlay): Screen {
  const scenes = new WeakMap<object, Screen>();
  const onlooker = onlookerScene(app, model);
  const current = (): Screen => {
    const { placing, aiming } = model;
    if (placing && !scenes.has(placing))
      scenes.set(
        placing,
        placingScene(placing, () => model.view.prompt),
      );
    if (aiming && !scenes.has(aiming))
      scenes.set(
        aiming,
        aimingScene(aiming, () => model.view),
      );
    return scenes.get(placing ?? aiming ?? model) ?? onlooker;
  };
  return {
    model,
    scene: () => model.view.stage,
    hidesSecret: () => model.view.stage === "hand-over",
    draw: (size) => current().draw(size),
    commands: () => current().commands?.() ?? {},
    notes: () => current().notes?.() ?? [],
    type: (key) => current().type?.(key) ?? false,
    mouse: (mouse) => current().mouse?.(mouse),
  };
}

/** What everyone may see: between two people's turns, while others play, and at the end. */
function onlookerScene(app: App, model: MatchPlay): Screen {
  const gallery = new Gallery();
  const commands = {
    review: reviewCommand(app, () => model.view.match),
    ...model.commands,
    ...gallery.commands,
  };
  return {
    commands: () => commands,
    draw({ rows, columns }) {
      const { stage, match, order, prompt } = model.view;
      const message = stage === "hand-over" ? `${prompt}. Press Enter when nobody else is looking.` : prompt;
      const room = { rows: rows - LOG_LINES - 4, columns: columns - 1 };
      const followed = stage === "over" ? undefined : match.volleys.at(-1)?.at;
      const boards =
        match.phase === "placing"
          ? []
          : gallery.draw(
              order.map((seat) => match.seas[seat]),
              room,
              followed,
            );
      return [
        ...indent([paint("Battleship", "bold", "cyan"), "", ...boards, ""]),
        ...logLines(match, LOG_LINES, columns),
        ...indent(wrap(message, columns - 2).map((line) => paint(line, "bold", "yellow"))),
      ];
    },
  };
}
