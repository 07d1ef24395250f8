/** What grows with use, timed at a keen user's size and at ten times that, through each interface that has it. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { readGames } from "../../src/bowling/files/read.js";
import type { PlayedGame } from "../../src/bowling/history/games.js";
import { statisticsOf } from "../../src/bowling/history/statistics.js";
import { formatGame } from "../../src/bowling/rules/notation.js";
import { formatRecord, type GameRecord } from "../../src/core/record.js";
import { withPages } from "../chromium.js";
import { keptBowling, playedBattleship, playedSnake, playedVersus, randomCard } from "../games.js";
import { report, runCommand, scratchFolder } from "../measure.js";

interface Trial {
  /** 1 or 10. */
  readonly times: number;
  readonly page: Page;
  readonly home: string;
  time(what: string, action: () => unknown): Promise<void>;
  /** Times `rumpus` on the trial's own data folder. */
  command(what: string, ...args: string[]): Promise<void>;
}

const JOBS: Readonly<Record<string, (trial: Trial) => Promise<void>>> = {
  "500 saved games": savedGames,
  "a league's file of 3,000 games": league,
  "a Snake record of 10,000 steps": (trial) =>
    replay(trial, playedSnake(trial.times > 1 ? 42 : 20, "hard", 1)),
  "a versus match of eight, to 2 wins": (trial) =>
    replay(trial, playedVersus({ name: "party", wins: 2 * trial.times }, 8, "normal", 1)),
  "a Battleship match of 130 shots": (trial) =>
    replay(
      trial,
      trial.times > 1 ? playedBattleship({ rows: 20, columns: 20 }, 8, 1) : playedBattleship("classic", 2, 1),
    ),
  "a class of 40": classOf,
  "simulations of the default length": simulations,
};

export function run(): Promise<void> {
  return withPages(async (newPage) => {
    for (const [name, job] of Object.entries(JOBS)) {
      const usual = await timesOf(job, 1, await newPage());
      const large = await timesOf(job, 10, await newPage());
      console.log(` ${name}, and ten times that`);
      for (const [what, took] of usual)
        report(what, took, "ms", `${Math.round(large.get(what) as number)} ms`);
    }
  });
}

async function timesOf(job: (typeof JOBS)[string], times: number, page: Page): Promise<Map<string, number>> {
  const taken = new Map<string, number>();
  const home = scratchFolder();
  const time: Trial["time"] = async (what, action) => {
    const start = performance.now();
    await action();
    taken.set(what, performance.now() - start);
  };
  page.setDefaultTimeout(120_000);
  await job({
    times,
    page,
    home,
    time,
    command: (what, ...args) => time(what, () => runCommand(args, "", home)),
  });
  return taken;
}

async function savedGames({ times, page, home, time, command }: Trial): Promise<void> {
  const kinds = [
    (seed: number) => playedBattleship("classic", 2, seed),
    (seed: number) => playedSnake(12, "easy", seed),
    (seed: number) => playedVersus("standard", 3, "easy", seed),
    keptBowling,
  ];
  const folder = join(home, "games", "finished");
  mkdirSync(folder, { recursive: true });
  for (let seed = 0; seed < 500 * times; seed++) {
    const { record } = kinds[seed % kinds.length](seed);
    writeFileSync(join(folder, `${record.header.game}-${seed}.jsonl`), formatRecord(record as GameRecord));
  }
  const backup = join(home, "backup.zip");
  await command("snake scores", "snake", "scores");
  await command("replay the last", "replay", "--plain");
  await command("backup", "backup", backup);
  await command("restore, with all there already", "restore", backup);
  await time("restore", () => runCommand(["restore", backup], "", scratchFolder()));
  await page.goto("#/saved");
  await time("page: restore", () => give(page, "Restore", backup, /^Restored/));
  await time("page: back up", async () => {
    await page.getByRole("button", { name: "Back up" }).click();
    await page
      .getByText(/^Backed up/)
      .first()
      .waitFor();
  });
  await time("page: home", () => open(page, "#/", ".tile"));
  await time("page: saved games", () => open(page, "#/saved", ".list li"));
  await time("page: bowling history", () => open(page, "#/history", ".game-line"));
}

async function league({ times, page, home, time, command }: Trial): Promise<void> {
  const rows = Array.from({ length: 3000 * times }, (_, game) => {
    const date = new Date(Date.UTC(2000, 0, 1 + 7 * Math.floor(game / 96))).toISOString().slice(0, 10);
    return `Bowler ${game % 32},${date},${formatGame(randomCard(game))}`;
  });
  const file = join(home, "league.csv");
  writeFileSync(file, `bowler,date,game\n${rows.join("\n")}`);
  await time("library: read, and statistics", () =>
    statisticsOf(readGames(readFileSync(file, "utf8")) as unknown as PlayedGame[]),
  );
  await command("import", "bowling", "import", file);
  await command("import again", "bowling", "import", file);
  await command("history", "bowling", "history");
  await command("rename", "bowling", "rename", "Bowler 1", "Red");
  await command("history of one", "bowling", "history", "Red");
  await command("export", "bowling", "export");
  await page.goto("#/history");
  await time("page: preview", () => give(page, "Import a file", file, /^Adds/));
  await time("page: import", async () => {
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await page.locator(".game-line").first().waitFor();
  });
  await time("page: history", () => open(page, "#/history", ".game-line"));
}

async function replay({ page, home, time, command }: Trial, { record }: { record: unknown }): Promise<void> {
  const file = join(home, "game.jsonl");
  writeFileSync(file, formatRecord(record as GameRecord));
  await command("replay --plain", "replay", "--plain", file);
  await page.goto("#/saved");
  await time("page: open", () => give(page, "Open a record", file, /^Step$/));
  const seek = async (key: string): Promise<void> => {
    await page.getByRole("slider").first().press(key);
    await page.evaluate("new Promise(requestAnimationFrame)");
  };
  await time("page: go to the end", () => seek("End"));
  await time("page: step back", () => seek("ArrowLeft"));
}

async function classOf({ times, page, home, time, command }: Trial): Promise<void> {
  const folder = join(home, "submissions");
  mkdirSync(folder);
  const starter = readFileSync("examples/bots/snake/starter.py");
  for (let student = 0; student < 40 * times; student++)
    writeFileSync(join(folder, `student${student}_${1000 + student}_${5000 + student}_bot.py`), starter);
  const arena = ["arena", "snake", folder, "--games", "5", "--size", "10", "--out", join(home, "results")];
  await command("arena --dry-run", ...arena, "--dry-run");
  await command("arena snake, 5 games each, with grades and feedback", ...arena);
  const address = pathToFileURL(join(home, "results", "report.html")).href;
  await time("page: the report", () => open(page, address, ".standings"));
}

async function simulations({ times, command }: Trial): Promise<void> {
  for (const [game, games] of Object.entries({ battleship: 1000, snake: 100, bowling: 1_000_000 }))
    await command(`simulate ${game}`, "simulate", game, "--games", String(games * times), "--seed", "1");
}

/** Chooses a file, and waits for what the page then says. */
async function give(page: Page, label: string, file: string, answer: RegExp): Promise<void> {
  await page.getByLabel(label).setInputFiles(file);
  await page.getByText(answer).first().waitFor();
}

/** Loads the app afresh. */
async function open(page: Page, address: string, selector: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
  await page.locator(selector).first().waitFor();
}
