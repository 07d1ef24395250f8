/** One zip file that holds all that a person has, the same from the command and from the page. */
import { unzipSync, type Zippable, zipSync } from "fflate";
import { RumpusError } from "./errors.js";
import { fingerprint } from "./fingerprint.js";
import { identityOf, mergeGame } from "./merge-games.js";
import { formatRecord, MAX_RECORD_BYTES, parseRecord } from "./record.js";
import { parseJson } from "./schema.js";
import { COLLECTIONS, type Collection, type ListedGame, type Store } from "./store.js";
import { decodeText, plural, printable } from "./text.js";

export const MAX_BACKUP_BYTES = 2 ** 30;
const BACKUP_VERSION = 1;
const INDEX = "rumpus-backup.json";

interface Index {
  readonly backup: number;
  /** When each game was last played, by its file. */
  readonly played?: Readonly<Record<string, number>>;
}

export interface Restored {
  readonly added: number;
  readonly present: number;
  /** What could not be restored, each with the reason. */
  readonly faults: readonly string[];
}

/** `faults` name the games that could not be read, and are left out. */
export async function makeBackup(
  store: Store,
): Promise<{ bytes: Uint8Array; count: number; faults: string[] }> {
  const files: Zippable = {};
  const played: Record<string, number> = {};
  const faults: string[] = [];
  let size = 0;
  const add = (name: string, text: string): void => {
    const bytes = new TextEncoder().encode(text);
    size += bytes.length;
    checkSize(size);
    files[name] = bytes;
  };
  for (const game of await store.games()) {
    const text = await store
      .loadGame(game.id)
      .then(formatRecord, (error) => void faults.push(reasonOf(error)));
    if (text === undefined) continue;
    const name = `${game.theirs ? "their-games" : "games"}/${game.header.game}-${fingerprint(text)}.jsonl`;
    add(name, text);
    played[name] = game.played;
  }
  for (const [collection, extension] of Object.entries(COLLECTIONS)) {
    for (const { id, text } of await store.texts(collection as Collection)) {
      add(`${collection}/${id}${extension}`, text);
    }
  }
  const count = Object.keys(files).length;
  add(INDEX, JSON.stringify({ backup: BACKUP_VERSION, played } satisfies Index));
  return { bytes: zipSync(files, { level: 3 }), count, faults };
}

/** Adds what the store lacks, and changes nothing that it has, so that restoring twice is restoring once. */
export async function restoreBackup(store: Store, bytes: Uint8Array): Promise<Restored> {
  const { [INDEX]: indexBytes, ...files } = besideIndex(unpack(bytes));
  const index = (indexBytes && parseJson(decodeText(indexBytes))) as Index | undefined;
  if (typeof index?.backup !== "number") throw new RumpusError("this is not a Rumpus backup");
  if (index.backup > BACKUP_VERSION)
    throw new RumpusError("a newer Rumpus wrote this backup; upgrade to open it");

  const copies = new Map<string, ListedGame[]>();
  for (const game of await store.games()) {
    copies.set(identityOf(game.header), [...(copies.get(identityOf(game.header)) ?? []), game]);
  }
  const restoreGame = async (name: string, text: string): Promise<boolean> => {
    const record = parseRecord(text);
    const played = Number(index.played?.[name]) || 0;
    const about = { theirs: name.startsWith("their-games/"), played };
    const known = copies.get(identityOf(record.header)) ?? [];
    const { id, isNew } = await mergeGame(store, record, about, known);
    if (isNew) copies.set(identityOf(record.header), [...known, { ...about, id, header: record.header }]);
    return isNew;
  };
  const kept = new Map<Collection, Set<string>>();
  const restoreText = async (collection: Collection, file: string, text: string): Promise<boolean> => {
    const texts = kept.get(collection) ?? new Set((await store.texts(collection)).map((other) => other.text));
    kept.set(collection, texts);
    if (texts.has(text)) return false;
    // Only a plain name is kept, since it becomes a file's. One that is taken leaves both.
    const id = file
      .replace(/\.\w+$/, "")
      .replace(/[^\p{L}\p{N} _-]/gu, "_")
      .slice(0, 80);
    if (!(await store.putText(collection, id, text)))
      await store.putText(collection, `${id}-${fingerprint(text)}`, text);
    texts.add(text);
    return true;
  };

  const restored = { added: 0, present: 0, faults: [] as string[] };
  for (const [name, content] of Object.entries(files)) {
    const [, folder, file] = /^([\w-]+)\/(.+)$/.exec(name) ?? [];
    const isGame = folder === "games" || folder === "their-games";
    if (!isGame && !Object.hasOwn(COLLECTIONS, folder ?? "")) continue;
    try {
      const text = decodeText(content);
      const isNew = await (isGame ? restoreGame(name, text) : restoreText(folder as Collection, file, text));
      restored[isNew ? "added" : "present"]++;
    } catch (error) {
      restored.faults.push(`${printable(name)}: ${reasonOf(error)}`);
    }
  }
  return restored;
}

export function describeRestored({ added, present, faults }: Restored): string {
  const failed = faults.length > 0 ? `; ${faults.length} could not be restored` : "";
  return `Restored ${plural(added, "item")}; ${plural(present, "was", "were")} here already${failed}`;
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  try {
    return unzipSync(bytes, {
      filter({ originalSize }) {
        total += originalSize > MAX_RECORD_BYTES ? Infinity : originalSize;
        checkSize(total);
        return true;
      },
    });
  } catch (error) {
    throw error instanceof RumpusError
      ? error
      : new RumpusError("this is not a Rumpus backup, or it is damaged");
  }
}

/** Safari unpacks a download, and a folder that is packed again has its name before each file's. */
function besideIndex(files: Record<string, Uint8Array>): Record<string, Uint8Array> {
  const entries = Object.entries(files).map(([name, bytes]) => [name.replaceAll("\\", "/"), bytes] as const);
  const folder =
    entries.find(([name]) => `/${name}`.endsWith(`/${INDEX}`))?.[0].slice(0, -INDEX.length) ?? "";
  const inside = entries.filter(([name]) => name.startsWith(folder) && !name.endsWith("/.DS_Store"));
  return Object.fromEntries(inside.map(([name, bytes]) => [name.slice(folder.length), bytes]));
}

function checkSize(bytes: number): void {
  if (bytes > MAX_BACKUP_BYTES) {
    throw new RumpusError(
      "a backup holds at most 1 GB before it is packed; delete some of the longest games",
    );
  }
}

function reasonOf(error: unknown): string {
  if (error instanceof RumpusError) return error.message;
  throw error;
}
