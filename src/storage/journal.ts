import {
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  type Stats,
  statSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { attempt, RumpusError } from "../core/errors.js";
import { freshSeed } from "../core/random.js";
import {
  formatLine,
  formatResult,
  type GameRecord,
  type Journal,
  MAX_RECORD_BYTES,
  parseRecord,
} from "../core/record.js";
import type { SessionStart } from "../core/session.js";
import { onFile, readBytes } from "./files.js";
import { moveToShelf, setAside, shelfFolder, type Warn } from "./shelves.js";

/** What `Session.start` needs for a game that begins now and is saved on disk. */
export function savedStart(seed: number | undefined, warn: Warn): SessionStart {
  return { seed: seed ?? freshSeed(), started: new Date().toISOString(), journal: newJournal(warn) };
}

/** Its file appears with the first move saved. */
export function newJournal(warn: Warn): Journal {
  return new FileJournal(warn);
}

/** Reads a saved game and hands it to `use`. If either finds it damaged, it is set aside and named. */
export function openGame<T>(path: string, warn: Warn, use: (record: GameRecord, journal: Journal) => T): T {
  const opened = attempt(() =>
    onFile(path, () => {
      const stamp = stampOf(statSync(path));
      const bytes = readBytes(path, MAX_RECORD_BYTES);
      const record = parseRecord(bytes.toString());
      const lineEnds: number[] = [];
      for (let end = bytes.indexOf("\n"); end >= 0; end = bytes.indexOf("\n", end + 1))
        lineEnds.push(end + 1);
      return use(
        record,
        new FileJournal(warn, { path, stamp, lineEnds: lineEnds.slice(0, record.moves.length + 1) }),
      );
    }),
  );
  if (opened instanceof RumpusError) throw setAside(path, opened);
  return opened;
}

interface OwnFile {
  path: string;
  /** The file's size and time as this journal left them. */
  stamp: string;
  /** The byte after each line that is safely written: the header's, then each move's. */
  lineEnds: number[];
}

/**
 * One game's file. Only its end is ever written, so saving takes the same time however long the game, and a
 * kill can cut only the last line. If anyone else has touched the file, as when two copies of Rumpus continue
 * the same game, this one goes on in a new file and both games survive.
 */
class FileJournal implements Journal {
  private failing = false;

  constructor(
    private readonly warn: Warn,
    private file?: OwnFile,
  ) {}

  save(record: GameRecord, from: number): void {
    const failure = attempt(() =>
      onFile(this.file?.path ?? shelfFolder("playing"), () => this.write(record, from)),
    );
    // Play goes on, and the next move tries again with all that is missing.
    if (failure && !this.failing) this.warn(`this game is not being saved: ${failure.message}`);
    this.failing = failure !== undefined;
  }

  private write(record: GameRecord, from: number): void {
    const stats = this.file && statSync(this.file.path, { throwIfNoEntry: false });
    const isOurs = stats !== undefined && stampOf(stats) === this.file?.stamp;
    if (!this.file || !isOurs) this.file = { path: newPath(record), stamp: "", lineEnds: [] };
    const { file } = this;
    const { lineEnds } = file;
    lineEnds.length = Math.min(lineEnds.length, from + 1);
    const start = lineEnds.at(-1) ?? 0;
    const entries =
      lineEnds.length === 0 ? [record.header, ...record.moves] : record.moves.slice(lineEnds.length - 1);
    const lines = entries.map(formatLine);
    const bytes = Buffer.from(lines.join("") + formatResult(record.result));
    const descriptor = openSync(file.path, isOurs ? "r+" : "wx");
    try {
      if (isOurs && stats.size > start + bytes.length) ftruncateSync(descriptor, start);
      for (let done = 0; done < bytes.length; ) {
        done += writeSync(descriptor, bytes, done, bytes.length - done, start + done);
      }
    } finally {
      file.stamp = stampOf(fstatSync(descriptor));
      closeSync(descriptor);
    }
    for (const line of lines) lineEnds.push((lineEnds.at(-1) ?? 0) + Buffer.byteLength(line));
    file.path = moveToShelf(file.path, record.result ? "finished" : "playing");
  }
}

function newPath({ header }: GameRecord): string {
  mkdirSync(shelfFolder("playing"), { recursive: true });
  const time = header.started.slice(0, 19).replace("T", "-").replaceAll(":", "");
  return join(shelfFolder("playing"), `${header.game}-${time}-${freshSeed().toString(36)}.jsonl`);
}

function stampOf({ size, mtimeMs }: Stats): string {
  return `${size} ${mtimeMs}`;
}
