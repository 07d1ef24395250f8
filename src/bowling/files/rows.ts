/** Finding a table in a file's text, and cutting it into rows. */
import { CsvError, parse } from "#csv-parse";
import { RumpusError } from "../../core/errors.js";
import { type Columns, columnsByElimination, columnsOf, hasKnownTitle } from "./columns.js";

export interface Table {
  readonly delimiter: string;
  readonly columns: Columns;
  readonly header: readonly string[];
  /** From 1. Whatever stands above it is a title. */
  readonly headerLine: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_LINES = 30;
const LONGEST_HEADER = 4000;

/** The table whose header is among the first lines of `text`; undefined for a file of one game a line. */
export function findTable(text: string): Table | undefined {
  const candidates = text.split("\n", MOST_TITLE_LINES).flatMap((line, index) =>
    DELIMITERS.map((delimiter) => ({
      delimiter,
      header: titlesIn(line, delimiter),
      headerLine: index + 1,
    })),
  );
  for (const judge of [columnsOf, columnsByElimination]) {
    const tables = candidates.flatMap((candidate) => {
      const columns = judge(candidate.header);
      return columns ? [{ ...candidate, columns }] : [];
    });
    // A title such as "Game" can pass for a header, but the real one names more.
    if (tables.length > 0)
      return tables.reduce((best, table) => (richness(table) > richness(best) ? table : best));
  }
  const stray = candidates.find(({ header }) => header.length > 1 && hasKnownTitle(header));
  if (stray) {
    throw new RumpusError(
      `line ${stray.headerLine}: no column holds the balls; title one "notation", or number them, ` +
        'as in "Frame 1" to "Frame 10" or "Ball 1" to "Ball 21"',
    );
  }
  return undefined;
}

/** Whole lines as rows, or undefined if a quote is left open. An empty line is a row too. */
export function splitRows(lines: string, delimiter: string): string[][] | undefined {
  // Several times faster, and the same, where nothing is quoted.
  if (!lines.includes('"')) return lines.split("\n").map((line) => line.split(delimiter));
  try {
    return parse(`${lines}\n`, {
      delimiter,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch (error) {
    if (error instanceof CsvError) return undefined;
    throw error;
  }
}

function titlesIn(line: string, delimiter: string): string[] {
  if (/^#\s+\w/.test(line)) return [];
  return splitRows(line.slice(0, LONGEST_HEADER), delimiter)?.[0].map((title) => title.trim()) ?? [];
}

function richness({ columns }: Table): number {
  const named = [columns.bowler, columns.date, columns.score, columns.rules].filter((column) => column >= 0);
  return named.length + Number(columns.balls.kind !== "notation");
}
