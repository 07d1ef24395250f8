import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { COMMAND } from "./command.js";
import { needs } from "./needs.js";
import { pathOf } from "./system-programs.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Starts `rumpus web` on a free port. */
export async function serve(command = COMMAND) {
  const server = spawn(process.execPath, [command, "web", "--port", "0"], {
    env: { ...process.env, RUMPUS_HOME: join(tmpdir(), "rumpus-test-unused") },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [printed] = await once(server.stdout, "data");
  return { address: String(printed).trim(), stop: () => server.kill() };
}

/** The app and the system's Chromium, for all the tests of a file. */
export function useBrowser() {
  let site: Awaited<ReturnType<typeof serve>>;
  let browser: Awaited<ReturnType<typeof chromium.launch>>;
  beforeAll(async () => {
    if (!pathOf("chromium")) return;
    site = await serve();
    browser = await chromium.launch({ executablePath: pathOf("chromium") });
  });
  afterAll(async () => {
    await browser?.close();
    site?.stop();
  });

  /** A first visit. The test fails if the page throws, logs an error, or asks anything of another host. */
  return async function visit(
    hash = "",
    options: BrowserContextOptions & { address?: string; before?: () => void; allowsErrors?: boolean } = {},
  ) {
    needs("chromium");
    const { address = site.address, before, allowsErrors, ...rest } = options;
    const context = await browser.newContext({
      ...DESKTOP,
      baseURL: address,
      serviceWorkers: "block",
      reducedMotion: "reduce",
      ...rest,
    });
    const faults: string[] = [];
    context.setDefaultTimeout(20_000);
    context.on("weberror", (fault) => faults.push(String(fault.error().stack)));
    context.on(
      "console",
      (message) => message.type() === "error" && !allowsErrors && faults.push(message.text()),
    );
    context.on("request", (request) => request.url().startsWith(address) || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (before) await context.addInitScript(before);
    const page = await context.newPage();
    await page.goto(address + hash);
    return page;
  };
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function see(page: Page, text: string | RegExp) {
  return page.getByText(text).first().waitFor({ state: "attached" });
}

/** Waits out the moment in which new controls ignore Enter, Space and taps. */
export function settle(page: Page) {
  return page.waitForFunction(() => !document.querySelector("[data-settling]"));
}

/** Checks the screen with axe and for overflow. With SCREENSHOTS set to a folder, it is saved there too. */
export async function lookAt(page: Page, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 2).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
  expect.soft(found, name).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
    .toBe(page.viewportSize().width);
}

/** Makes presses while the page's clock stands still, so that they are quick however busy the machine is. */
export async function atOnce(page: Page, presses: () => Promise<unknown>) {
  await page.evaluate(() => {
    const { setTimeout: later } = window;
    const [time, waiting] = [performance.now(), []];
    performance.now = () => time;
    let isStopped = true;
    const wait = (action, delay) => later(() => (isStopped ? waiting.push(action) : action()), delay);
    window.setTimeout = (action, delay) => (delay > 200 ? wait(action, delay) : later(action, delay));
    window.resume = () => {
      delete performance.now;
      isStopped = false;
      window.setTimeout = later;
      for (const action of waiting) action();
    };
  });
  await presses();
  await page.evaluate(() => window.resume());
  await settle(page);
}

/** Two taps on one spot, with time between them for the page to change. */
export async function doubleTap(page: Page, control: Locator) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const spot = { x: x + width / 2, y: y + height / 2 };
  await atOnce(page, async () => {
    await page.touchscreen.tap(spot.x, spot.y);
    await page.waitForTimeout(100);
    await page.touchscreen.tap(spot.x, spot.y);
  });
}

/** The games in the browser's database, with their moves. */
export function storedGames(page: Page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("rumpus"));
    const all = (store, range) => done(database.transaction(store).objectStore(store).getAll(range));
    const games = await all("games", undefined);
    for (const game of games)
      game.moves = (await all("moves", IDBKeyRange.bound([game.id, 0], [game.id, Infinity]))).flat();
    database.close();
    return games;
  });
}

export function cell(page: Page, name: string) {
  return page.getByRole("grid").getByRole("gridcell", { name: new RegExp(`^${name}(,|$)`) });
}

export function playLink(game: string, setup: unknown, seed = 1) {
  return `#/play/${game}?${new URLSearchParams({ seed: String(seed), setup: JSON.stringify(setup) })}`;
}

export async function downloaded(page: Page, buttonName: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, buttonName).first().click(),
  ]);
  return download.path();
}

export function upload(page: Page, label: string, name: string, text: string | Buffer) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}
