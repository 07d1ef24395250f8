import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exactOdds } from "../../src/bowling/odds/odds.js";
import { formatGame, parseGame } from "../../src/bowling/rules/notation.js";
import { RULE_NAMES, RULES } from "../../src/bowling/rules/rules.js";
import { Scorecard } from "../../src/bowling/rules/score.js";
import { formatRecord } from "../../src/core/record.js";
import { keptBowling, randomCard } from "../games.js";
import { medianMilliseconds, milliseconds, report, runCommand, scratchFolder } from "../measure.js";

const GAMES = 1_000_000;
const DIFFERENT_GAMES = 10_000;

export function run(): void {
  // First, so that the first of them is cold, as it is in the command.
  for (const name of RULE_NAMES) {
    const took = milliseconds(() => exactOdds(new Scorecard(RULES[name]), { average: 180 }));
    report(`exact odds, ${name}, first call`, took, "ms");
  }

  const cards = Array.from({ length: DIFFERENT_GAMES }, (_, seed) => randomCard(seed));
  const marks = cards.map(formatGame);
  const numbers = cards.map(({ balls }) => balls.map(({ pins }) => pins).join(","));
  if (marks.some((game, index) => plainScore(game) !== cards[index].total))
    throw new Error("The baseline is wrong");
  const baseline = rate(marks, plainScore);
  report("baseline: split, map and look ahead, checking nothing", baseline, "games/s");
  for (const [name, games] of Object.entries({ marks, numbers })) {
    const ours = rate(games, (game) => parseGame(game).total);
    report(`parse and score, ${name}`, ours, "games/s", `${(ours / baseline).toFixed(1)}× baseline`);
  }

  const rows = marks.map(
    (game, index) => `Bowler ${index % 50},2026-03-${10 + (index % 19)},${game},${cards[index].total}`,
  );
  const files = { "one game a line": ["", marks], CSV: ["bowler,date,game,score\n", rows] } as const;
  for (const [name, [header, lines]] of Object.entries(files)) {
    const path = join(scratchFolder(), "games");
    writeFileSync(path, header + `${lines.join("\n")}\n`.repeat(GAMES / DIFFERENT_GAMES));
    const took = milliseconds(() => runCommand(["bowling", "score", "--file", path, "--json"]));
    report(`score --file --json, a million games, ${name}`, took / 1000, "s");
  }

  historyTimes(rows);
}

/** Imported games are one file; each kept game is a file of its own. */
function historyTimes(rows: readonly string[]): void {
  const [imported, kept] = [scratchFolder(), scratchFolder()];
  const file = join(imported, "games.csv");
  writeFileSync(file, `bowler,date,game,score\n${rows.join("\n")}`);
  runCommand(["bowling", "import", file], "", imported);
  const folder = join(kept, "games", "finished");
  mkdirSync(folder, { recursive: true });
  for (let seed = 0; seed < DIFFERENT_GAMES; seed++)
    writeFileSync(join(folder, `bowling-${seed}.jsonl`), formatRecord(keptBowling(seed).record));
  for (const [name, home] of Object.entries({ imported, kept })) {
    const took = medianMilliseconds(5, () => runCommand(["bowling", "history"], "", home));
    report(`history, ${DIFFERENT_GAMES} games ${name}`, took, "ms");
  }
}

function rate(games: readonly string[], score: (game: string) => number): number {
  let pins = 0;
  const took = medianMilliseconds(3, () => {
    for (let game = 0; game < GAMES; game++) pins += score(games[game % games.length]);
  });
  if (!(pins > 0)) throw new Error("Nothing was scored");
  return (1000 * GAMES) / took;
}

/** Tenpin as it is usually first written. */
function plainScore(game: string): number {
  const balls = game
    .replaceAll(" ", "")
    .split("")
    .map((mark, at, all) =>
      mark === "X" ? 10 : mark === "/" ? 10 - (Number(all[at - 1]) || 0) : Number(mark) || 0,
    );
  let total = 0;
  for (let frame = 0, at = 0; frame < 10; frame++) {
    const two = balls[at] + balls[at + 1];
    total += two >= 10 ? two + balls[at + 2] : two;
    at += balls[at] === 10 ? 1 : 2;
  }
  return total;
}
