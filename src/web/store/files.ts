import { RumpusError } from "../../core/errors.js";
import { formatRecord, type GameRecord } from "../../core/record.js";

export function download(name: string, text: string, type = "text/plain"): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The same file that the terminal app saves and replays. */
export function downloadRecord(record: GameRecord): void {
  const { game, started } = record.header;
  download(
    `${game}-${started.slice(0, 19).replace("T", "-").replaceAll(":", "")}.jsonl`,
    formatRecord(record),
    "application/jsonl",
  );
}

export function readText(file: File, mostBytes: number): Promise<string> {
  if (file.size > mostBytes)
    throw new RumpusError(`${file.name}: too large; the limit is ${mostBytes / 2 ** 20} MB`);
  return file.text();
}
