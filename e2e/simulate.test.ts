import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { rumpus, scratchFolder } from "./support/command.js";
import { openTerminal } from "./support/terminal.js";

const simulate = (words: string, env?: NodeJS.ProcessEnv) =>
  rumpus(["simulate", ...words.split(" ")], { env });
/** Makes the command say so when it starts a thread. */
const WATCH_THREADS = {
  NODE_OPTIONS: "--import=data:text/javascript,process.on('worker',()=>console.error('thread'))",
};

// Where games are brief, the command's own thread is the third.
test.each([
  ["bowling --rules lab --games 6e7", 2],
  ["bowling --lane --player hard --games 8", 3],
])("threads do not change the result of %s", (run, workers) => {
  const [one, three] = [1, 3].map((threads) =>
    simulate(`${run} --seed 0 --json --threads ${threads}`, WATCH_THREADS),
  );
  expect([one.status, one.stderr]).toEqual([0, ""]);
  expect(three.stderr).toBe("thread\n".repeat(workers));
  expect(three.stdout).toBe(one.stdout);
});

test("a small run starts no threads, and prints the exact figures beside its own", () => {
  const { stdout, stderr } = simulate("bowling --rules lab --games 1000 --seed 1", WATCH_THREADS);
  expect(stderr).toBe("");
  expect(stdout).toMatch(/Mean pins +7\d\.\d+ +\(95%: .*\) +exact 76\.64\n/);
  expect(stdout).toMatch(/█/);
});

test("each game takes its own flags, and prints JSON or CSV", () => {
  const oneCell = JSON.parse(simulate("battleship --size 1x3 --fleet 3 --games 5 --json").stdout);
  expect(oneCell).toMatchObject({ games: 5, mean: 3, sd: 0, histogram: [0, 0, 0, 5] });
  expect(simulate("battleship --size 1x2 --fleet 2 --games 5 --csv").stdout).toBe(
    "score,games\n0,0\n1,0\n2,5\n",
  );
  const { stdout } = simulate("snake --size 6 --games 20 --player hard --against easy");
  expect(stdout).toMatch(
    /6×6[\s\S]*hard less easy, on the same seeds\n +Mean length.*\n +Win rate.*\n +Steps/,
  );
});

test("shards merge, from files or a pipe, to the single run's output", () => {
  const run = "snake --size 6 --games 25 --seed 4";
  const folder = scratchFolder();
  const shards = [1, 2, 3].map((index) => simulate(`${run} --shard ${index}/3`).stdout);
  const files = shards.map((text, index) => {
    writeFileSync(join(folder, `${index}.json`), text);
    return join(folder, `${index}.json`);
  });
  expect(rumpus(["merge", ...files]).stdout).toBe(simulate(run).stdout);
  expect(rumpus(["merge", "-", "--json"], { input: shards.join("") }).stdout).toBe(
    simulate(`${run} --json`).stdout,
  );
  expect(rumpus(["merge", ...files.slice(1)])).toEqual({
    status: 1,
    stdout: "",
    stderr: "rumpus: shard 1/3 is missing\n",
  });
});

test.each([
  ["bowling --games 0", 2, "not a whole number"],
  ["bowling --shard 9/8 --seed 1", 2, "not a shard"],
  ["bowling --shard 1/8", 1, "need a seed"],
  ["bowling --strike 40", 1, "both --strike and --spare"],
  ["chess", 2, "After rumpus simulate comes battleship, snake or bowling"],
  ["battleship --size 4", 1, "fit"],
])("%s is refused", (words, status, message) => {
  expect(simulate(words)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
});

test("a long run shows the time left, and Ctrl-C prints the results so far", async () => {
  const terminal = openTerminal("simulate bowling --rules lab --games 1e12 --threads 2; echo status $?", {
    rows: 40,
  });
  await terminal.see(/░ \d+% .* left +[\d,]+ games/);
  terminal.press("C-c");
  const screen = await terminal.see(/stopped after [\d,]+ of 1,000,000,000,000 games/);
  expect(screen).toMatch(/Mean pins +76\.\d/);
  await terminal.see("status 130");
});
