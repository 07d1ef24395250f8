import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { within } from "../../core/errors.js";
import { parseRecord } from "../../core/record.js";
import { Session } from "../../core/session.js";
import { capitalised } from "../../core/text.js";
import { GAMES } from "../games.js";
import { loadedValue, useLoaded } from "../shell/loaded.js";
import { Page } from "../shell/page.js";
import { linkTo, navigate } from "../shell/route.js";
import { listGames, type StoredGame } from "../store/database.js";
import { downloadRecord, readText } from "../store/files.js";
import { BrowserJournal, deleteGame, loadGame } from "../store/journal.js";
import { Button, FileButton } from "../ui/buttons.js";
import { ConfirmDelete } from "../ui/dialog.js";
import { GameLink } from "./game-link.js";

/** About three million Snake turns. */
const MOST_RECORD_BYTES = 32 * 2 ** 20;
const PAGE_LENGTH = 40;

export function SavedPage(): VNode {
  const [version, setVersion] = useState(0);
  const [shown, setShown] = useState(PAGE_LENGTH);
  const [doomed, setDoomed] = useState<StoredGame>();
  const games = loadedValue(useLoaded(() => listGames(), version));
  const remove = async ({ id }: StoredGame): Promise<void> => {
    await deleteGame(id);
    setDoomed(undefined);
    setVersion(version + 1);
  };
  return (
    <Page title="Saved games">
      <section class="card stack narrow">
        <div class="stack">
          <p class="soft">
            Games are kept in this browser. A record is the same file here and in the terminal app.
          </p>
          <FileButton accept=".jsonl,.json,.txt" onFile={openRecord}>
            Open a record
          </FileButton>
        </div>
        {games?.length === 0 && <p>Nothing yet. Every game you play is saved here, move by move.</p>}
        <ul class="list">
          {games?.slice(0, shown).map((game) => (
            <li key={game.id}>
              <GameLink game={game} />
              <Button
                icon="download"
                label="Download the record"
                onClick={async () => downloadRecord((await loadGame(game.id)).record)}
              />
              <Button icon="bin" label="Delete" onClick={() => setDoomed(game)} />
            </li>
          ))}
        </ul>
        {games && games.length > shown && (
          <Button onClick={() => setShown(shown + PAGE_LENGTH)}>Show more</Button>
        )}
      </section>
      {doomed && (
        <ConfirmDelete what="game" onClose={() => setDoomed(undefined)} onDelete={() => remove(doomed)}>
          {capitalised(doomed.header.game)}: {doomed.result?.summary ?? doomed.progress}. Its score goes with
          it.
        </ConfirmDelete>
      )}
    </Page>
  );
}

/** Checks every move, stores the game unless it is here already, and opens it. */
async function openRecord(file: File): Promise<void> {
  const text = await readText(file, MOST_RECORD_BYTES);
  const given = within(file.name, () => parseRecord(text));
  const { game } = (await GAMES[given.header.game]()).webGame;
  const { record, state } = within(file.name, () => Session.resume(game, given));
  const show = (id: string): void => navigate(linkTo(`${record.result ? "replay" : "game"}/${id}`));
  for (const { id, header } of await listGames(game.name)) {
    const isSame =
      header.started === record.header.started &&
      JSON.stringify((await loadGame(id)).record) === JSON.stringify(record);
    if (isSame) return show(id);
  }
  new BrowserJournal({ progress: () => game.progress(state), onStored: show }).save(record, 0);
}
