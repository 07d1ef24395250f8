import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { button, cell, lookAt, PHONE, see, useBrowser } from "./support/browser.js";
import { COMMAND, environment, rumpus, scratchFolder } from "./support/command.js";
import { webCommand } from "./support/rooms.js";
import { openTerminal } from "./support/terminal.js";

const visit = useBrowser();
const ALL = [..."ABCDEFGHIJ"]
  .flatMap((row) => Array.from({ length: 10 }, (_, column) => `${row}${column + 1}\n`))
  .join("");

test("two pipes play each other, and one that stops takes its seat again", async () => {
  const { address } = await webCommand();
  const host = spawn(process.execPath, [COMMAND, "battleship", "--invite", "--server", address], {
    env: environment(scratchFolder()),
  });
  onTestFinished(() => void host.kill());
  host.stdin.end(ALL);
  const lines: string[] = [];
  const reader = createInterface({ input: host.stdout }).on("line", (line) => lines.push(line));
  const [link] = await once(reader, "line");
  const home = scratchFolder();
  expect(rumpus(["join", link, "--name", "Blue"], { input: "A1\nA2\n", home }).stdout).toContain(
    "To go on: rumpus join",
  );
  expect(rumpus(["join", link])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has been used"),
  });
  const ending = rumpus(["join", link], { input: ALL, home }).stdout.trimEnd().split("\n").at(-1);
  await once(reader, "close");
  expect([ending, lines.at(-1)]).toEqual([
    expect.stringMatching(/^(Player 1|Blue) wins in \d+ shots$/),
    ending,
  ]);
  expect(rumpus(["replay"], { home }).stdout).toContain(ending);
});

test("two browsers and a terminal finish Battleship through a reload and a killed server", async () => {
  const { address, restart } = await webCommand();
  const red = await visit("#/battleship", { ...PHONE, address, allowsErrors: true });
  await button(red, "Customise").tap();
  const rules = JSON.stringify({ rows: 1, columns: 3, fleet: [{ length: 3 }] });
  await red
    .getByLabel("Open rules")
    .setInputFiles({ name: "r.json", mimeType: "text/plain", buffer: Buffer.from(rules) });
  for (const name of ["Done", "Add a player"]) await button(red, name).tap();
  for (const name of ["Computer 1", "Computer"])
    await red.getByRole("combobox", { name: `Who plays as ${name}`, exact: true }).selectOption("person");
  await button(red, "Invite a friend").tap();
  await red.getByLabel("Your name").fill("Red");
  await button(red, "Make the link").tap();
  await see(red, "--host 0.0.0.0");
  await lookAt(red, "friends-invite");
  const links = await Promise.all(
    [1, 2].map((seat) => red.getByRole("textbox", { name: `Invitation ${seat}` }).inputValue()),
  );

  const blue = await visit(new URL(links[0]).hash, { address, allowsErrors: true });
  await blue.getByLabel("Your name").fill("<b>Blue</b>");
  await button(blue, "Join the game").dblclick();
  const gold = openTerminal(`join '${links[1]}' --place random`);
  await gold.see("Your name");
  gold.press("Gold", "Enter");
  await see(red, "<b>Blue</b> and Gold are here");
  for (const page of [blue, red])
    for (const name of ["Shuffle", "Start the battle"]) await button(page, name).click();

  const fire = async (page, name) => {
    await see(page, "take your shot");
    await cell(page, name).click();
  };
  const type = async (name) => {
    await gold.see("take your shot");
    gold.press(...name, "Enter");
  };
  await expect.poll(() => red.title()).toBe("● Your turn · Battleship · Rumpus");
  await lookAt(red, "friends-battle");
  await fire(red, "A1");
  await blue.goto("#/");
  await blue.getByRole("link", { name: /Battleship with Red and Gold Your turn/ }).waitFor();
  await lookAt(blue, "friends-home");
  await blue.getByRole("link", { name: /Battleship with/ }).click();
  await fire(blue, "A1");
  await restart();
  await type("a1");
  await red.reload();
  for (const name of ["A2", "A3"]) {
    await fire(red, name);
    if (name === "A2") await fire(blue, name);
    await type(name);
  }
  await gold.see("Gold wins in 3 shots");
  for (const page of [red, blue]) await page.getByRole("heading", { name: "Gold wins in 3 shots" }).waitFor();
  await lookAt(red, "friends-end");
  await red.getByRole("link", { name: "Replay" }).tap();
  await red.getByRole("slider").waitFor();
});

test("a sheet is marked from a terminal and a phone, and followed on another, through a killed server", async () => {
  const { address, restart } = await webCommand();
  const desk = openTerminal(`bowling score --player Red --invite --server ${address}`);
  const [link] = /http\S+/.exec(await desk.see("A link for marking"));
  desk.press("q");
  await desk.see("Red, frame 1");
  const phone = await visit(new URL(link).hash, { ...PHONE, address, allowsErrors: true });
  await button(phone, "Links and resigning").tap();
  await phone.getByText("A link for watching").tap();
  const watching = await phone.getByRole("textbox", { name: "Link for watching" }).inputValue();
  await button(phone, "Close").tap();
  const follower = await visit(new URL(watching).hash, { address, allowsErrors: true });
  desk.type("xxxxxx");
  await see(phone, "Red, frame 7");
  await lookAt(phone, "friends-sheet");
  await restart();
  for (let ball = 0; ball < 6; ball++) await button(phone, "Strike").tap();
  await Promise.all([desk.see("Red bowled 300"), see(follower, "Red bowled 300")]);
  await button(phone, "Next game").tap();
  await desk.see("game 2");
});

test("on a static host, Invite says what it needs", async () => {
  const host = createServer(sirv("dist/site")).listen(0, "127.0.0.1");
  onTestFinished(() => void host.close());
  await once(host, "listening");
  const page = await visit("#/battleship", {
    address: `http://127.0.0.1:${host.address().port}/`,
    allowsErrors: true,
  });
  for (const name of ["Invite a friend", "Make the link"]) await button(page, name).click();
  await see(page, "Inviting needs a connection to a Rumpus server");
});

test("two browsers and a terminal finish a match of snakes through a reload and a killed server", async () => {
  const { address, restart } = await webCommand();
  const gold = openTerminal(`versus --invite --friends 2 --wins 1 --speed 3 --server ${address}`);
  await gold.see("Your name");
  gold.press("Gold", "Enter");
  const links = (await gold.see("Send a link"))
    .replaceAll("\n", "")
    .match(/http\S+?join\/\w{12}\/[\w-]{22}/g);
  const pages = [];
  for (const [index, options] of [PHONE, {}].entries()) {
    const page = await visit(new URL(links[index]).hash, { ...options, address, allowsErrors: true });
    await page.getByLabel("Your name").fill("Red");
    await button(page, "Join the game").click();
    pages.push(page);
  }
  const allSteer = async () => {
    for (const page of pages) {
      await see(page, "Steer to start");
      await page.keyboard.press("ArrowUp");
      await see(page, /Waiting for .* to steer/);
    }
    await gold.see("Steer to start");
    gold.press("Up");
    await pages[0].locator(".countdown").waitFor();
  };
  await allSteer();
  await pages[1].reload();
  await allSteer();
  await restart();
  await allSteer();
  await lookAt(pages[0], "friends-versus");
  const summary = await pages[0].locator(".verdict h2").textContent({ timeout: 30_000 });
  expect(summary).toMatch(/on turn \d+/);
  await pages[1].getByRole("heading", { name: summary }).waitFor();
  await gold.see(/wins|A draw/);
  await lookAt(pages[0], "friends-versus-end");
});
