import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fillRoster, readRoster } from "./roster.js";
import { applyRubric, readRubric, usualRubric } from "./rubric.js";

function fileWith(text) {
  const folder = mkdtempSync(join(tmpdir(), "rumpus-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "file"), text);
  return join(folder, "file");
}

function fill(text, site, students, column = undefined) {
  const entries = students.map(([name, id]) => ({ name, site, students: site && [{ name, id }] }));
  const grades = students.map(([, , points]) => ({ points, outOf: 100 }));
  return fillRoster(readRoster(fileWith(text), "Battleship", column), entries, grades);
}

const CANVAS = `\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Essay (7),Battleship AI (8),Current Score\r
,,,,,Manual Posting,,\r
    Points Possible,,,,,10.00,20.00,(read only)\r
"Fox, Red",101,102,rfox,A,9.00,,90\r
"Jay, Blue",102,555,bjay,A,8.00,EX,80\r
`;

test("Canvas gets back its students and the one assignment, scaled to its points", () => {
  expect(
    fill(CANVAS, "Canvas", [
      ["foxred", "101", 85],
      ["stranger", "555", 1],
    ]),
  ).toEqual({
    csv: `Student,ID,SIS User ID,SIS Login ID,Section,Battleship AI (8)
,,,,,
    Points Possible,,,,,20.00
"Fox, Red",101,102,rfox,A,17
"Jay, Blue",102,555,bjay,A,EX
`,
    column: "Battleship AI (8)",
    missing: ["Jay, Blue"],
    unknown: ["stranger"],
  });
  expect(fill(CANVAS, undefined, [["Red Fox", undefined, 85]], "Bots").csv).toMatch(
    /Section,Bots\n.*\n.*Possible,,,,,100\n.*rfox,A,85\n/,
  );
});

test("Moodle's worksheet keeps every other cell, and no grade passes its maximum", () => {
  const titles = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)";
  const sheet = (red, blue) =>
    `${titles}\nParticipant 71,Red Fox,Submitted,${red},50.00,-\nParticipant 72,Red Fox,Submitted,${blue},50.00,-\n`;
  expect(
    fill(sheet("", ""), "Moodle", [
      ["Red Fox", "72", 105],
      ["Red Fox", "71", 41],
    ]).csv,
  ).toBe(sheet("20.5", "50"));
});

test.each([
  ["Gradescope", "First Name,Last Name,SID,Email\nRed,Fox,007,f@example.com\n", ["R. Fox", "007"]],
  [
    "GitHub Classroom",
    '"identifier","github_username","github_id","name"\n"s1","Red-Fox","1",""\n',
    ["red-fox", "red-fox"],
  ],
  ["Moodle", "First name;Last name;ID number\nZoë;Fox;5\n", ["Zoe Fox", "71"]],
  [undefined, "Class list\n\nName\tUsername\nRed Fox\trfox\n", ["rfox"]],
])("any other list gains a column: %s", (site, text, [name, id]) => {
  expect(fill(text, site, [[name, id, 70]])).toMatchObject({
    csv: expect.stringMatching(/Battleship bot\n.*70\n$/),
    missing: [],
    unknown: [],
  });
});

test.each([
  ["titles in capitals", CANVAS.replace(/.*/, (titles) => titles.toUpperCase())],
  ["spaces around titles", CANVAS.replace(/.*/, (titles) => titles.replaceAll(",", " , "))],
  ["a no-break space", CANVAS.replace("Points Possible", "Points\u00a0Possible")],
  ["ids with a point", CANVAS.replace(",101,", ",101.0,")],
  ["a column moved first", CANVAS.replace("\ufeff", "").replace(/^(.*),([^,]*),([^,]*)\r$/gm, "$2,$1,$3")],
])("Canvas's roster with %s is still scaled, and touches no other grade", (_, text) => {
  const { csv, missing } = fill(text, "Canvas", [["foxred", "101", 85]]);
  expect(csv.split("\n")[3].split(",")).toContain("17");
  expect([/essay/i.test(csv), missing]).toEqual([false, ["Jay, Blue"]]);
});

test("an unclear roster is refused", () => {
  expect(() => fill(CANVAS.replace("Essay", "Battleship essay"), "Canvas", [])).toThrow(
    "choose with --column",
  );
  expect(() => fill("a,b\n1,2\n", "Canvas", [])).toThrow("no column of students");
});

test("the usual rubric gives points, and says why", () => {
  const alone = {
    measure: "Shots",
    games: 100,
    mean: 61.25,
    levels: [{ level: "easy", mean: 95, isBeaten: true }],
  };
  const standing = { faults: 5, faultKinds: { crashed: 5 }, withdrawn: false, rank: 2, lowestRank: 5 };
  const { points, outOf, items } = applyRubric(usualRubric(true), { standing, games: 200, alone });
  expect([points, outOf, items.map((item) => item.points)]).toEqual([71.5, 100, [39, 30, 0, 2.5]]);
  expect(items[1].why).toBe("Over 100 games alone, it averaged 61.3 shots, and easy 95.0 shots.");
  expect(
    applyRubric(usualRubric(true), { standing: { ...standing, withdrawn: true }, games: 200, alone }).points,
  ).toBe(0);
});

test.each([
  ["- { points: 5, beats: genius }", "item 1: beats must be easy"],
  ['- { points: "5", runs: true }', 'points must be a number, not "5"; take off its quotes'],
  ["- points: 5\n\truns: true", "line 2 is indented with a tab"],
  ["- { points: 5, runs: true, top: 3 }", "exactly one of"],
  ["- { points: 5, lengthOver: 30 }", "use shotsUnder"],
  ["points: 5", "a rubric is a list"],
  ["- { points: 5", "not valid YAML"],
])("a wrong rubric is refused: %s", (text, message) => {
  expect(() => readRubric(fileWith(text), "Shots")).toThrow(message);
});
