import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { framesASecond, playLink, withPages } from "../chromium.js";
import { median, report } from "../measure.js";

/** Runs in each page before the app does. */
const WATCH_TASKS = `window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });`;

export function run(): Promise<void> {
  return withPages(async (newPage) => {
    const watched = async (): Promise<Page> => {
      const page = await newPage();
      await page.addInitScript(WATCH_TASKS);
      return page;
    };
    await firstScreen(await newPage());
    for (const size of [20, 100]) await snakeFrames(await newPage(), size);
    await solverTaps(await watched(), "classic");
    await solverTaps(await watched(), "sea-battle");
    await expertGame(await watched());
  });
}

async function firstScreen(page: Page): Promise<void> {
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await page.goto("./", { waitUntil: "networkidle" });
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  report("gzipped script for the first screen", bytes / 1000, "kB");
}

async function snakeFrames(page: Page, size: number): Promise<void> {
  await page.goto(playLink("snake", { rows: size, columns: size }));
  await page.getByRole("button", { name: "Autopilot" }).click();
  await page.getByRole("slider").fill("5");
  await page
    .locator("dd")
    .first()
    .filter({ hasText: /^([4-9]\d|\d{3,})$/ })
    .waitFor();
  await page.getByRole("slider").fill("1");
  report(`Snake on ${size}×${size}, CPU slowed four times`, await framesASecond(page, 4), "frames/s");
}

/** From the click on "Miss" to the frame that shows new advice. */
async function solverTaps(page: Page, rules: string): Promise<void> {
  await page.goto(`#/solver?rules=${rules}`);
  await page
    .getByText(/Fire at|Perhaps/)
    .first()
    .waitFor();
  report(`${rules}: opening the page to its first odds`, await page.evaluate("performance.now()"), "ms");
  await page.evaluate("longTasks.length = 0");
  const times: number[] = [];
  for (let tap = 0; tap < 10; tap++) {
    await page.waitForTimeout(500);
    times.push(
      await page.evaluate(`new Promise((resolve) => {
        const advice = document.querySelector(".advice");
        const shown = () => advice.querySelector("h2").textContent.split(" ").at(-1);
        const [before, start] = [shown(), performance.now()];
        [...advice.querySelectorAll("button")].find((button) => button.textContent.endsWith("Miss")).click();
        const look = () => (shown() === before ? requestAnimationFrame(look) : resolve(performance.now() - start));
        look();
      })`),
    );
  }
  report(`${rules}: tap to new odds, the median of ten`, median(times), "ms");
  report(`${rules}: tap to new odds, the slowest`, Math.max(...times), "ms");
  await reportLongTasks(page, rules);
}

async function expertGame(page: Page): Promise<void> {
  const seats = ["A", "B"].map((name) => ({ name, controller: "expert" }));
  await page.goto(playLink("battleship", { rules: "sea-battle", seats }));
  await page
    .getByText(/ fires: /)
    .first()
    .waitFor();
  await page.evaluate("longTasks.length = 0");
  await page.waitForTimeout(8000);
  await reportLongTasks(page, "two experts at sea-battle");
}

async function reportLongTasks(page: Page, what: string): Promise<void> {
  report(`${what}: main-thread tasks over 50 ms`, await page.evaluate("longTasks.length"), "");
}
