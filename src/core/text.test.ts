import { expect, test } from "vitest";
import { parseChoice, parseWholeNumber, printable } from "./text.js";

test("only what a terminal would obey is spelled out", () => {
  expect(printable("\x1b[31mZoë\u202e 李雷 <b>")).toBe("\\x1b[31mZoë\\u202e 李雷 <b>");
});

test.each([
  ["0", 0],
  [" 12 ", 12],
  ["1,000,000", 1e6],
  ["1_000", 1000],
  ["1e6", 1e6],
])("%j is the number %d", (text, number) => {
  expect(parseWholeNumber(text, 0, 1e6)).toBe(number);
});

test.each(["", "-1", "1.5", "0x10", "1,0", "ten", "1000001"])("%j is refused as a number", (text) => {
  expect(() => parseWholeNumber(text, 0, 1e6)).toThrow("not a whole number from 0 to 1,000,000");
});

test("a choice is read in any case, and a wrong one lists the rest", () => {
  expect(parseChoice(" Sea Battle", ["classic", "sea-battle"], "preset")).toBe("sea-battle");
  expect(() => parseChoice("x", ["a", "b", "c"], "preset")).toThrow(
    '"x" is not a known preset; choose a, b or c',
  );
});
