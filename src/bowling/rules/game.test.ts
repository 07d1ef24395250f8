import { expect, test } from "vitest";
import { formatRecord, parseRecord } from "../../core/record.js";
import { Session } from "../../core/session.js";
import { bowlerUp, bowlingGame, bowlRandomFrame, type Mode } from "./game.js";
import { Bowling } from "./lab.js";
import { formatGame } from "./notation.js";
import { RULES } from "./rules.js";
import { setupOf } from "./setup.js";

function played(mode: Mode, names: string[], pins: number[], rules = RULES.tenpin) {
  const session = Session.start(bowlingGame, setupOf(rules, mode, names), {
    seed: 7,
    started: "2026-03-05T19:00:00.000Z",
  });
  for (const count of pins) session.play({ pins: count });
  return session;
}

test("a seed bowls the same lab game as the library's class", () => {
  const session = played("random", [""], [], RULES.lab);
  while (!session.result) bowlRandomFrame(session);
  expect(session.result.games[0].total).toBe(new Bowling({ seed: 7, write() {} }).playGame());
});

test("a correction may change a frame's length, and the record replays it", () => {
  const session = played("keeper", ["Red", "Blue"], [10, 7, 3, 9, 0, 4]);
  session.play({ bowler: 0, frame: 0, balls: [{ pins: 8, note: "split" }, { pins: 1 }] });
  session.play({ bowler: 1, frame: 0, balls: [{ pins: 10 }] });
  expect(() => session.play({ bowler: 0, frame: 0, balls: [{ pins: 8 }] })).toThrow(
    "frame 1: a ball is missing",
  );
  expect(() => session.play({ bowler: 0, frame: 0, balls: [{ pins: 10 }, { pins: 1 }] })).toThrow(
    "frame 1: there are more",
  );
  expect(() => session.play({ bowler: 0, frame: 5, balls: [] })).toThrow("frame 6 has not been bowled");
  const { state } = Session.resume(bowlingGame, parseRecord(formatRecord(session.record)));
  expect(state.cards.map(formatGame)).toEqual(["S81 9-", "X 4"]);
  expect(bowlerUp(state)).toBe(1);
});

test("a lane record must name pins that stood, and cannot be corrected", () => {
  const session = played("lane", [""], []);
  session.play({ pins: 2, felled: [1, 2] });
  expect(() => session.play({ pins: 1, felled: [2] })).toThrow("felled must list 1 of the pins standing");
  expect(() => session.play({ bowler: 0, frame: 0, balls: [] })).toThrow("only a score keeper's");
});

test("bowlers are named, and a score keeper has no computers", () => {
  const entries = ["", "", "hard", "Hal: Expert"];
  expect(setupOf(RULES.tenpin, "lane", entries).bowlers).toEqual([
    { name: "Player" },
    { name: "Player 2" },
    { name: "Hard", level: "hard" },
    { name: "Hal", level: "expert" },
  ]);
  expect(setupOf(RULES.tenpin, "keeper", ["Easy"]).bowlers).toEqual([{ name: "Easy" }]);
  expect(() => setupOf(RULES.tenpin, "lane", ["Hal:expret"])).toThrow("not a known level");
  expect(() => setupOf(RULES.tenpin, "lane", ["Red", "RED"])).toThrow("two bowlers are named");
  expect(() => setupOf(RULES.tenpin, "lane", new Array(9).fill(""))).toThrow("1 to 8 bowlers");
});

test("records of one rule set share its tables, and changed scoring is kept", () => {
  const rulesOf = (rules) =>
    bowlingGame.parseSetup({ rules, mode: "keeper", bowlers: [{ name: "Red" }] }).rules;
  expect(rulesOf({ ...RULES.tenpin })).toBe(RULES.tenpin);
  expect(rulesOf({ ...RULES.tenpin, strikeAt: 9 })).toEqual({ ...RULES.tenpin, strikeAt: 9 });
});
