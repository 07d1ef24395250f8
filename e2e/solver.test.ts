import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, environment, rumpus, scratchFolder } from "./support/command.js";
import { openTerminal } from "./support/terminal.js";

const solve = (args: string[], input = "") => rumpus(["battleship", "solve", ...args], { input });
const STRIP = ["--size", "1x6", "--fleet", "3, 2"];

describe("the command", () => {
  test("prints exact odds as JSON", () => {
    expect(JSON.parse(solve([...STRIP, "--json"]).stdout)).toMatchObject({
      exact: true,
      layouts: "6",
      probability: [[4, 6, 5, 5, 6, 4].map((cover) => cover / 6)],
      best: ["A2", "A5"],
    });
  });

  test("reads a position from a file, standard input or a flag", () => {
    const file = "examples/positions/classic.txt";
    const text = readFileSync(file, "utf8");
    const { status, stdout } = solve([file]);
    expect(status).toBe(0);
    expect(stdout).toContain("D  13 12 X  X  X  o   3 51  9 14\nE  16 17  8  4 o   2  5(74) 6 15\n");
    expect(stdout).toContain("Afloat: Carrier, Battleship, Submarine, Destroyer\n7,246,967 layouts");
    expect(solve(["-"], `\ufeff${text.toLowerCase().replaceAll("\n", "\r\n")}`).stdout).toBe(stdout);
    expect(solve(["--shots", text]).stdout).toBe(stdout);
  });

  test("waits for a slow pipe, and takes shots as bare words", () => {
    const script = '(sleep 1; echo E5 miss) | "$@" battleship solve';
    const env = environment(scratchFolder());
    const { stdout } = spawnSync("sh", ["-c", script, "sh", process.execPath, COMMAND], {
      env,
      encoding: "utf8",
    });
    expect([stdout, solve(["E5", "miss"]).stdout]).toEqual([
      expect.stringContaining("23,665,921,496"),
      stdout,
    ]);
  });

  test("lists the likeliest cells of a board copied in any order", () => {
    const { stdout } = solve(["examples/positions/sea-battle.txt", "--rules", "sea-battle", "--list", "2"]);
    expect(stdout).toMatch(/^G3 {3}36\.3%\nE3 {3}36\.0%\n\nBest: G3/);
  });

  test("says when it samples, and by how much it may be wrong", () => {
    const { stdout } = solve(["--size", "26", "--fleet", "5x5, 4x5, 3x5, 2x5", "--list"]);
    expect(stdout).toMatch(/About 1\.7\d × 10\^52 layouts; sampled: chances ±0\.\d points/);
  });

  test.each([
    [["--shots", "A1 hit, A2 miss, B1 miss, E5 miss"], 1, "no layout explains shot 3, B1 miss"],
    [["--shots", "E5 miss\nK1 hit"], 1, "line 2: K1 is off the board"],
    [["no-such-file.txt"], 1, "no-such-file.txt: no such file"],
    [["game.txt", "--shots", "E5 miss"], 2, "a file or --shots, not both"],
  ])("refuses %j", (args, status, message) => {
    expect(solve(args)).toEqual({ status, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("the advisor", () => {
  function openAdvisor(args = "") {
    const terminal = openTerminal(`battleship solve ${args}`);
    const enter = (line: string, wanted: string | RegExp) => {
      terminal.type(line);
      terminal.press("Enter");
      return terminal.see(wanted);
    };
    return { ...terminal, enter };
  }

  test("follows a game through undo, a changed shot and an impossible one, and keeps it", async () => {
    const { see, enter, press, seeShell, run, home } = openAdvisor();
    await see(/30,093,975,536 layouts, counted exactly\n E5: /);
    await enter("m", /1\. E5 miss.*Best: F6/s);
    await enter("h", /2\. F6 hit.*5,449,597,552 layouts/s);
    await enter("A1 hit, A2 miss, B1 miss", /! +5\. B1 miss.*taking away A1 hit, A2 miss or B1 miss/s);
    expect(await enter("u", "5,449,597,552 layouts")).not.toContain("A1 hit");

    await enter("e5", " E5: ");
    const changed = JSON.parse(solve(["--shots", "E5 hit, F6 hit", "--json"]).stdout);
    await enter("hit", `${BigInt(changed.layouts).toLocaleString("en-US")} layouts`);
    await enter("s banana", '"banana" does not name one ship');

    press("C-c");
    await seeShell();
    expect(readFileSync(join(home, "advisor", "classic.txt"), "utf8")).toBe("E5 hit\nF6 hit\n");
    run("battleship solve");
    await see(/1\. E5 hit.*2\. F6 hit.*counted exactly/s);
  });

  test("takes `s 2` as a sinking, even on a board with a row S", async () => {
    const { see, enter } = openAdvisor("--size 20x2 --fleet 3,2 --report length-on-sink");
    await see("Best: ");
    await enter("A1 hit", /1\. A1 hit.*Best: /s);
    await enter("A2", " A2: ");
    await enter("s 2", "2. A2 sunk 2");
  });
});
