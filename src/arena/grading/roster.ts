/** A course site's own roster or gradebook export, filled in with points so that the site takes it back. */
import { parse } from "#csv-parse";
import { stringify } from "#csv-stringify";
import { RumpusError } from "../../core/errors.js";
import { listOf, printable, quote } from "../../core/text.js";
import { parseFile } from "../../storage/files.js";
import { MEGABYTE } from "../limits.js";
import type { FilledRoster, Grade } from "../results/results.js";
import type { Entry, Student } from "../submissions/program.js";
import { hundredths } from "./rubric.js";

const MOST_BYTES = 32 * MEGABYTE;
const ID_TITLES =
  /^(id|sid|identifier|github_username|student id|id number|sis user id|sis login id|username|e-?mail( address)?)$/i;
/** The column that holds the id which each site's download gives. Another column's numbers may clash with those. */
const ID_TITLE_OF = {
  Canvas: /^ID$/i,
  Moodle: /^Identifier$/i,
  Gradescope: /^(SID|SIS User ID|Student ID|ID number|E-?mail( address)?)$/i,
  "GitHub Classroom": /^github.?username$/i,
};
const NAME_TITLES = /^(student|name|full name|student name)$/i;
const NAME_PART_TITLES = /^(first ?name|last ?name|surname)$/i;
const CANVAS_STUDENT_TITLES = /^(student|(first|last) ?name|(sis .*|integration )?id|root account|section)$/i;
const POINTS_POSSIBLE = /^\s*points\s+possible\s*$/i;

export interface Roster {
  readonly delimiter: string;
  readonly titles: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** Canvas's gradebook, Moodle's grading worksheet, or any other list of students. */
  readonly kind: "Canvas" | "Moodle" | "list";
  /** Where the points go. Past the end for a new column, which `title` names. */
  readonly column: number;
  readonly title: string;
}

export function readRoster(path: string, game: string, wanted?: string): Roster {
  return parseFile(path, (text) => parseRoster(text, game, wanted), MOST_BYTES);
}

function parseRoster(text: string, game: string, wanted?: string): Roster {
  const isTitle = (cell: string): boolean =>
    [ID_TITLES, NAME_TITLES, NAME_PART_TITLES].some((title) => title.test(cell.trim()));
  for (const delimiter of [",", ";", "\t"]) {
    const all = rowsOf(text, delimiter);
    const top = all.findIndex((row) => row.some(isTitle));
    if (top < 0) continue;
    const [header, ...rows] = all.slice(top).filter((row) => row.some((cell) => cell.trim() !== ""));
    const titles = header.map((title) => title.trim());
    const has = (title: string): boolean => placeOf(titles, title) >= 0;
    const kind =
      has("ID") && has("Section") ? "Canvas" : has("Identifier") && has("Grade") ? "Moodle" : "list";
    const title = wanted ?? (kind === "Moodle" ? "Grade" : `${game} bot`);
    return {
      delimiter,
      titles,
      rows,
      kind,
      title,
      column: columnFor(titles, title, wanted === undefined && kind === "Canvas" ? game : undefined),
    };
  }
  throw new RumpusError(
    "it has no column of students, such as Student, Full name, ID or SID; export it with the site's language set to English",
  );
}

function placeOf(titles: readonly string[], title: string): number {
  return titles.findIndex((other) => other.toLowerCase() === title.toLowerCase());
}

function rowsOf(text: string, delimiter: string): string[][] {
  try {
    // A quote after a space would be taken for part of the cell.
    return parse(text.replace(new RegExp(`(?<=${delimiter}) +(?=")`, "g"), ""), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      record_delimiter: ["\r\n", "\n", "\r"],
    });
  } catch {
    return [];
  }
}

/** Canvas puts an assignment's number after its title. Its assignment for this game is found by the game's name. */
function columnFor(titles: readonly string[], title: string, game?: string): number {
  const bare = (text: string): string =>
    text
      .replace(/ \(\d+\)$/, "")
      .trim()
      .toLowerCase();
  const exact = titles.filter((other) => other === title || bare(other) === title.trim().toLowerCase());
  const near = titles.filter(
    (other) => game && / \(\d+\)$/.test(other) && bare(other).includes(game.toLowerCase()),
  );
  const found = exact.length > 0 ? exact : near;
  if (found.length > 1)
    throw new RumpusError(`the points could go in ${listOf(found.map(quote), "or")}; choose with --column`);
  return found.length === 1 ? titles.indexOf(found[0]) : titles.length;
}

