import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chromium, type Page } from "playwright-core";
import { COMMAND } from "./measure.js";

const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Serves the app and starts Chromium. `newPage` closes the last page, and opens a phone's with nothing stored. */
export async function withPages(use: (newPage: () => Promise<Page>) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, [COMMAND, "web", "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const baseURL = String(await once(server.stdout, "data")).trim();
  const browser = await chromium.launch({ executablePath: String(execSync("command -v chromium")).trim() });
  try {
    await use(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      return browser.newPage({ ...PHONE, baseURL, serviceWorkers: "block" });
    });
  } finally {
    await browser.close();
    server.kill();
  }
}

export function playLink(game: string, setup: unknown): string {
  return `#/play/${game}?${new URLSearchParams({ seed: "1", setup: JSON.stringify(setup) })}`;
}

/** Scripts for the page are text, since the benchmarks have no DOM types. */
export async function framesASecond(page: Page, slowdown: number): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const frames: number = await page.evaluate(`new Promise((resolve) => {
    const end = performance.now() + 5000;
    let frames = 0;
    const count = (time) => (time < end ? (frames++, requestAnimationFrame(count)) : resolve(frames));
    requestAnimationFrame(count);
  })`);
  return frames / 5;
}
