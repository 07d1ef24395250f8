/** Files of games: one game a line, or a table as a spreadsheet saves it. */
import { RumpusError, within } from "../../core/errors.js";
import { grouped } from "../../core/text.js";
import { planOf } from "./guess.js";
import type { FileGame, ReadOptions } from "./plan.js";
import { splitRows } from "./rows.js";
import { TableReader } from "./table.js";

/** This much of a file is read before its plan is made. No row may be longer. */
const WINDOW = 2 ** 18;

/** Reads a file piece by piece, cut anywhere, in memory that does not grow with it. */
export class GameReader {
  private table: TableReader | undefined;
  private pending = "";
  private line = 0;
  private found = 0;

  constructor(
    private readonly receive: (game: FileGame) => void,
    private readonly options: ReadOptions = {},
  ) {}

  write(text: string): void {
    this.pending += text;
    if (this.table === undefined && this.pending.length < WINDOW) return;
    // A carriage return at the very end may be half of a line break.
    const end = Math.max(this.pending.lastIndexOf("\n"), this.pending.slice(0, -1).lastIndexOf("\r"));
    if (end >= 0 && this.read(this.pending.slice(0, end + 1))) this.pending = this.pending.slice(end + 1);
    else if (this.pending.length > 2 * WINDOW) {
      throw new RumpusError(
        `line ${this.line + 1}: a row, or an open quote, runs past ${grouped(WINDOW)} characters`,
      );
    }
  }

  end(): void {
    if (!this.read(`${this.pending}\n`)) {
      const lines = this.pending.split(/\r\n?|\n/);
      const open = lines.findIndex((line) => line.split('"').length % 2 === 0);
      const line = this.line + Math.max(0, open) + 1;
      throw new RumpusError(`line ${line}: a quote is opened and never closed`);
    }
    this.table?.end();
    if (this.found > 0) return;
    const last = this.table?.lastReport;
    throw new RumpusError(`there are no games in it${last ? ` (line ${last.line}: ${last.reason})` : ""}`);
  }

  /** Reads whole lines, unless they end inside a quoted cell. */
  private read(text: string): boolean {
    let lines = (text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text).slice(0, -1);
    if (this.line === 0) lines = lines.replace(/^\ufeff/, "");
    // Japanese and Chinese keyboards type digits and marks at full width.
    lines = lines.replace(/[０-９Ａ-Ｚａ-ｚ／－]+/g, (wide) => wide.normalize("NFKC"));
    this.table ??= this.begin(lines);
    const { table } = this;
    const { delimiter, columns } = table.plan;
    const isGameALine = delimiter === "" && columns[0].role === "game";
    const rows = isGameALine ? [] : splitRows(lines, delimiter);
    if (!rows) return false;
    const isQuoted = lines.includes('"');
    table.labels.learnDateOrder(rows);
    try {
      if (isGameALine) for (const line of lines.split("\n")) table.readLine(line, ++this.line);
      for (const row of rows) {
        table.read(row, ++this.line);
        if (isQuoted)
          for (const cell of row) if (cell.includes("\n")) this.line += cell.split("\n").length - 1;
      }
    } catch (error) {
      // The place is known only once it fails.
      within(`line ${this.line}`, () => {
        throw error;
      });
    }
    return true;
  }

  private begin(lines: string): TableReader {
    const plan = planOf(lines, this.options);
    this.options.onPlan?.(plan);
    return new TableReader(plan, this.options, (game) => {
      this.found++;
      this.receive(game);
    });
  }
}

/** All the games in a file's text. The first impossible one throws, with its line, frame and cause. */
export function readGames(text: string, options?: ReadOptions): FileGame[] {
  const games: FileGame[] = [];
  const reader = new GameReader((game) => games.push(game), options);
  reader.write(text);
  reader.end();
  return games;
}