/** A student who sent nothing keeps the cell that they had, since they may have been excused. */
export function fillRoster(
  roster: Roster,
  entries: readonly Entry[],
  grades: readonly (Pick<Grade, "points" | "outOf"> | null)[],
): FilledRoster {
  const { titles, kind, column, delimiter } = roster;
  // Canvas gives every student an ID, and its other rows none.
  const students = roster.rows.filter((row) => kind !== "Canvas" || row[placeOf(titles, "ID")]?.trim());
  const gradeOf = new Map<readonly string[], Pick<Grade, "points" | "outOf">>();
  const unknown: string[] = [];
  entries.forEach((entry, bot) => {
    const grade = grades[bot];
    for (const student of grade ? (entry.students ?? [{ name: entry.name }]) : []) {
      const row = rowOf(student, entry, titles, students);
      if (row && grade && !gradeOf.has(row)) gradeOf.set(row, grade);
      else unknown.push(printable(student.name));
    }
  });

  const outOf = grades.find(Boolean)?.outOf ?? 0;
  const numberIn = (cell = ""): number => Number(cell.replace(",", "."));
  const maximum = placeOf(titles, "Maximum Grade");
  // Canvas reads a decimal comma in a file with semicolons, and Moodle in the language that writes one.
  const hasCommas = kind === "Moodle" ? /,/.test(students[0]?.[maximum] ?? "") : delimiter === ";";
  const written = (points: number): string => String(hundredths(points)).replace(".", hasCommas ? "," : ".");
  const possible = roster.rows.find(
    (row) => kind === "Canvas" && row.some((cell) => POINTS_POSSIBLE.test(cell)),
  );
  const cellOf = (row: readonly string[]): string => {
    const grade = gradeOf.get(row);
    if (row === possible && column === titles.length) return written(outOf);
    if (!grade) return row[column] ?? "";
    const most = numberIn(kind === "Moodle" ? row[maximum] : possible?.[column]) || outOf;
    const points = (grade.points * most) / outOf;
    // Moodle refuses a grade above the maximum, so a bonus can only make up for points lost.
    return written(kind === "Moodle" ? Math.min(points, most) : points);
  };
  // Canvas would take back every column, and so undo any grade given since the export.
  const isKept = (at: number): boolean => kind !== "Canvas" || CANVAS_STUDENT_TITLES.test(titles[at]);
  const kept = [...new Set([...titles.keys(), column])].filter((at) => at === column || isKept(at));
  const filled = (row: readonly string[], cell: string): string[] =>
    kept.map((at) => (at === column ? cell : (row[at] ?? "")));
  const rows = [
    filled(titles, titles[column] ?? roster.title),
    ...roster.rows.map((row) => filled(row, cellOf(row))),
  ];
  const missing = students.filter((row) => !gradeOf.has(row)).map((row) => printable(nameIn(titles, row)));
  return {
    csv: stringify(rows, { delimiter }),
    column: printable(titles[column] ?? roster.title),
    missing: missing.filter((name) => name !== "Student, Test"),
    unknown,
  };
}

/** By the site's id where the roster has that. Otherwise by name, if only one student has it. */
function rowOf(
  { id, name }: Student,
  { site }: Entry,
  titles: readonly string[],
  rows: readonly (readonly string[])[],
): readonly string[] | undefined {
  const cellsUnder = (title: RegExp, row: readonly string[]): string[] =>
    row.filter((_, at) => title.test(titles[at]?.trim() ?? "")).map((cell) => cell.trim());
  const only = (test: (row: readonly string[]) => boolean): readonly string[] | undefined => {
    const found = rows.filter(test);
    return found.length === 1 ? found[0] : undefined;
  };
  // A spreadsheet may have written 101 as 101.0.
  const plain = (text: string): string => text.replace(/^Participant ?|(?<=^\d+)\.0+$/g, "").toLowerCase();
  if (site && id && titles.some((title) => ID_TITLE_OF[site].test(title.trim())))
    return only((row) => cellsUnder(ID_TITLE_OF[site], row).some((cell) => plain(cell) === id.toLowerCase()));
  return (
    only((row) => cellsUnder(ID_TITLES, row).some((cell) => plain(cell) === name.toLowerCase())) ??
    only((row) => spellings(nameIn(titles, row)).includes(spellings(name)[0]))
  );
}

function nameIn(titles: readonly string[], row: readonly string[]): string {
  const under = (title: RegExp): string =>
    row
      .filter((_, at) => title.test(titles[at]?.trim() ?? ""))
      .join(" ")
      .trim();
  return under(NAME_PART_TITLES) || under(NAME_TITLES) || row[0];
}

/** Its letters alone, beginning from each of its words, since sites differ on which name comes first. */
function spellings(name: string): string[] {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [name];
  return words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
}
