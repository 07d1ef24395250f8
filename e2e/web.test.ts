import { once } from "node:events";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  atOnce,
  button,
  cell,
  doubleTap,
  downloaded,
  PHONE,
  playLink,
  see,
  settle,
  storedGames,
  upload,
  useBrowser,
} from "./support/browser.js";
import { rumpus, scratchFolder } from "./support/command.js";

const visit = useBrowser();

const SEATS = [
  { name: "<b>Zoë</b>", controller: "person" },
  { name: "Blue", controller: "easy" },
];
const TINY = { rows: 3, columns: 3, fleet: [{ name: "Skiff", length: 2 }] };
const recordOf = async (page) =>
  readFileSync(await downloaded(page, "Download the record"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};
/** A game's moves as they are stored, since an unfinished match cannot be downloaded. */
const storedMoves = async (page) => (await storedGames(page))[0].moves;
const fire = async (page, name) => {
  await cell(page, name).click();
  await see(page, `fires: ${name} `);
};
const SOLO = playLink("battleship", { rules: "squid", seats: SEATS });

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
    const { place } = (await storedMoves(page)).find((line) => line.place && !line.draft);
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
    await press(page, "ArrowUp", "ArrowLeft");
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

  test("two people on one phone: a double tap or a second Enter shows no fleet, nor does anything else", async () => {
    const seats = ["Red", "Blue"].map((name) => ({ name, controller: "person" }));
    const page = await visit(playLink("battleship", { rules: "classic", seats }), PHONE);
    for (const _ of seats) {
      await button(page, "Show my fleet").tap();
      await cell(page, "A3").tap();
      for (const name of ["Shuffle", "Start the battle"]) await button(page, name).tap();
      expect(await page.getByRole("log").textContent()).toBe("");
    }
    await doubleTap(page, button(page, "Show my fleet"));
    await see(page, "Red, take your shot");
    expect(await page.getByText("fires:").count()).toBe(0);
    await doubleTap(page, cell(page, "A5"));
    await see(page, "Pass to Blue");
    await press(page, "Enter");
    await settle(page);
    await atOnce(page, () => press(page, "Enter", "Enter", "Enter"));
    await see(page, "Pass to Red");
    expect(await button(page, "Download the record").count()).toBe(0);
    await page.goto(page.url().replace("/game/", "/replay/"));
    await page.getByRole("slider").press("End");
    expect([
      await page.locator(".sea .hull").count(),
      await button(page, "Download the record").count(),
    ]).toEqual([0, 0]);
  });

  test("a refused seed or name stops Play, with the reason beside it", async () => {
    const page = await visit("#/battleship");
    await page.getByLabel("Seed").fill("abc");
    for (let tries = 0; tries < 2; tries++) await button(page, "Play").click();
    await see(page, '"abc" is not a whole number');
    expect(page.url()).toMatch(/#\/battleship$/);
    await page.getByLabel("Seed").fill("7");
    await press(page, "Tab");
    await button(page, "Customise").click();
    await upload(page, "Open rules", "mine.json", "// Small\n{ rows: 6, columns: 7, }");
    await button(page, "Done").click();
    await button(page, "Play").click();
    await cell(page, "F7").waitFor();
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
    const { setup } = (await storedGames(page))[0].header;
    expect([setup.rules.blocked, setup.rules.fleet[4].shape]).toEqual([["J10"], ["XX", "X."]]);
  });
});

