import { writeFileSync } from "node:fs";
import { FULL_RACK, OILS } from "../../src/bowling/lane/alley.js";
import { chooseLine, shotOf } from "../../src/bowling/lane/bowlers.js";
import { arrivalOf, releaseFor } from "../../src/bowling/lane/line.js";
import { bowl, film, startEngine } from "../../src/bowling/lane/roll.js";
import { headOn, leaveFrom } from "../../src/bowling/lane/testing.js";
import { isSplit } from "../../src/bowling/rules/pins.js";
import { RULES } from "../../src/bowling/rules/rules.js";
import { randomStream } from "../../src/core/random.js";
import { playLink, withPages } from "../chromium.js";
import { median, milliseconds, report } from "../measure.js";

type Leave = readonly number[];

const ANGLES = [0, 3, 6];
const OFFSETS = Array.from({ length: 23 }, (_, step) => step / 4);
const COLOURS = ["#5c5770", "#0b62c4", "#b8400a"];

/** With `CARRY_PICTURE=file` it times nothing, and draws the manual's picture of pin carry there. */
export async function run(): Promise<void> {
  await startEngine();
  if (process.env.CARRY_PICTURE) return carry(process.env.CARRY_PICTURE);
  const shots = many(300, (ball) =>
    shotOf("hard", FULL_RACK, { oil: "house" }, randomStream(1, "bench", ball)),
  );
  for (const shot of shots.slice(0, 100)) bowl(shot);
  for (const [name, roll] of Object.entries({ "a ball at a full rack": bowl, "the same, filmed": film })) {
    const times = shots.map((shot) => milliseconds(() => roll(shot))).sort((a, b) => a - b);
    report(name, median(times), "ms", `99% within ${times[296].toFixed(1)}`);
  }
  await scriptAFrame();
}

function many<T>(count: number, make: (trial: number) => T): T[] {
  return Array.from({ length: count }, (_, trial) => make(trial));
}

function percent(
  leaves: readonly Leave[],
  isSo: (left: Leave) => boolean = ({ length }) => length === 0,
): number {
  return (100 * leaves.filter(isSo).length) / leaves.length;
}

function carry(file: string): void {
  report(
    "strikes at 2.5 inches and 6°, of 1,000",
    percent(many(1000, (trial) => leaveFrom(2.5, 6, trial))),
    "%",
  );
  const leaves = ANGLES.map((degrees) =>
    OFFSETS.map((inches) => many(60, (trial) => leaveFrom(inches, degrees, trial))),
  );
  const curves = leaves.map((byOffset) => byOffset.map((some) => percent(some)));
  for (const [at, curve] of curves.entries()) {
    const band = curve.filter((_, step) => OFFSETS[step] >= 2 && OFFSETS[step] <= 4);
    const mean = band.reduce((sum, strikes) => sum + strikes) / band.length;
    report(`strikes from 2 to 4 inches, at ${ANGLES[at]}°`, mean, "%");
  }
  const pocket = leaves.flatMap((byOffset) =>
    byOffset.filter((_, at) => OFFSETS[at] >= 2 && OFFSETS[at] <= 3.5).flat(),
  );
  const singles = pocket.filter(({ length }) => length === 1);
  for (const pin of FULL_RACK)
    report(
      `the ${pin}, of single pins left from 2 to 3.5 inches`,
      percent(singles, ([left]) => left === pin),
      "%",
    );
  const noses = many(420, (trial) => leaveFrom(headOn(trial % 7) + trial / 420 - 0.5, trial % 7, trial));
  report(
    "splits within half an inch of head-on",
    percent(noses, isSplit),
    "%",
    `${percent(noses).toFixed(1)}% strike`,
  );
  for (const oil of OILS) {
    const release = releaseFor(chooseLine("expert", FULL_RACK), oil);
    const boards = many(400, (step) => arrivalOf({ ...release, aim: release.aim + step / 20 - 10 }, oil));
    report(
      `aims that reach a pocket two boards wide, ${oil} oil`,
      boards.filter((board) => Math.abs(board - 2.8) < 1).length / 20,
      "boards",
    );
  }
  writeFileSync(file, pictureOf(curves));
}

function pictureOf(curves: readonly number[][]): string {
  const [x, y] = [
    (inches: number): number => 56 + 100 * inches,
    (strikes: number): number => 250 - 2.1 * strikes,
  ];
  const parts = [
    '<rect width="640" height="304" rx="12" fill="#fffefb"/>',
    '<text x="56" y="24" font-weight="700">Strikes, by where the ball meets the head pin</text>',
    ...[0, 25, 50, 75, 100].map(
      (strikes) =>
        `<path d="M56 ${y(strikes)}h550" stroke="#dcd4c3"/><text x="48" y="${y(strikes) + 4}" text-anchor="end">${strikes}%</text>`,
    ),
    ...many(6, (inches) => `<text x="${x(inches)}" y="270" text-anchor="middle">${inches}</text>`),
    '<text x="331" y="292" text-anchor="middle">Inches right of its centre</text>',
    ...curves.map((curve, at) => {
      const points = curve.map((strikes, step) => `${x(OFFSETS[step])},${y(strikes).toFixed(1)}`).join(" ");
      const label = `<text x="66" y="${60 + 16 * at}" fill="${COLOURS[at]}" font-weight="700">Entry at ${ANGLES[at]}°</text>`;
      return `<polyline points="${points}" fill="none" stroke="${COLOURS[at]}" stroke-width="2.5" stroke-linejoin="round"/>${label}`;
    }),
  ];
  const look = 'viewBox="0 0 640 304" width="640" font-family="sans-serif" font-size="13" fill="#1d1a2f"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${look}>\n<title>Strikes by offset and entry angle</title>\n${parts.join("\n")}\n</svg>\n`;
}

/** Runs in the page before the app does, and times what the app does in each animation frame. */
const WATCH_FRAMES = `window.frameTimes = [];
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request((time) => {
    const start = performance.now();
    draw(time);
    if (document.querySelector(".alley.rolling")) frameTimes.push(performance.now() - start);
  });`;

function scriptAFrame(): Promise<void> {
  return withPages(async (newPage) => {
    const page = await newPage();
    await page.addInitScript(WATCH_FRAMES);
    const setup = { rules: RULES.tenpin, mode: "lane", bowlers: [{ name: "Hard", level: "hard" }] };
    await page.goto(playLink("bowling", setup));
    await page.getByText("Hard, frame 4").waitFor({ timeout: 120_000 });
    const times = (await page.evaluate<number[]>("frameTimes")).sort((a, b) => a - b);
    report(
      "script in a frame of the 3D lane",
      median(times),
      "ms",
      `95% of ${times.length} within ${times[Math.floor(0.95 * times.length)].toFixed(1)}`,
    );
  });
}
