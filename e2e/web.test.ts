import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { describe, expect, onTestFinished, test } from "vitest";
import { button, cell, downloaded, PHONE, playLink, see, upload, useBrowser } from "./support/browser.js";
import { rumpus, scratchFolder } from "./support/command.js";

const visit = useBrowser();

const SEATS = [
  { name: "<b>Zoë</b>", controller: "person" },
  { name: "Blue", controller: "easy" },
];
const TINY = { rows: 3, columns: 3, fleet: [{ name: "Skiff", length: 2 }] };
const keeper = (...names) =>
  playLink("bowling", {
    rules: { name: "tenpin", bonus: "next-balls", fillBalls: true, strikeAt: 10 },
    mode: "keeper",
    bowlers: names.map((name) => ({ name })),
  });
const recordOf = async (page) =>
  readFileSync(await downloaded(page, "Download the record"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
const total = (page) => page.locator(".total").first().textContent();

describe("Battleship", () => {
  test("ships are dragged, tapped round and keyed into place, and a half-placed fleet survives a reload", async () => {
    const page = await visit(playLink("battleship", { rules: "classic", seats: SEATS }));
    await cell(page, "A2").dragTo(cell(page, "J7"));
    await cell(page, "C3").click();
    await cell(page, "C3").click();
    await page.waitForURL(/#\/game\//);
    await page.reload();
    await see(page, "Drag the Cruiser");
    await press(page, "ArrowRight", "Enter", "r", "ArrowLeft", "Enter", "Enter");
    await button(page, "Start the battle").click();
    await see(page, "<b>Zoë</b>, take your shot");
    const { place } = (await recordOf(page)).find((line) => line.place && !line.draft);
    expect(place.map((cells) => cells.join(" "))).toEqual([
      "J6 J7 J8 J9 J10",
      "C3 D3 E3 F3",
      "A2 A3 A4",
      "B1 C1 D1",
      "E1 E2",
    ]);
  });

  test("a game is played to its end by keyboard, is announced, and replays in the terminal", async () => {
    const page = await visit(playLink("battleship", { rules: { ...TINY, turns: "solo" }, seats: SEATS }));
    await see(page, "take your shot");
    for (const move of [
      "Enter",
      "ArrowRight",
      "ArrowRight",
      "ArrowDown",
      "ArrowLeft",
      "ArrowLeft",
      "ArrowDown",
      "ArrowRight",
      "ArrowRight",
    ]) {
      if (await page.getByRole("grid").isVisible()) await press(page, ...new Set([move, "Enter"]));
    }
    const summary = await page.getByRole("heading", { name: /wins/ }).textContent();
    expect(await page.getByRole("log").textContent()).toContain(`sunk Skiff${summary}`);
    expect(rumpus(["replay", await downloaded(page, "Download the record")]).stdout).toContain(summary);
  });

  test("the odds follow the target, from a large board to a small one", async () => {
    const seats = [...SEATS, { name: "Gold", controller: "easy", handicap: TINY }];
    const page = await visit(playLink("battleship", { rules: "classic", seats }));
    for (const name of ["Shuffle", "Start the battle", "Odds"]) await button(page, name).click();
    await cell(page, "A1, 8%").waitFor();
    await page.getByLabel("Fire at").selectOption("Gold");
    // Four of a skiff's twelve places cover the middle.
    await cell(page, "B2, 33%").waitFor();
  });

  test("a ship's shape, an island and a handicap can be edited", async () => {
    const page = await visit("#/battleship");
    await button(page, "Customise").click();
    await button(page, "Change Destroyer").click();
    await cell(page, "B1").click();
    await button(page, "Change Destroyer").click();
    await page.getByText("Islands, where").click();
    await cell(page, "J10").click();
    await button(page, "Done").click();
    await button(page, "Handicap for Computer").click();
    await page.getByRole("spinbutton", { name: "Rows" }).fill("12");
    await press(page, "Tab");
    await button(page, "Done").click();
    await button(page, "Play").click();
    await button(page, "Shuffle").click();
    await button(page, "Start the battle").click();
    await cell(page, "L10").waitFor();
    const [{ setup }] = await recordOf(page);
    expect([setup.rules.blocked, setup.rules.fleet[4].shape]).toEqual([["J10"], ["XX", "X."]]);
  });
});

describe("the solver", () => {
  test("gives exact odds, follows taps and undo, and keeps the position in its address", async () => {
    const page = await visit("#/solver", PHONE);
    await see(page, "Exact, over 30,093,975,536 layouts");
    expect(await page.locator(".answered").textContent()).toBe("E5");
    await button(page, "Miss").tap();
    for (const name of ["A1", "A1", "B1"]) await cell(page, name).tap();
    const { layouts } = JSON.parse(
      rumpus(["battleship", "solve", "-", "--json"], { input: "E5 miss, A1 hit, B1 miss" }).stdout,
    );
    const count = `Exact, over ${Number(layouts).toLocaleString("en-US")} layouts`;
    await see(page, count);
    expect(await cell(page, "A2").textContent()).toBe("100");
    await cell(page, "A2").tap();
    await cell(page, "A2, miss, wrong").or(cell(page, "A1, hit, wrong")).waitFor();
    await button(page, "Undo").tap();
    await see(page, count);
    expect(page.url()).toMatch(/#\/solver\?rules=classic&shots=E5\+miss,A1\+hit,B1\+miss$/);
    await page.goto("about:blank");
    await see(await visit("#/solver?rules=classic&shots=E5+miss,A1+hit,B1+miss"), count);
  });

  test("marks certain water round a sunk ship copied in any order", async () => {
    const page = await visit("#/solver?rules=sea-battle&shots=E6+sunk,E5+hit");
    await cell(page, "F7, certain water").waitFor();
    await see(page, /^Exact/);
    expect(await page.getByText("Destroyer, sunk").count()).toBe(1);
  });
});

describe("Snake", () => {
  test("is steered by swipes, pauses when hidden, resumes after a reload, and ends with a high score", async () => {
    const walls = ["############", "#..........#", "############", "############"];
    const page = await visit(playLink("snake", { walls, start: [1, 1], speed: 1 }), {
      reducedMotion: "no-preference",
    });
    const box = await page.getByRole("img").boundingBox();
    await page.mouse.move(box.x + 50, box.y + 20);
    await page.mouse.down();
    await page.mouse.move(box.x + 120, box.y + 25, { steps: 3 });
    await page.mouse.up();
    await page.waitForURL(/#\/game\//);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await see(page, "Paused");
    const before = await recordOf(page);
    await page.reload();
    await see(page, "Paused");
    expect(await recordOf(page)).toEqual(before);
    await press(page, "d");
    await see(page, "A new high score");
  });

  test("the autopilot fills the board", async () => {
    const page = await visit(playLink("snake", { rows: 8, columns: 8 }));
    await button(page, "Autopilot").click();
    await page.getByRole("slider").fill("8");
    await see(page, "Filled the board, score 61 (assisted)");
  });

  test("classroom is drawn in the handout's colours, and steps", async () => {
    const page = await visit(playLink("snake", "classroom"));
    await button(page, "One step").click();
    const colourAt = (row, column) =>
      page.getByRole("img").evaluate(
        (canvas, [y, x]) =>
          canvas
            .getContext("2d")
            .getImageData((x * canvas.width) / 10, (y * canvas.height) / 10, 1, 1)
            .data.join(),
        [row + 0.5, column + 0.15],
      );
    await expect.poll(() => colourAt(0, 2)).toBe("0,0,255,255");
    expect(await colourAt(3, 2)).toBe("255,255,255,255");
  });

  test("a level is drawn, kept, and downloaded as a file that the terminal reads", async () => {
    const page = await visit("#/level");
    await cell(page, "Row 2, column 2").hover();
    await page.mouse.down();
    await cell(page, "Row 2, column 3").hover();
    await page.mouse.up();
    await page.goto("#/snake");
    await page.getByLabel("My level").check();
    await page.getByRole("link", { name: "Edit this level" }).click();
    expect(readFileSync(await downloaded(page, "Download as a .nsnake file"), "utf8")).toContain(
      `start\n${".".repeat(20)}\n.##.....`,
    );
  });
});

describe("Bowling", () => {
  test("the lane is dragged and animated, and a game is bowled to its end", async () => {
    const page = await visit("#/bowling", { reducedMotion: "no-preference" });
    await button(page, "Play").click();
    const lane = page.getByRole("img");
    const { width, height } = await lane.boundingBox();
    await lane.click({ position: { x: 0.7 * width, y: 0.94 * height } });
    expect(Number(await page.getByLabel("Position").inputValue())).toBeGreaterThan(8);
    await button(page, "Bowl").click();
    expect(await total(page)).toBe("0");
    await button(page, "Bowl").waitFor();
    while (!(await button(page, "Play again").isVisible()))
      await page
        .locator("form button[type=submit]")
        .dispatchEvent("click", {}, { timeout: 500 })
        .catch(() => {});
    await see(page, `Player bowled ${await total(page)}`);
  });

  test("the keypad offers only legal balls, any frame can be corrected, and the game joins the history", async () => {
    const page = await visit(keeper("=1+1"), PHONE);
    await button(page, "7").tap();
    const offered = await page.locator(".keypad [aria-disabled=false]").allTextContents();
    expect(offered.sort()).toEqual(["-", "/", "1", "2", "F", "G"]);
    await press(page, "2", ..."xxxxxxxxxxx");
    await see(page, "=1+1 bowled 279");
    await button(page, /frame 1:/).tap();
    await button(page, "Strike").tap();
    await page.getByRole("heading", { name: "=1+1 bowled 300" }).waitFor();
    await page.getByRole("link", { name: "History and statistics" }).tap();
    await see(page, "300.0");
    const csv = readFileSync(await downloaded(page, "Export CSV"));
    expect(String(csv)).toMatch(/^'=1\+1,[\d-]+,tenpin,X X X X X X X X X XXX,300$/m);
    await upload(page, "Import CSV", "again.csv", csv);
    await button(page, "Import").tap();
    await see(page, "Imported 0 games; 1 was already in the history");
  });
});

describe("saving", () => {
  test("two tabs that play on in one game both keep theirs", async () => {
    const page = await visit(keeper("Red"));
    await button(page, "Strike").click();
    await page.waitForURL(/#\/game\//);
    const twin = await page.context().newPage();
    await twin.goto(page.url());
    await button(twin, "Strike").waitFor();
    await button(page, "3").click();
    await button(twin, "5").click();
    await expect.poll(() => twin.url() !== page.url()).toBe(true);
    await twin.close();
    await page.goto("#/saved");
    await see(page, "Red 16");
    await see(page, "Red 20");
  });

  test.each([
    ["blocking storage", () => Object.defineProperty(window, "indexedDB", { get: () => null.denied })],
    [
      "storage is full",
      () =>
        Object.assign(IDBObjectStore.prototype, {
          put: () => {
            throw new DOMException("", "QuotaExceededError");
          },
        }),
    ],
  ])("the page says %s, and play goes on", async (message, before) => {
    const page = await visit(keeper("Red"), { before });
    await button(page, "Strike").click();
    await button(page, "4").click();
    await page.getByRole("alert").getByText(message).waitFor();
    expect(await total(page)).toBe("18");
  });

  test("a terminal's record opens and replays with the slider; a damaged or huge one is refused", async () => {
    const home = scratchFolder();
    const { stdout } = rumpus(["battleship", "--player", "easy", "--player", "normal", "--seed", "1"], {
      home,
    });
    const folder = join(home, "games", "finished");
    const text = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
    const page = await visit("#/saved");
    await upload(page, "Open a record", "bad.jsonl", text.replace('"fire":["', '"fire":["9'));
    await see(page, /^Bad\.jsonl: line 4: /);
    const huge = join(scratchFolder(), "huge.jsonl");
    writeFileSync(huge, Buffer.alloc(33 * 2 ** 20));
    await page.getByLabel("Open a record").setInputFiles(huge);
    await see(page, "too large; the limit is 32 MB");
    await upload(page, "Open a record", "good.jsonl", text);
    await page.getByRole("slider").press("End");
    await see(page, stdout.trim().split("\n").at(-1));
    await page.goBack();
    await see(page, "Replay Battleship");
    await page.goForward();
    await page.getByRole("slider").waitFor();
  });
});

test("a challenge link gives a friend the same game", async () => {
  const foodFor = async (page) => (await recordOf(page)).find((line) => line[0] === "food");
  const page = await visit("#/snake", { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Play").click();
  await button(page, /^Challenge a friend/).click();
  await see(page, "Link copied");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await foodFor(await visit(link.hash))).toEqual(await foodFor(page));
});

test.each([
  ["#/play/snake?seed=1&setup={", /link is damaged: setup: not valid JSON/],
  [playLink("snake", { rows: 9999 }), /rows must be a whole number from 4 to 200/],
  [playLink("battleship", { rules: { rows: 2, columns: 2 }, seats: SEATS }), /cannot fit/],
  ["#/solver?shots=Z9+miss", /link is damaged: shots: .*Z9 is off the board/],
  ["#/game/gone", /not saved in this browser/],
  [`#/solver?shots=${"x".repeat(500_000)}`, /link is too long/],
])("damaged link %# gets a clear message", async (link, message) => {
  await see(await visit(link), message);
});

test("from any static host, under a sub-path, one visit is enough to work offline", async () => {
  const files = sirv("dist/site");
  const host = createServer((request, response) => {
    request.url = request.url.startsWith("/some/path/") ? request.url.slice("/some/path".length) : "/outside";
    files(request, response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void host.close());
  await once(host, "listening");
  const page = await visit("", {
    address: `http://127.0.0.1:${host.address().port}/some/path/`,
    serviceWorkers: "allow",
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  host.close().closeAllConnections();
  await page.reload();
  await page.getByRole("link", { name: /solver/ }).click();
  await see(page, "Exact, over 30,093,975,536 layouts");
  await page.goto("#/bowling");
  await button(page, "Play").click();
  await button(page, "Bowl").click();
  await see(page, /Player: /);
});
