import { localTime } from "../core/local-time.js";
import type { SavedGame } from "../core/record.js";
import { openGame } from "../storage/journal.js";
import { listGames, type Shelf } from "../storage/shelves.js";
import { GAMES } from "./games.js";
import { Form } from "./kit/form.js";
import type { App, Screen } from "./kit/screen.js";
import { replayScreen } from "./replay.js";

const MOST_LISTED = 500;

export function savedGamesScreen(app: App, shelf: Shelf): Screen {
  let games: SavedGame[] = [];
  return new Form({
    heading: shelf === "playing" ? "Saved games" : "Replays",
    show() {
      games = [];
      for (const game of listGames(shelf, app.notify)) if (games.push(game) === MOST_LISTED) break;
    },
    items: () =>
      games.length === 0
        ? [{ label: "None yet", open: () => app.pop() }]
        : games.map((saved) => ({
            label: `${localTime(saved.header.started)}  ${GAMES[saved.header.game].title}`,
            value: saved.result?.summary ?? `seed ${saved.header.seed}`,
            hint: saved.id,
            open: () => app.run(() => openSavedGame(app, saved)),
          })),
  });
}

/** Resumes an unfinished game, and replays a finished one. */
export async function openSavedGame(app: App, { id, header, result }: SavedGame): Promise<void> {
  const { frontEnd } = await GAMES[header.game].load();
  const screen = openGame(id, app.notify, (record, journal) =>
    result ? replayScreen(app, frontEnd.replay(record)) : frontEnd.resume(app, record, journal),
  );
  app.push(screen);
}
