import { expect, test } from "vitest";
import { Random, randomStream } from "./random.js";

test("the generator is xoshiro128**", () => {
  const random = new Random(1, 2, 3, 4);
  expect(Array.from({ length: 5 }, () => random.word())).toEqual([11520, 0, 5927040, 70819200, 2031721883]);
});

test.each([
  ["seeds", (n) => randomStream(n, "a")],
  ["seeds past 32 bits", (n) => randomStream(n * 2 ** 32, "a")],
  ["indexes", (n) => randomStream(0, "a", n)],
  ["purposes", (n) => randomStream(0, `a${n}`)],
])("neighbouring %s give unrelated first draws", (_, stream) => {
  const pairs = new Array(100).fill(0);
  for (let n = 0; n < 20_000; n += 2) pairs[10 * stream(n).below(10) + stream(n + 1).below(10)]++;
  const chiSquare = pairs.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  // The 99.9th percentile for 99 degrees of freedom.
  expect(chiSquare).toBeLessThan(148.2);
});

test("a shuffle reaches every order equally", () => {
  const random = randomStream(1, "shuffle");
  const counts = new Map();
  for (let n = 0; n < 6000; n++) {
    const order = random.shuffle([1, 2, 3]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(110);
});
