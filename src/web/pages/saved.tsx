import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { RumpusError, within } from "../../core/errors.js";
import { localDate } from "../../core/local-time.js";
import { identityOf, mergeGame } from "../../core/merge-games.js";
import { MAX_RECORD_BYTES, parseRecord } from "../../core/record.js";
import { type SavedGameRow, SavedGames } from "../../core/saved-games.js";
import { Session } from "../../core/session.js";
import { plural } from "../../core/text.js";
import { pageHost } from "../shell/host.js";
import { install, needsHomeScreen } from "../shell/installing.js";
import { guarded, notify } from "../shell/messages.js";
import { Page } from "../shell/page.js";
import { linkTo, navigate } from "../shell/route.js";
import { download, downloadRecord, readBytes, readText } from "../store/files.js";
import { Button, FileButton } from "../ui/buttons.js";
import { CommandButton, useCommands } from "../ui/commands.js";
import { useModel } from "../ui/model.js";
import { GameLink } from "./game-link.js";

const { store } = pageHost;

export function SavedPage(): VNode {
  const { view, commands } = useModel(() => new SavedGames(pageHost));
  useEffect(() => void guarded(commands.refresh), []);
  useCommands(commands);
  return (
    <Page title="Saved games" class="stack narrow">
      <section class="card stack" aria-label="Keeping them safe">
        <p class="soft">
          Games are kept in this browser, which may erase them.{" "}
          {needsHomeScreen &&
            "Safari does after a week away, unless you choose Share, then Add to Home Screen. "}
          A backup holds your games, levels and bowling history, and opens here or in the terminal app.
        </p>
        <div class="row fill">
          <Button icon="download" onClick={backUp}>
            Back up
          </Button>
          <FileButton onFile={(file) => restore(file).finally(commands.refresh)}>Restore</FileButton>
          <FileButton onFile={openRecord}>Open a record</FileButton>
          {install.value && <Button onClick={install.value}>Install Rumpus</Button>}
        </div>
      </section>
      <section class="card stack" aria-label="Games">
        {view.rows?.length === 0 ? (
          <p>Nothing yet. Every game you play is saved here, move by move.</p>
        ) : (
          <div class="row fill tight">
            <CommandButton command={commands.markAll} />
            <CommandButton icon="bin" command={commands.deleteMarked} />
          </div>
        )}
        <ul class="list">
          {view.rows?.map((row) => (
            <Row key={row.id} row={row} commands={commands} />
          ))}
        </ul>
        {commands.more.applies && <CommandButton command={commands.more} />}
      </section>
    </Page>
  );
}

function Row({ row, commands }: { row: SavedGameRow; commands: SavedGames["commands"] }): VNode {
  return (
    <li>
      <label class="tick">
        <input type="checkbox" checked={row.isMarked} onChange={() => commands.mark(row.id)} />
        <span class="unseen">Mark {row.title}</span>
      </label>
      <GameLink game={row} title={row.title} state={row.state} />
      {row.theirs && (
        <Button icon="person" label={commands.claim.label} onClick={() => commands.claim(row.id)} />
      )}
      {row.isOpen && (
        <Button
          icon="download"
          label="Download the record"
          onClick={() => store.loadGame(row.id).then(downloadRecord)}
        />
      )}
    </li>
  );
}

async function backUp(): Promise<void> {
  notify("Backing up…");
  const { bytes, count, faults } = await (await import("../../core/backup.js")).makeBackup(store);
  download(
    `rumpus-${localDate(new Date().toISOString())}.zip`,
    bytes as Uint8Array<ArrayBuffer>,
    "application/zip",
  );
  notify(
    `Backed up ${plural(count, "item")}${faults.length > 0 ? `, but left out ${faults.length}: ${faults[0]}` : ""}`,
  );
}

async function restore(file: File): Promise<void> {
  notify("Restoring. Keep this page open…");
  const { describeRestored, MAX_BACKUP_BYTES, restoreBackup } = await import("../../core/backup.js");
  const restored = await restoreBackup(store, await readBytes(file, MAX_BACKUP_BYTES));
  if (restored.faults.length > 0)
    throw new RumpusError(`${describeRestored(restored)}: ${restored.faults[0]}`);
  notify(describeRestored(restored));
}

/** Stores the game as someone else's, unless it is here already, and opens it. */
async function openRecord(file: File): Promise<void> {
  const text = await readText(file, MAX_RECORD_BYTES);
  const { isLog, parseLog } = await import("../../versus/battlesnake/log.js");
  const given = within(file.name, () =>
    isLog(text) ? parseLog(text, new Date(file.lastModified).toISOString()) : parseRecord(text),
  );
  const game = await store.engine(given.header.game);
  const { result } = within(file.name, () => Session.resume(game, given));
  const copies = (await store.games(game.name)).filter(
    ({ header }) => identityOf(header) === identityOf(given.header),
  );
  const { id } = await mergeGame(store, given, { theirs: true, played: Date.now() }, copies);
  navigate(linkTo(`${result ? "replay" : "game"}/${id}`));
}
