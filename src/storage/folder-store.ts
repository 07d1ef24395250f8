import { existsSync, renameSync, rmSync, utimesSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { attempt, RumpusError } from "../core/errors.js";
import { fingerprint } from "../core/fingerprint.js";
import { formatRecord, MAX_RECORD_BYTES, parseRecord } from "../core/record.js";
import { COLLECTIONS, type Collection, type Store } from "../core/store.js";
import { namesIn, onFile, parseFile } from "./files.js";
import { dataPath } from "./folder.js";
import { claimedPath, listGames, recordName, shelfFolder, type Warn } from "./shelves.js";
import { writeWhole } from "./write.js";

/** The file of a text. Its `id` is its name in the collection's folder, or the whole path of a file elsewhere. */
export function textPath(collection: Collection, id: string): string {
  return isAbsolute(id) ? id : dataPath(collection, id + COLLECTIONS[collection]);
}

/** The data folder. */
export function folderStore(warn: Warn, engine: Store["engine"]): Store {
  const read = (path: string): string => parseFile(path, (text) => text, MAX_RECORD_BYTES);
  return {
    engine,
    games: async (game) =>
      [...listGames("playing", warn, game), ...listGames("finished", warn, game)].sort(
        (a, b) => b.played - a.played,
      ),
    loadGame: async (path) => parseFile(path, parseRecord, MAX_RECORD_BYTES),
    async addGame(record, { theirs, played }) {
      const text = formatRecord(record);
      const folder = shelfFolder(record.result ? "finished" : "playing");
      let path = join(folder, recordName(record.header, fingerprint(text), theirs));
      // The game that was once stored under this name may have been played on since.
      while (existsSync(path) && read(path) !== text) path = path.replace(/\.jsonl$/, "-again.jsonl");
      // As when a game is played, nothing waits for the disk: a backup brings thousands.
      if (!existsSync(path)) writeWhole(path, text, { flush: false });
      onFile(path, () => utimesSync(path, played / 1000, played / 1000));
      return path;
    },
    deleteGame: async (path) => onFile(path, () => rmSync(path, { force: true })),
    claimGame: async (path) => onFile(path, () => renameSync(path, claimedPath(path))),

    async texts(collection) {
      const extension = COLLECTIONS[collection];
      const names = namesIn(dataPath(collection)).filter((name) => name.endsWith(extension));
      return names.sort().flatMap((name) => {
        const text = attempt(() => read(dataPath(collection, name)));
        if (text instanceof RumpusError) warn(`left out: ${text.message}`);
        return text instanceof RumpusError ? [] : [{ id: basename(name, extension), text }];
      });
    },
    async putText(collection, id, text, was) {
      const path = textPath(collection, id);
      const there = existsSync(path) ? read(path) : undefined;
      if (there !== undefined && there !== was) return there === text;
      writeWhole(path, text);
      return true;
    },
    async deleteText(collection, id) {
      const path = textPath(collection, id);
      onFile(path, () => rmSync(path, { force: true }));
    },
  };
}
