import { GAME_NAMES } from "../core/game.js";
import { localTime } from "../core/local-time.js";
import type { SavedGame } from "../core/record.js";
import { listGames } from "../storage/shelves.js";
import { GAMES } from "./games.js";
import { Form, type Item } from "./kit/form.js";
import type { App, Screen } from "./kit/screen.js";
import { paint } from "./kit/style.js";
import { openSavedGame, savedGamesScreen } from "./saved-games.js";

const BANNER = [
  "",
  paint("  █▀▀▄ █  █ █▄ ▄█ █▀▀▄ █  █ ▄▀▀▀", "cyan"),
  paint("  █▄▄▀ █  █ █ ▀ █ █▄▄▀ █  █  ▀▀▄", "cyan"),
  paint("  █  █ ▀▄▄▀ █   █ █    ▀▄▄▀ ▀▄▄▀", "cyan"),
  "",
  paint("  Rumpus: Battleship, Snake, Bowling", "dim"),
];

export function mainMenu(app: App): Screen {
  let latest: SavedGame | undefined;
  const continueItem = (saved: SavedGame): Item => ({
    label: `Continue ${GAMES[saved.header.game].title}`,
    hint: `Go on with the game you started ${localTime(saved.header.started)}.`,
    open: () => app.run(() => openSavedGame(app, saved)),
  });
  return new Form({
    heading: BANNER,
    show() {
      [latest] = listGames("playing", app.notify);
    },
    items: () => [
      ...(latest ? [continueItem(latest)] : []),
      ...GAME_NAMES.map(
        (name, index): Item => ({
          label: GAMES[name].title,
          hint: GAMES[name].blurb,
          apart: index === 0,
          open: () => app.run(async () => app.push((await GAMES[name].load()).frontEnd.menu(app))),
        }),
      ),
      {
        label: "Saved games",
        hint: "Every game that is not finished yet.",
        apart: true,
        open: () => app.push(savedGamesScreen(app, "playing")),
      },
      {
        label: "Replays",
        hint: "Watch a finished game again, forwards or back.",
        open: () => app.push(savedGamesScreen(app, "finished")),
      },
      { label: "Quit", open: () => app.pop() },
    ],
  });
}
