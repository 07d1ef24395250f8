import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  button,
  DESKTOP,
  doubleTap,
  downloaded,
  PHONE,
  playLink,
  see,
  settle,
  upload,
  useBrowser,
} from "./support/browser.js";

const visit = useBrowser();

const SMALL = { ...PHONE, viewport: { width: 320, height: 520 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 340 } };
const LEAGUE = `Name,Date,League,Game\n${[5, 12].map((day) => `Red,2026-03-${day},Autumn,${"9{10}- 8{7-10}1 ".repeat(5)}`).join("\n")}\nBlue,2026-03-05,,150\nGold,,,Absent`;

const keeper = (names: string[], name = "tenpin") =>
  playLink("bowling", {
    rules: { name, bonus: "next-balls", fillBalls: true, strikeAt: name === "five-pin" ? 15 : 10 },
    mode: "keeper",
    bowlers: names.map((bowler, seat) => ({
      name: bowler,
      ...(names.length > 2 && { team: ["Owls", "Jays"][seat % 2] }),
    })),
  });
const type = async (page: Page, keys: string) => {
  await button(page, "Strike").waitFor();
  await page.keyboard.type(keys);
};

test("the last ball on the lane is tapped twice, and its result stays until Enter plays again", async () => {
  const page = await visit("#/bowling", PHONE);
  await button(page, "Play").tap();
  await page.getByLabel("Aim").fill("36");
  await page.getByLabel("Position").fill("18");
  await page.getByLabel("Hook").fill("20");
  for (let ball = 0; ball < 19; ball++) {
    await see(page, `frame ${1 + (ball >> 1)}, ball ${1 + (ball % 2)}`);
    await button(page, "Bowl").dispatchEvent("click");
  }
  await doubleTap(page, button(page, "Bowl"));
  await page.getByRole("heading", { name: "Player bowled 0" }).waitFor();
  await settle(page);
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Player, frame 1, ball 1" }).waitFor();
});

test("a game is kept, corrected in two tabs, counted once, and followed by the next of its series", async () => {
  const page = await visit(keeper(["=1+1"]), PHONE);
  await button(page, "7").tap();
  const offered = await page.locator(".keypad [aria-disabled=false]").allTextContents();
  expect(offered.sort()).toEqual(["-", "/", "1", "2", "F", "G"]);
  await type(page, `2${"x".repeat(10)}`);
  await doubleTap(page, button(page, "Strike"));
  await page.getByRole("heading", { name: "=1+1 bowled 279" }).waitFor();
  await page.waitForURL(/#\/game\//);
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  for (const tab of [twin, page]) {
    await button(tab, /frame 1:/).tap();
    await button(tab, "Strike").tap();
    await tab.getByRole("heading", { name: "=1+1 bowled 300" }).waitFor();
  }
  await twin.close();
  const first = page.url();
  await button(page, "Next game").tap();
  await type(page, "9");
  await expect.poll(() => page.url()).not.toBe(first);
  await see(page, "=1+1's series: 309");
  await settle(page);
  await page.reload();
  await see(page, "=1+1's series: 309");
  await page.goto("#/history");
  await page.getByRole("heading", { name: "=1+1 1 game" }).waitFor();
  const csv = readFileSync(await downloaded(page, "Export"));
  expect(String(csv)).toMatch(/^'=1\+1,[\d-]+,tenpin,X X X X X X X X X XXX,300,alley,$/m);
  await upload(page, "Import a file", "again.csv", csv);
  await see(page, "Adds 0 games; 1 was already in the history");
});

test("a double tap on Import adds each game once, and the import can be removed and brought back", async () => {
  const page = await visit("#/history", PHONE);
  await upload(page, "Import a file", "league.csv", LEAGUE);
  await see(page, 'Line 5 left out: it says "Absent"');
  await doubleTap(page, button(page, "Import"));
  await page.getByRole("heading", { name: "Red 2 games" }).waitFor();
  await page.getByText("Dates, tags and name").tap();
  await page.getByLabel("Handicap").fill("lots");
  await page.keyboard.press("Enter");
  await see(page, "A handicap is a percentage");
  await page.getByText("1 import").tap();
  await button(page, "Remove the import league.csv").tap();
  await see(page, "No games yet");
  await button(page, "Undo").tap();
  await page.getByRole("heading", { name: "Red 2 games" }).waitFor();
});

test.each([SMALL, SIDEWAYS])(
  "at $viewport the keypad and the sheet of whoever is up are both in view",
  async (device) => {
    const page = await visit(keeper(["Red", "Blue", "Gold", "Jade", "Pink"]), device);
    await type(page, "xxxx");
    await see(page, "Pink, frame 1");
    const isReachable = (element: Element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [top + 3, bottom - 3].every((y) =>
        element.contains(document.elementFromPoint((left + right) / 2, y)),
      );
    };
    for (const part of ["[aria-current]", ".keypad > :last-child"])
      await expect.poll(() => page.locator(part).evaluate(isReachable)).toBe(true);
    await button(page, "Pins").tap();
    await button(page, "10 pin").tap();
    await doubleTap(page, button(page, "9 down, 10 pin left"));
    await see(page, "Pink, frame 1, ball 2");
  },
);

/** With SCREENSHOTS set to a folder, every screen is also saved there. */
test.each([
  ["small-light", SMALL, "light"],
  ["desktop-dark", DESKTOP, "dark"],
] as const)("every screen, %s, passes axe and fits the width", async (lookName, device, colorScheme) => {
  const page = await visit("#/bowling", { ...device, colorScheme });
  const look = async (screen: string) => {
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${lookName}-bowling-${screen}.png`) });
    }
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect
      .soft(
        violations.flatMap(({ id, nodes }) =>
          nodes.slice(0, 2).map(({ html }) => `${id}: ${html.slice(0, 120)}`),
        ),
        screen,
      )
      .toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
      .toBe(device.viewport.width);
  };
  await button(page, "Add a bowler").click();
  await look("setup");
  await button(page, "Play").click();
  await button(page, "Bowl").waitFor();
  await look("lane");
  await page.goto("#/history");
  await upload(page, "Import a file", "league.csv", LEAGUE);
  await see(page, "Adds 3 games");
  await look("import");
  await button(page, "Import").click();
  await see(page, "Spares made, by leave");
  await look("history");
  await page.locator(".game-line").first().click();
  await look("correction");
  await page.goto(keeper(["Red", "Blue"]));
  await type(page, "x9/s81p70");
  await look("pins");
  await page.goto(keeper(["Red", "Blue", "A name as long as any name may ever be"], "five-pin"));
  await button(page, "Counts").click();
  await type(page, "h23");
  await look("five-pin");
  await page.keyboard.type("x".repeat(35));
  await button(page, "Bowlers and series").click();
  await look("series");
  await page.goto("#/bowling");
  await page.getByLabel(/^The lab/).check();
  await button(page, "Play").click();
  await button(page, "Bowl the rest").click();
  await look("lab");
  await page.goto("#/simulation");
  await page.getByRole("textbox", { name: "Games" }).fill("40");
  await button(page, "Run").click();
  await page.getByRole("heading", { name: "40 games" }).waitFor();
  await look("simulation");
});