describe("the solver", () => {
  test("gives exact odds, follows taps and undo, and keeps the position in its address", async () => {
    const page = await visit("#/solver", PHONE);
    await see(page, "Exact, over 30,093,975,536 layouts");
    expect(await page.locator(".answered").textContent()).toBe("E5");
    await doubleTap(page, button(page, "E5 Miss"));
    for (const name of ["A1", "A1", "B1"]) await cell(page, name).tap();
    const { layouts } = JSON.parse(
      rumpus(["battleship", "solve", "-", "--json"], { input: "E5 miss, A1 hit, B1 miss" }).stdout,
    );
    const count = `Exact, over ${Number(layouts).toLocaleString("en-US")} layouts`;
    await see(page, count);
    expect(await cell(page, "A2").textContent()).toBe("100");
    await cell(page, "A2").tap();
    await cell(page, "A2, miss, wrong").waitFor();
    await button(page, "Undo").tap();
    await see(page, count);
    expect(page.url()).toMatch(/#\/solver\?rules=classic&shots=E5\+miss,A1\+hit,B1\+miss$/);
    await page.goto("about:blank");
    await see(await visit("#/solver?rules=classic&shots=E5+miss,A1+hit,B1+miss"), count);
  });

  test("a friend's link leaves one's own board an Undo away, even after a reload", async () => {
    const page = await visit("#/solver?shots=B2+hit");
    await see(page, /^Exact/);
    await page.goto("#/solver?shots=J9+miss");
    await see(page, "replaced the board");
    await page.reload();
    await button(page, "Undo").click();
    await cell(page, "B2, hit").waitFor();
  });

  test("says so when its worker does not load", async () => {
    const page = await visit("", { allowsErrors: true });
    await page.evaluate(() => {
      window.Worker = new Proxy(Worker, { construct: (Real) => new Real("missing.js") });
    });
    await page.goto("#/solver");
    await see(page, "did not load");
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

  test("the keys in the hint work after a click or a slider, and by their place in another alphabet", async () => {
    const page = await visit(playLink("snake", { wrap: true, speed: 1 }));
    await button(page, "Autopilot").click();
    await press(page, " ");
    await see(page, "Paused");
    await page.getByRole("slider").click();
    await press(page, "-", "+", "+");
    await see(page, /^(64|128)×$/);
    await page.evaluate(() =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ц", code: "KeyW", bubbles: true })),
    );
    await button(page, "Pause").waitFor();
    expect(await button(page, "Autopilot").getAttribute("aria-pressed")).toBe("false");
    await press(page, "?");
    await page.getByRole("dialog").getByText("so do WASD").waitFor();
    await see(page, "Paused");
    await press(page, "Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await press(page, "q");
    await page.waitForURL(/#\/snake$/);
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
    await cell(page, "Row 2, column 5").hover();
    await page.mouse.up();
    await page.waitForURL(/#\/level\//);
    await page.goto("#/snake");
    await page.getByLabel("My level").check();
    await page.getByRole("link", { name: "Edit this level" }).click();
    expect(readFileSync(await downloaded(page, "Download as a .nsnake file"), "utf8")).toContain(
      `start\n${".".repeat(20)}\n.####...`,
    );
  });
});

describe("saving", () => {
  const shotsStored = async (page) =>
    (await storedGames(page)).map(({ moves }) => moves.flatMap(({ fire }) => fire ?? []).join()).sort();

  test("two tabs that play on in one game both keep theirs", async () => {
    const page = await visit(SOLO);
    await fire(page, "A1");
    await page.waitForURL(/#\/game\//);
    await expect.poll(() => shotsStored(page)).toEqual(["A1"]);
    const twin = await page.context().newPage();
    await twin.goto(page.url());
    await cell(twin, "A1").waitFor();
    await fire(page, "A2");
    await fire(twin, "A3");
    await expect.poll(() => shotsStored(page)).toEqual(["A1,A2", "A1,A3"]);
  });

  test("a database that the browser has closed is opened again, and persistence is asked for", async () => {
    const before = () => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        window.drop ??= () => this.close();
        return transaction.apply(this, given);
      };
      if (navigator.storage)
        navigator.storage.persist = async () => Object.assign(window, { hasAsked: true });
    };
    const page = await visit(SOLO, { before });
    await fire(page, "A1");
    await page.waitForFunction(() => window.hasAsked);
    await page.evaluate(() => window.drop());
    await fire(page, "A2");
    await expect.poll(() => shotsStored(page)).toEqual(["A1,A2"]);
    expect(await page.getByRole("alert").textContent()).toBe("");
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
    const page = await visit(SOLO, { before });
    await page.getByRole("alert").getByText(message).waitFor();
    await fire(page, "A1");
  });

  test("without what only HTTPS has, a backup goes from the terminal to the page and back, and twice changes nothing", async () => {
    const before = () => {
      for (const feature of ["storage", "locks", "wakeLock", "clipboard", "serviceWorker", "mediaDevices"])
        delete Navigator.prototype[feature];
      for (const feature of ["subtle", "randomUUID"]) delete Crypto.prototype[feature];
    };
    const [home, file] = [scratchFolder(), join(scratchFolder(), "all.zip")];
    cpSync("e2e/fixtures/format-1", home, { recursive: true });
    rumpus(["backup", file], { home });
    const page = await visit("#/saved", { before });
    for (const added of [13, 0]) {
      await page.getByLabel("Restore").setInputFiles(file);
      await see(page, `Restored ${added} items`);
    }
    for (const name of ["Mark all", "Delete 11 games"]) await button(page, name).click();
    await see(page, "Nothing yet");
    await button(page, "Undo").click();
    await expect.poll(() => page.getByRole("checkbox").count()).toBe(11);
    expect(rumpus(["restore", await downloaded(page, "Back up")], { home }).stdout).toBe(
      "Restored 0 items; 13 were here already\n",
    );
  });

  test("all that version 1 of the database held is there after the upgrade", async () => {
    const folder = "e2e/fixtures/format-1";
    const texts = (inner) =>
      readdirSync(join(folder, inner)).map((name) => readFileSync(join(folder, inner, name), "utf8"));
    const stored = {
      games: [...texts("games/playing"), ...texts("games/finished")],
      levels: texts("levels"),
      imports: texts("bowling-imports"),
    };
    const page = await visit("icon.svg", { allowsErrors: true });
    await page.evaluate(async ({ games, levels, imports }) => {
      const opening = indexedDB.open("rumpus", 1);
      opening.onupgradeneeded = () => {
        const database = opening.result;
        const entries = database.createObjectStore("games", { keyPath: "id" });
        entries.createIndex("played", "played");
        entries.createIndex("game", "header.game");
        const runs = database.createObjectStore("moves");
        for (const [played, text] of games.entries()) {
          const [header, ...moves] = text
            .trim()
            .split("\n")
            .map((line) => JSON.parse(line));
          const result = moves.at(-1).result && moves.pop().result;
          entries.put({ id: `g${played}`, revision: "r", header, result, played, progress: "under way" });
          runs.put(moves, [`g${played}`, 0]);
        }
        database.createObjectStore("levels").put(levels[0], "3k9x");
        database.createObjectStore("bowlingImports", { autoIncrement: true }).add(JSON.parse(imports[0]));
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }, stored);
    await page.goto("./#/saved");
    const [backup, home] = [await downloaded(page, "Back up"), scratchFolder()];
    cpSync(folder, home, { recursive: true });
    expect(rumpus(["restore", backup], { home }).stdout).toBe("Restored 0 items; 13 were here already\n");
  });

  test("a friend's record sets no high score until it is claimed", async () => {
    const page = await visit("#/saved");
    await page
      .getByLabel("Open a record")
      .setInputFiles("e2e/fixtures/format-1/games/finished/snake-2027-01-02-054243-6scgx8.jsonl");
    await page.waitForURL(/#\/replay\//);
    const [{ header, result }] = await storedGames(page);
    const best = async () => {
      await page.goto(playLink("snake", header.setup));
      await settle(page);
      await page.waitForTimeout(200);
      return Number(await page.locator("dd").nth(1).textContent());
    };
    expect([await best(), result.score > 0]).toEqual([0, true]);
    await page.goto("#/saved");
    await button(page, "Count as mine").click();
    await button(page, "Count as mine").waitFor({ state: "detached" });
    expect(await best()).toBe(result.score);
  });

  test("a terminal's record opens and replays with the slider; a damaged one is refused", async () => {
    const home = scratchFolder();
    const { stdout } = rumpus(["battleship", "--player", "easy", "--player", "normal", "--seed", "1"], {
      home,
    });
    const folder = join(home, "games", "finished");
    const text = readFileSync(join(folder, readdirSync(folder)[0]), "utf8");
    const page = await visit("#/saved");
    await upload(page, "Open a record", "bad.jsonl", text.replace('"fire":["', '"fire":["9'));
    await see(page, /^Bad\.jsonl: line 4: /);
    await upload(page, "Open a record", "good.jsonl", text);
    await page.getByRole("slider").press("End");
    await see(page, stdout.trim().split("\n").at(-1));
    await button(page, /^Review/).click();
    await see(page, "best chances on offer");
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
});
