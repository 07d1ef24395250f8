import { spawn } from "node:child_process";
import { once } from "node:events";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { COMMAND } from "./command.js";
import { pathOf } from "./system-programs.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Starts `rumpus web` on a free port. */
export async function serve(command = COMMAND) {
  const server = spawn(process.execPath, [command, "web", "--port", "0"], {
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
    options: BrowserContextOptions & { address?: string; before?: () => void } = {},
  ) {
    const { address = site.address, before, ...rest } = options;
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
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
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
