import { execFileSync } from "node:child_process";
import { computerPlayer } from "../../src/battleship/players/index.js";
import { shotsToSink } from "../../src/battleship/players/trial.js";
import { PRESET_NAMES } from "../../src/battleship/rules/presets.js";
import { randomLayout } from "../../src/battleship/rules/random-layout.js";
import { REPORTS } from "../../src/battleship/rules/report.js";
import { parseRules, type Rules } from "../../src/battleship/rules/rules.js";
import { Sea } from "../../src/battleship/rules/sea.js";
import { analyse, solve } from "../../src/battleship/solver/index.js";
import { formatPosition, type Position } from "../../src/battleship/solver/position.js";
import { review } from "../../src/battleship/solver/review.js";
import { randomStream } from "../../src/core/random.js";
import { median, medianMilliseconds, milliseconds, report, runCommand } from "../measure.js";

const LARGE = { rows: 26, columns: 26, fleet: [2, 3, 4, 5].map((length) => ({ length, count: 5 })) };

export function run(): void {
  const seaBattle = parseRules("sea-battle");
  const quick = milliseconds(() => analyse({ rules: seaBattle, shots: [] }, { quick: true }));
  report("sea-battle, empty, quick answer, first call", quick, "ms");
  report(
    "sea-battle, empty, exact, first call",
    milliseconds(() => solve(seaBattle)),
    "ms",
  );
  report("peak memory so far", process.resourceUsage().maxRSS / 1024, "MB");
  report(
    "sea-battle, empty, exact",
    medianMilliseconds(5, () => solve(seaBattle)),
    "ms",
  );

  const baseline = milliseconds(enumerateThreeShips);
  report("baseline: trying every layout of just three classic ships", baseline, "ms");
  for (const shots of ["", "E5 miss, C3 miss", "E5 miss, F6 hit"]) {
    report(
      `classic, exact, ${shots || "empty"}`,
      medianMilliseconds(41, () => solve({}, shots)),
      "ms",
    );
  }
  let game = 0;
  const expertGame = (): number => shotsToSink(parseRules({}), computerPlayer("expert"), 7, game++);
  report("a whole classic game by expert", medianMilliseconds(101, expertGame), "ms");
  report(
    "shapes, empty, exact",
    milliseconds(() => solve("shapes")),
    "ms",
  );
  report(
    "26×26 with twenty ships, empty, sampled",
    milliseconds(() => solve(LARGE)),
    "ms",
  );

  const variants = [
    ...PRESET_NAMES.filter((name) => name !== "salvo").map((name) => [name, parseRules(name)] as const),
    ...REPORTS.filter((kind) => kind !== "name-on-sink").map(
      (kind) => [`classic, ${kind}`, parseRules({ report: kind })] as const,
    ),
    ["26×26", parseRules(LARGE)] as const,
  ];
  for (const [name, rules] of variants) timeMiddleGame(name, rules);
  for (const name of ["classic", "sea-battle", "shapes"]) {
    const firstCall = `const { solve } = await import("rumpus-games/battleship");
      const start = performance.now();
      solve("${name}", "E5 miss");
      console.log(performance.now() - start);`;
    const cold = (): number =>
      Number(execFileSync(process.execPath, ["--input-type=module", "-e", firstCall]));
    report(`${name}, one miss, the first call in a process`, median(Array.from({ length: 5 }, cold)), "ms");
  }
  for (const name of ["classic", "sea-battle"]) {
    report(
      `command, ${name}, empty`,
      medianMilliseconds(3, () => runCommand(["battleship", "solve", "--rules", name, "--json"])),
      "ms",
    );
  }
}

/** The slowest of nine positions from a game by `normal`, through the library and the command. */
function timeMiddleGame(name: string, rules: Rules): void {
  const random = randomStream(7, name);
  const sea = new Sea(rules, randomLayout(rules, random));
  while (sea.shipsAfloat > 0) sea.receive(computerPlayer("normal").shoot(sea.target, 1, random));
  const positions = [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
    (tenths): Position => ({ rules, shots: sea.shots.slice(0, (tenths * sea.shots.length) / 10) }),
  );
  const times = positions.map((position) => milliseconds(() => analyse(position)));
  const slowest = positions[times.indexOf(Math.max(...times))];
  const args = ["battleship", "solve", "--rules", "-", "--shots", formatPosition(slowest), "--json"];
  const command = milliseconds(() => runCommand(args, JSON.stringify(rules)));
  const move = Math.max(
    ...positions.map((position) => milliseconds(() => computerPlayer("expert").shoot(position, 1, random))),
  );
  const reviewing = milliseconds(() => review(sea.target));
  const beside = `command ${command.toFixed(0)} ms; expert's move ${move.toFixed(0)} ms; review ${reviewing.toFixed(0)} ms`;
  report(`${name}: slowest position in a game`, Math.max(...times), "ms", beside);
}

/** The obvious method, which would take about 15,000 times as long again for all five ships. */
function enumerateThreeShips(): number[] {
  const lying = (length: number): number[][] =>
    [1, 10].flatMap((step) =>
      Array.from({ length: 10 * (11 - length) }, (_, at) => {
        const start = (at % 10) * (11 - step) + Math.floor(at / 10) * step;
        return Array.from({ length }, (_, nth) => start + nth * step);
      }),
    );
  const fleet = [5, 4, 3].map(lying);
  const taken = new Uint8Array(100);
  const cover = new Array<number>(100).fill(0);
  const count = (ship: number): number => {
    if (ship === fleet.length) return 1;
    let layouts = 0;
    for (const cells of fleet[ship]) {
      if (cells.some((cell) => taken[cell] === 1)) continue;
      for (const cell of cells) taken[cell] = 1;
      const below = count(ship + 1);
      for (const cell of cells) {
        taken[cell] = 0;
        cover[cell] += below;
      }
      layouts += below;
    }
    return layouts;
  };
  count(0);
  return cover;
}
