import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import type { ReadingPlan, ReadOptions, RowReport } from "./plan.js";
import { readGames } from "./read.js";
import { chooseSheet, sheetsOf } from "./workbook.js";

const each = (count: number, cell: (number: number) => unknown, between = ",") =>
  Array.from({ length: count }, (_, at) => cell(at + 1)).join(between);
const BOXES = `${each(10, (n) => `f${n}_t1,f${n}_t2`)},f10_t3`;
const FRAMES = each(10, (n) => `Frame ${n}`);
const NINES = each(10, () => "9,0");
const [X12, OPEN] = ["X".repeat(12), "9-".repeat(10)];
const COUNTING = "1,2,3,4,5,0,6,0,7,0,8,0,9,0,10";

function read(text: string, options: ReadOptions = {}) {
  const rows: RowReport[] = [];
  let plan: ReadingPlan;
  const games = readGames(text, {
    ...options,
    onRow: (row) => rows.push(row),
    onPlan: (made) => (plan = made),
  });
  const lines = games.map(({ bowler, date, card }) =>
    [bowler, date, card.total, card.complete ? "" : "unfinished"].filter(Boolean).join(" "),
  );
  return { games, found: lines.join("; "), rows, plan };
}

test.each([
  [
    "totals",
    "Date,Bowler,Score\n2026-03-17,Red,150\n2026-03-17,Red,171",
    "Red 2026-03-17 150; Red 2026-03-17 171",
  ],
  ["a series a row", "League,Week,Game1,Game2,Game3\nAutumn,1,150,171,162", "150; 171; 162"],
  ["a series with its sum", "Name,1st Game,2nd Game,Total,Avg\nRed,150,171,321,160.5", "Red 150; Red 171"],
  ["a series out of order", "Game 2,Game 1\n171,150", "150; 171"],
  ["a numbered series", "Name,1,2,3,Series\nRed,150,171,162,483", "Red 150; Red 171; Red 162"],
  ["totals beside game numbers", "name,game,score\nRed,41,132\nRed,42,57", "Red 132; Red 57"],
  ["totals alone", "150\n99\n171", "150; 99; 171"],
  [
    "totals after names",
    "Red Fox 150 171\nBlue Jay 90 120",
    "Red Fox 150; Red Fox 171; Blue Jay 90; Blue Jay 120",
  ],
  ["a column a week", "Name,2026-03-05,2026-03-12\nRed,150,171", "Red 2026-03-05 150; Red 2026-03-12 171"],
  ["a column a bowler", "Date,Red,Blue\n2026-03-05,150,171", "Red 2026-03-05 150; Blue 2026-03-05 171"],
  ["running totals", `Name,${FRAMES}\nRed,${each(10, (n) => 19 * n)}`, "Red 190"],
  ["some totals", `bowler,score,${BOXES}\nRed,90,${NINES},\nRed,120${",".repeat(21)}`, "Red 90; Red 120"],
  ["totals among marks", `Name,Game\nRed,${X12}\nRed,150`, "Red 300; Red 150"],
  [
    "a count of marks",
    `Bowler,${each(10, (n) => `Frame${n}Ball1,Frame${n}Ball2`)},Frame10Ball3,Marks\nRed,${each(10, () => "9,1")},9,10`,
    "Red 190",
  ],
  [
    "a game that counts to ten",
    `bowler,score,${BOXES}\nRed,55,${COUNTING},,0,0,0,0,\nRed,90,${NINES},`,
    "Red 55; Red 90",
  ],
  ["the same with no header", `${each(12, () => 10)}\n${COUNTING},0,0,0,0`, "300; 55"],
  [
    "a row a frame",
    `game_no,frame_no,bowler,first_ball,second_ball\n${each(10, (n) => `1,${n},Red,7,2\n1,${n},Blue,3,0`, "\n")}`,
    "Red 90; Blue 30",
  ],
  [
    "a row a frame, of marks",
    `Frame,Result\n${each(9, (n) => `${n},X`, "\n")}\n10,XXX\n${each(10, (n) => `${n},9-`, "\n")}`,
    "300; 90",
  ],
  [
    "a row a frame, merged",
    `Name,Game,Frame,Ball 1,Ball 2\n${each(10, (n) => `${n > 1 ? "," : "Red,1"},${n},4,3`, "\n")}`,
    "Red 70",
  ],
  ["a row a ball", `frame,ball,pins\n${each(10, (n) => `${n},1,4\n${n},2,3`, "\n")}`, "70"],
  ["a slash between balls", `Game,${FRAMES},Total Score\n1,${each(10, () => "7 / 2")},90`, "90"],
  ["a dash between balls", `${FRAMES}\n${each(9, () => "7-3")},7-3-7`, "170"],
  ["a slash that the score explains", `${FRAMES},Score\n${each(9, () => "X")},7/2,265`, "265"],
  [
    "a header of two rows",
    `Name,${each(10, (n) => `Frame ${n},`)},\n,${each(10, () => "1,2")},3\nRed,${NINES},`,
    "Red 90",
  ],
  ["names before balls", `Red,${NINES}\nBlue,${each(12, () => 10)}`, "Red 90; Blue 300"],
  ["and a total after", `Red,2026-03-05,${NINES},90`, "Red 2026-03-05 90"],
  ["names before marks", `Red Fox: X X X X X X X X X XXX\nBlue ${OPEN}`, "Red Fox 300; Blue 90"],
  ["mixed separators", `Bowler,Game\nRed,${X12}\nBlue;${X12}\nGold\t${OPEN}`, "Red 300; Blue 300; Gold 90"],
  ["split names", `Last Name,First Name,Game\nFox,Red,${X12}`, "Red Fox 300"],
  ["split dates", "Day,Month,Year,Score\n5,3,2026,150", "2026-03-05 150"],
  [
    "merged cells",
    `Bowler,Date,Game\nRed,2026-03-05,${X12}\n,,${OPEN}`,
    "Red 2026-03-05 300; Red 2026-03-05 90",
  ],
  ["three of one title", `Name,Game,Game,Game\nRed,${X12},${OPEN},${X12}`, "Red 300; Red 90; Red 300"],
  ["German titles", `Spieler;Datum;Spiel\nRed;05.03.2026;${X12}`, "Red 2026-03-05 300"],
  ["unknown titles", "Bowlaí,Lá,Scór\nRed,2026-03-05,150", "Red 2026-03-05 150"],
  ["years first", "Date,Score\n26-03-03,150\n26-03-17,171", "2026-03-03 150; 2026-03-17 171"],
  [
    "a space before a quote",
    `Name, Date, Game\n"Fox, Red", "Mar 5, 2026" , "${X12}"`,
    "Fox, Red 2026-03-05 300",
  ],
  ["scratch, not handicap", `Name,Game,Score,Total\nRed,${OPEN},130,90`, "Red 90"],
])("%s", (_, text, found) => {
  const result = read(text);
  expect(result.found).toBe(found);
  expect(result.games.filter(({ stated, card }) => stated !== undefined && stated !== card.total)).toEqual(
    [],
  );
});

