import { expect, test } from "vitest";
import { computerPlayer } from "../battleship/players/index.js";
import { battleshipGame } from "../battleship/rules/game.js";
import { parseRecord } from "../core/record.js";
import { Replay } from "../core/replay.js";
import { Session } from "../core/session.js";
import { greedyPilot } from "../snake/autopilot/greedy.js";
import { snakeGame } from "../snake/rules/game.js";
import { arena, arenaShard, mergeArenaShards } from "./index.js";

const reader = {
  name: "reader",
  shoot: ({ shots }, count) => Array.from({ length: count }, (_, more) => shots.length + more),
};
const normal = { name: "normal", ...computerPlayer("normal") };
const greedy = { name: "greedy", move: (view) => greedyPilot(view).move() };

const singleSteps = (move) => (snakeGame.steps(move) > 1 ? new Array(move[1]).fill([move[0], 1]) : [move]);

test.each([
  "classic",
  "salvo",
  "sea-battle",
  "shapes",
  { blocked: ["C3"], report: "name-on-hit", fleet: [{ name: "Big Tug", shape: "XX/X." }] },
])("plain objects play %j, and their lost games replay", async (rules) => {
  const { results, keptGames } = await arena({
    game: "battleship",
    rules,
    bots: [reader, normal],
    games: 20,
    seed: 1,
  });
  expect(results.bots.map(({ faults, rank }) => [faults, rank])).toEqual([
    [0, 2],
    [0, 1],
  ]);
  const lost = keptGames.filter(({ bot }) => bot === 0);
  expect(lost).toHaveLength(3);
  for (const { record } of lost)
    expect(Session.resume(battleshipGame, parseRecord(record)).result.summary).toMatch(/^Opponent wins/);
});

test.each([false, true])(
  "each answer stands at the step of the replay that it made (alone: %s)",
  async (shootingOnly) => {
    const { keptGames } = await arena({
      game: "battleship",
      bots: [reader, normal],
      games: 1,
      seed: 1,
      shootingOnly,
    });
    const { record, transcript } = keptGames.find(({ bot }) => bot === 0);
    const replay = new Replay(battleshipGame, parseRecord(record));
    const shots = transcript.filter(({ sent }) => sent.endsWith("shoot?\n"));
    expect(shots.length).toBeGreaterThan(15);
    for (const { step, answer } of shots) {
      replay.seek(step);
      expect(replay.state.volleys.at(-1).shots[0].cell).toBe(Number(answer.replace(" ", "")));
    }
  },
);

test("in shooting, everyone meets the same layouts", async () => {
  const options = { game: "battleship", shootingOnly: true, games: 30, seed: 2, rules: "salvo" };
  const { results, keptGames } = await arena({
    ...options,
    bots: [reader, { ...reader, name: "twin" }, normal],
  });
  expect(results.headToHead[0][1]).toEqual({ wins: 0, losses: 0, draws: 30 });
  expect(results.bots.map(({ tiedWith }) => tiedWith)).toEqual([["twin"], ["reader"], []]);
  for (const { record } of keptGames)
    expect(Session.resume(battleshipGame, parseRecord(record)).result.winner).toBe(0);
});

test("a Snake bot sees the referee's board at every step, traps and walls too", async () => {
  const rules = {
    walls: ["........", "..##....", "........", "........", "....#...", "........"],
    traps: true,
    wrap: true,
  };
  const { results, keptGames } = await arena({ game: "snake", rules, bots: [greedy], games: 10, seed: 3 });
  expect(results.bots[0]).toMatchObject({ faults: 0, losses: 10 });
  expect(keptGames).toHaveLength(3);
  for (const { record } of keptGames) {
    const { header, moves } = parseRecord(record);
    const field = snakeGame.start(header.setup);
    for (const move of moves.flatMap(singleSteps)) {
      if (move[1] === 1 && !field.owes) expect(move[0]).toBe(greedy.move(field));
      snakeGame.apply(field, move);
    }
  }
});

test("a snake that circles starves", async () => {
  const circler = { move: ({ steps }) => ["down", "left", "up", "right"][steps % 4] };
  const { keptGames } = await arena({
    game: "snake",
    rules: { rows: 10, columns: 10 },
    bots: [circler],
    games: 1,
    seed: 1,
  });
  expect(keptGames[0].ending).toBe("starved at length 3, after 400 steps");
});

test("an object that throws or cheats forfeits", async () => {
  const thrower = { name: "thrower", shoot: () => JSON.parse("{") };
  const repeater = { name: "repeater", shoot: () => [37] };
  const { results, keptGames } = await arena({
    game: "battleship",
    shootingOnly: true,
    bots: [thrower, repeater],
    games: 2,
  });
  expect(results.bots.map(({ faultKinds }) => faultKinds)).toEqual([{ crashed: 2 }, { "illegal move": 2 }]);
  expect(keptGames.find(({ bot }) => bot === 0).fault.errorOutput).toMatch(/SyntaxError/);
  expect(keptGames.find(({ bot }) => bot === 1).fault.what).toBe(
    'It answered "3 7", but row 3, column 7 has already been shot at.',
  );
  expect(results.seed.length).toBeGreaterThan(30);
});

test("shards merge to the whole, withdrawals included, and a wrong set is refused", async () => {
  const options = {
    game: "battleship",
    bots: [reader, { name: "repeater", shoot: () => [0] }, normal],
    games: 16,
    seed: 9,
  };
  const shards = await Promise.all(["1/3", "2/3", "3/3"].map((part) => arenaShard(options, part)));
  const { results } = await arena(options);
  expect(results.bots[1].withdrawn).toBe(true);
  expect(mergeArenaShards(shards.toReversed()).results).toEqual(results);
  expect(() => mergeArenaShards(shards.slice(1))).toThrow("shard 1/3 is missing");
  expect(() => mergeArenaShards([...shards, shards[0]])).toThrow("given twice");
  const other = await arenaShard({ ...options, seed: 10 }, "1/3");
  expect(() => mergeArenaShards(shards.with(0, other))).toThrow("they differ in seed");
  const cut = JSON.stringify({ ...JSON.parse(shards[1]), games: [] });
  expect(() => mergeArenaShards(shards.with(1, cut))).toThrow("lacks games");
});

test.each([
  [{ bots: [reader] }, "needs two bots"],
  [{ games: 0 }, "games must be a whole number"],
  [{ games: 2e6, bots: [reader, reader, reader] }, "6,000,000 games in all"],
  [{ bots: new Array(1001).fill(reader) }, "the limit is 1,000"],
  [{ bots: new Array(400).fill(reader), games: 100 }, "--games may be at most 25"],
  [{ seed: 2n ** 128n }, "is not a seed"],
  [{ game: "bowling" }, "choose battleship, snake or versus"],
  [{ rules: { rows: 4, columns: 4 } }, "Carrier"],
  [{ bots: ["missing.py", "easy"] }, "missing.py: no such file"],
])("refuses bad options: %#", async (change, message) => {
  await expect(arena({ game: "battleship", bots: [reader, normal], ...change })).rejects.toThrow(message);
});
