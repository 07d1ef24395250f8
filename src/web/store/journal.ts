import { RumpusError } from "../../core/errors.js";
import type { GameRecord, Journal } from "../../core/record.js";
import { storageTrouble } from "../shell/messages.js";
import { randomName, withDatabase } from "./database.js";

const RUN_LENGTH = 256;

export interface Opened {
  readonly record: GameRecord;
  readonly id: string;
  readonly revision: string;
}

interface JournalHooks {
  /** One line on the game as it now stands. */
  progress(): string;
  /** Called when the game is first stored, and if it moves to a copy. */
  onStored(id: string): void;
}

/**
 * One game in the browser's database. If another tab has played on or deleted it since this one last saved,
 * this tab goes on in a copy, and both games survive.
 */
export class BrowserJournal implements Journal {
  private own: Pick<Opened, "id" | "revision"> | undefined;
  private unsaved: { record: GameRecord; from: number } | undefined;
  private writing: Promise<void> | undefined;
  private failed = false;

  constructor(
    private readonly hooks: JournalHooks,
    opened?: Opened,
  ) {
    this.own = opened;
  }

  save(record: GameRecord, from: number): void {
    this.unsaved = { record, from: Math.min(from, this.unsaved?.from ?? from) };
    this.writing ??= this.writeAll();
  }

  /** Resolves when everything so far is stored or has failed, and tells which. */
  async settled(): Promise<boolean> {
    await this.writing;
    return !this.failed;
  }

  private async writeAll(): Promise<void> {
    try {
      while (this.unsaved) await this.write();
      if (this.failed) storageTrouble.set("");
      this.failed = false;
    } catch {
      // The banner is up. The next move tries again, with the whole game.
      this.failed = true;
    }
    this.writing = undefined;
  }

  private write(): Promise<void> {
    return withDatabase(async (database) => {
      const transaction = database.transaction(["games", "moves"], "readwrite");
      const games = transaction.objectStore("games");
      const runs = transaction.objectStore("moves");
      const stored = this.own && (await games.get(this.own.id));
      const isOurs = stored !== undefined && stored.revision === this.own?.revision;
      const own = { id: isOurs ? stored.id : randomName(), revision: randomName() };
      // Taken only now, because moves may have been made while the check above waited.
      const { record, from } = this.unsaved as { record: GameRecord; from: number };
      const { header, moves, result } = record;
      this.unsaved = undefined;
      const firstRun = isOurs && !this.failed ? Math.floor(from / RUN_LENGTH) : 0;
      const writes: Promise<unknown>[] = [runs.delete(runsOf(own.id, firstRun))];
      for (let run = firstRun; run * RUN_LENGTH < moves.length; run++) {
        writes.push(runs.put(moves.slice(run * RUN_LENGTH, (run + 1) * RUN_LENGTH), [own.id, run]));
      }
      writes.push(games.put({ ...own, header, result, played: Date.now(), progress: this.hooks.progress() }));
      // Committing at once lets the write finish even if the tab is closing.
      transaction.commit();
      await Promise.allSettled([...writes, transaction.done]);
      await transaction.done.catch((error) => Promise.reject(transaction.error ?? error));
      this.own = own;
      if (!isOurs) this.hooks.onStored(own.id);
    });
  }
}

export function loadGame(id: string): Promise<Opened> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["games", "moves"]);
    const [stored, runs] = await Promise.all([
      transaction.objectStore("games").get(id),
      transaction.objectStore("moves").getAll(runsOf(id)),
    ]);
    if (!stored) {
      throw new RumpusError(
        "this game is not saved in this browser. To move a game, download its record and open it here",
      );
    }
    return {
      id,
      revision: stored.revision,
      record: { header: stored.header, moves: runs.flat(), result: stored.result },
    };
  });
}

export function deleteGame(id: string): Promise<unknown> {
  return withDatabase((database) => {
    const transaction = database.transaction(["games", "moves"], "readwrite");
    const deletions = [
      transaction.objectStore("games").delete(id),
      transaction.objectStore("moves").delete(runsOf(id)),
    ];
    return Promise.all([...deletions, transaction.done]);
  });
}

function runsOf(id: string, first = 0): IDBKeyRange {
  return IDBKeyRange.bound([id, first], [id, Infinity]);
}