test("every row that is not counted is named, with the reason", () => {
  const { found, rows } = read(
    "Autumn league\nName,G1,G2,Series\nRed,150,160,310\nBlue,Absent,Absent,\nGold,a140,120,260\nJade,100,100,210\nPink,100,999,\nTotal,490,479,\nSee you next week",
    { skipFaults: true },
  );
  expect(found).toBe("Red 150; Red 160; Gold 120; Jade 100; Jade 100");
  expect(rows.map(({ line, kind, reason }) => `${line} ${kind}: ${reason}`)).toEqual([
    "1 left-out: it is above the header",
    '4 left-out: column 2 ("G1"): it says "Absent" in place of a game',
    '5 left-out: column 2 ("G1"): it says "a140" in place of a game',
    "6 note: the stated series is 210, but its games make 200",
    "7 fault: a tenpin game is from 0 to 300, not 999",
    '8 left-out: "Total" marks a summary',
    '9 left-out: "See you next week" is not a game',
  ]);
});

test.each(["Average,160", ",160"])("a closing row of %j is no game", (last) => {
  expect(read(`Name,Score\nRed,150\nRed,170\n${last}`)).toMatchObject({
    found: "Red 150; Red 170",
    rows: [{ line: 4 }],
  });
});

test("a guess is shown as one, and can be overridden", () => {
  const text = "Lánaí,Bowlaí,Scór\nElm,Red,150";
  expect(read(text).plan.columns).toMatchObject([
    { role: "bowler", doubt: 'column 1 ("Lánaí") seems to hold names' },
    { role: "ignore", isNotable: true },
    { role: "total", doubt: expect.any(String) },
  ]);
  const { games, plan } = read(text, { columns: { 1: "tag", bowlaí: "bowler", Scór: "total" } });
  expect(games).toMatchObject([{ bowler: "Red", tags: ["lanai: Elm"] }]);
  expect(plan.columns.filter(({ doubt }) => doubt)).toEqual([]);
  expect(() => read(text, { columns: { Who: "bowler" } })).toThrow('there is no column "Who"');
});

test("a workbook's first sheet of games is read, with its dates", async () => {
  const cell = (value, column, row) =>
    `<c r="${"ABC"[column]}${row + 1}" ${typeof value === "string" ? `t="inlineStr"><is><t>${value}</t></is>` : `s="${Number(value > 999)}"><v>${value}</v>`}</c>`;
  const sheet = (rows) =>
    `<worksheet><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${row.map((value, column) => cell(value, column, at)).join("")}</row>`).join("")}</sheetData></worksheet>`;
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets><sheet name="Notes" sheetId="1" r:id="s1"/><sheet name="Scores" sheetId="2" r:id="s2"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(2, (n) => `<Relationship Id="s${n}" Type="${type}/worksheet" Target="worksheets/s${n}.xml"/>`, "")}<Relationship Id="t" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    "xl/worksheets/s1.xml": sheet([["Bring shoes"]]),
    "xl/worksheets/s2.xml": sheet([
      ["Name", "When", "Score"],
      ["Zoë", 46098, 150],
    ]),
  };
  const bytes = zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
  expect(read(chooseSheet(await sheetsOf(bytes), undefined, {}).text).found).toBe("Zoë 2026-03-17 150");
  await expect(sheetsOf(bytes.slice(0, 200))).rejects.toThrow("not an .xlsx workbook");
});

test("digits and marks may be typed at full width", () => {
  expect(read("Name,Game\n紅，狐,１５０\n青,Ｘ ７／ ９－").found).toBe("紅，狐 150; 青 48 unfinished");
});
