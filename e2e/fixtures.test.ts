import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { rumpus, scratchFolder } from "./support/command.js";
import { openTerminal } from "./support/terminal.js";

// Each folder is a data folder as that version of the format left it. Never edit one.
describe.each(readdirSync("e2e/fixtures"))("the data folder %s", (version) => {
  const fixture = join("e2e/fixtures", version);
  const newHome = () => {
    const home = scratchFolder();
    cpSync(fixture, home, { recursive: true });
    return home;
  };
  const recordsOn = (shelf) =>
    readdirSync(join(fixture, "games", shelf)).map((name) => join(fixture, "games", shelf, name));

  test.each(recordsOn("finished"))("%s replays to the result that it states", (path) => {
    const { result } = JSON.parse(readFileSync(path, "utf8").trimEnd().split("\n").at(-1));
    expect(rumpus(["replay", path])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(result.summary),
    });
  });

  test.each(recordsOn("playing"))("%s can be continued", async (path) => {
    await openTerminal(`continue ${path}`).see(/Paused|Place the Cruiser|Red, .*(shot|fire)|frame 3/i);
  });

  test("keeps its high scores, history, level and the advisor's position", async () => {
    const home = newHome();
    const json = (...args) => JSON.parse(rumpus([...args, "--json"], { home }).stdout);
    expect(json("snake", "scores").settings.map(({ scores }) => scores[0].score)).toEqual([2]);
    expect(rumpus(["bowling", "export"], { home }).stdout.trim().split("\n")).toHaveLength(1 + 6 + 1);
    expect(json("simulate", "snake", "--level", "pond", "--games", "1").rules).toContain("Pond");
    await openTerminal("battleship solve", { home }).see("F6 hit");
    expect(readdirSync(join(home, "games")).sort()).toEqual(["finished", "playing"]);
  });
});
