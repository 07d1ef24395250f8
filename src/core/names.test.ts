import { expect, test } from "vitest";
import { distinctNames } from "./names.js";

test.each([
  [
    ["Red", "red", "RED"],
    ["Red", "red 2", "RED 3"],
  ],
  [
    ["Red 2", "Red", "Red"],
    ["Red 2", "Red", "Red 3"],
  ],
  [
    ["🐍".repeat(20), "🐍".repeat(20)],
    ["🐍".repeat(20), `${"🐍".repeat(19)} 2`],
  ],
])("%j play as %j", (wanted, given) => {
  expect(wanted.map(distinctNames())).toEqual(given);
});
