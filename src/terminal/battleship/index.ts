import { MatchPlay } from "../../battleship/play/match-play.js";
import { RemoteReferee } from "../../battleship/play/remote-referee.js";
import { describeVolley, type MatchView, viewOf } from "../../battleship/play/view.js";
import { battleshipGame } from "../../battleship/rules/game.js";
import { Replay } from "../../core/replay.js";
import { Session } from "../../core/session.js";
import type { FrontEnd } from "../games.js";
import { hostOf } from "../host.js";
import { indent } from "../kit/layout.js";
import { paint } from "../kit/style.js";
import { Gallery, logLines } from "./gallery.js";
import { fleetLines, playByLines, playPlain } from "./plain.js";
import { localScreen, playScreen } from "./play.js";
import { reviewCommand } from "./review.js";
import { settingsScreen } from "./settings.js";
import { threadThinker } from "./thinker.js";

export const frontEnd: FrontEnd = {
  game: battleshipGame,
  menu: settingsScreen,
  resume: (app, record, journal) => localScreen(app, Session.resume(battleshipGame, record, journal)),
  online: (app, remote, options) =>
    playScreen(
      app,
      new MatchPlay(hostOf(app), new RemoteReferee(hostOf(app), remote), threadThinker(), options),
    ),
  onlinePlain: (remote, prompter, options) =>
    playByLines(new RemoteReferee(hostOf(prompter), remote), prompter, options),
  resumePlain: (record, journal) => playPlain(Session.resume(battleshipGame, record, journal)),

  replay(record, isForBots) {
    const replay = new Replay(battleshipGame, record);
    const gallery = new Gallery();
    const now = (): MatchView => viewOf(replay.state, undefined, !replay.keepsSecrets);
    return {
      replay,
      stepsPerSecond: 3,
      commands: (app) => ({ review: reviewCommand(app, () => viewOf(replay.whole.state)) }),
      draw({ rows, columns }) {
        const match = now();
        const seas = match.seas.filter(({ hasFleet }) => hasFleet);
        const room = { rows: rows - 6, columns: columns - 1 };
        const boards = gallery.draw(seas, room, match.volleys.at(-1)?.at, isForBots);
        const log = isForBots ? [] : logLines(match, 3, columns);
        const ending = paint(match.result?.summary ?? "", "bold", "yellow");
        return ["", ...indent(boards), "", ...log, ` ${ending}`];
      },
      transcript() {
        const match = now();
        const volleys = match.volleys.map((volley) => describeVolley(match, volley));
        return [...volleys, ...fleetLines(match), match.result?.summary ?? "The game is not finished."];
      },
    };
  },
};
