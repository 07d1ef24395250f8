import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { RumpusError } from "../../core/errors.js";
import type { GameName } from "../../core/game.js";
import type { SavedGame } from "../../core/record.js";
import { storageTrouble } from "../shell/messages.js";

export interface StoredGame extends SavedGame {
  /** Changes with every save, so that a tab can tell that another has played on. */
  readonly revision: string;
  readonly played: number;
  readonly progress: string;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame; indexes: { played: number; game: GameName } };
  /** A game's moves in runs, so that saving a move rewrites only the last run. */
  moves: { key: [game: string, run: number]; value: readonly unknown[] };
  /** What a person has drawn or imported, each kept as the terminal app keeps it in a file. */
  levels: { key: string; value: string };
  bowlingImports: { key: number; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

/** Runs `work` on the browser's database. If storage is full or blocked, that is said plainly, and it throws. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  try {
    opened ??= openDB<Schema>("rumpus", 1, {
      upgrade(database) {
        const games = database.createObjectStore("games", { keyPath: "id" });
        games.createIndex("played", "played");
        games.createIndex("game", "header.game");
        database.createObjectStore("moves");
        database.createObjectStore("levels");
        database.createObjectStore("bowlingImports", { autoIncrement: true });
      },
      terminated: () => {
        opened = undefined;
      },
    });
    return await work(await opened);
  } catch (error) {
    if (error instanceof RumpusError) throw error;
    const message =
      (error as DOMException | null)?.name === "QuotaExceededError"
        ? "This browser's storage is full, so nothing more is being saved. Delete some saved games to make room."
        : "This browser is blocking storage, so nothing is being saved. You can still play, and download a game's record.";
    storageTrouble.set(message);
    throw new RumpusError(message, { cause: error });
  }
}

/** For lists, which are simply empty when storage is blocked. */
export function listFrom<T>(work: (database: Database) => Promise<T[]>): Promise<T[]> {
  return withDatabase(work).catch(() => []);
}

/** Last played first. */
export async function listGames(game?: GameName): Promise<StoredGame[]> {
  const games = await listFrom((database) => database.getAllFromIndex("games", "game", game));
  return games.sort((a, b) => b.played - a.played);
}

/** The most recent unfinished games, without reading the rest. */
export function unfinishedGames(most: number): Promise<StoredGame[]> {
  return listFrom(async (database) => {
    const found: StoredGame[] = [];
    for await (const { value } of database.transaction("games").store.index("played").iterate(null, "prev")) {
      if (!value.result && found.push(value) === most) break;
    }
    return found;
  });
}

export function randomName(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
