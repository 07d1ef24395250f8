import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { LEVELS } from "../../src/core/levels.js";
import { chooseMove } from "../../src/versus/players/index.js";
import type { Position } from "../../src/versus/rules/position.js";
import { framesASecond, playLink, withPages } from "../chromium.js";
import { playedVersus } from "../games.js";
import { median, milliseconds, report, runCommand, scratchFolder } from "../measure.js";

const GAMES = 600;
const SAMPLE_GAMES = 200;
const GAMES_AT_ONCE = 8;
const RUNS = 3;

export async function run(): Promise<void> {
  await referee();
  players();
  await frames();
}

async function referee(): Promise<void> {
  const script = fileURLToPath(new URL("../trivial-snake.js", import.meta.url));
  const snakes = [0, 1].map(() =>
    spawn(process.execPath, [script], { stdio: ["ignore", "pipe", "inherit"] }),
  );
  try {
    const addresses = await Promise.all(snakes.map(addressOf));
    const arena = ["arena", "versus", ...addresses, "--seed", "1", "--json", "--games"];
    // The same games, written out, give the number of moves and the requests for the baseline to send.
    const logs = scratchFolder();
    runCommand([...arena, String(GAMES), "--output", logs]);
    const games = readdirSync(logs).map((name) =>
      readFileSync(join(logs, name), "utf8").split("\n").slice(1, -3),
    );
    const moves = 2 * games.flat().length;
    const rates = { bare: [] as number[], whole: [] as number[] };
    for (let round = 0; round < RUNS; round++) {
      rates.bare.push(await bareCalls(addresses, games.slice(0, SAMPLE_GAMES).flat()));
      rates.whole.push((1000 * moves) / milliseconds(() => runCommand([...arena, String(GAMES)])));
    }
    const [bare, whole] = [median(rates.bare), median(rates.whole)];
    report("baseline: bare keep-alive calls to two trivial snakes", bare, "moves/s");
    report(`rumpus arena versus, the whole command, ${GAMES} duels`, whole, "moves/s");
    report("that as a share of the baseline", (100 * whole) / bare, "%", "the official command: 34");
  } finally {
    for (const snake of snakes) snake.kill();
  }
}

async function addressOf({ stdout }: ChildProcess): Promise<string> {
  return String(await once(stdout as NodeJS.ReadableStream, "data")).trim();
}

async function bareCalls(addresses: readonly string[], bodies: readonly string[]): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const headers = { "Content-Type": "application/json" };
  const caller = async (address: string): Promise<void> => {
    const options = {
      host: "127.0.0.1",
      port: new URL(address).port,
      path: "/move",
      method: "POST",
      agent,
      headers,
    };
    for (let at = 0; at < bodies.length; at += GAMES_AT_ONCE / 2)
      await new Promise((done) =>
        request(options, (response) => response.resume().on("end", done)).end(bodies[at]),
      );
  };
  const start = performance.now();
  await Promise.all(
    addresses.flatMap((address) => Array.from({ length: GAMES_AT_ONCE }, () => caller(address))),
  );
  const seconds = (performance.now() - start) / 1000;
  agent.destroy();
  return (4 * bodies.length) / seconds;
}

function players(): void {
  for (const [rules, count] of [
    ["standard", 2],
    ["party", 8],
  ] as const) {
    const positions = positionsOf(rules, count);
    for (const level of LEVELS) {
      const all = milliseconds(() =>
        positions.map((position) => chooseMove({ position, seat: 0, level, seed: 1 })),
      );
      report(`${level}, a move among ${count} snakes under ${rules} rules`, all / positions.length, "ms");
    }
  }
}

/** Those of one round between `hard` snakes, while the first is in. */
function positionsOf(rules: string, count: number): Position[] {
  const { history } = playedVersus({ name: rules, wins: 1 }, count, "hard", 1).state;
  return history.slice(0, -1).filter(({ snakes }) => !snakes[0].out);
}

function frames(): Promise<void> {
  return withPages(async (newPage) => {
    const page = await newPage();
    const seats = Array.from({ length: 8 }, (_, seat) => ({ name: `S${seat}`, controller: "expert" }));
    await page.goto(playLink("versus", { rules: "party", seats }));
    await page.getByRole("img", { name: /on turn [3-9]\d/ }).waitFor();
    report("the page with eight experts", await framesASecond(page, 1), "frames/s");
    report("the same, CPU slowed four times", await framesASecond(page, 4), "frames/s");
  });
}
