import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { build } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { see, serve, useBrowser } from "./support/browser.js";
import { environment } from "./support/command.js";
import { blocksIn, PAGES } from "./support/docs.js";
import { openTerminal } from "./support/terminal.js";

const visit = useBrowser();
const folder = mkdtempSync(join(tmpdir(), "rumpus-package-"));
const project = join(folder, "a project");
const installed = join(project, "node_modules", "rumpus-games");
const command = join(project, "node_modules", ".bin", "rumpus");
let packed: string[];

function run(program: string, args: string[], input = "", cwd = project) {
  try {
    return execFileSync(program, args, {
      cwd,
      input,
      env: environment(join(folder, "home")),
      encoding: "utf8",
      stdio: "pipe",
    });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

beforeAll(() => {
  // From a copy with no scripts, since packing would otherwise rebuild under the other tests.
  const copy = join(folder, "copy");
  cpSync(".", copy, {
    recursive: true,
    filter: (path) => !["node_modules", ".git"].includes(basename(path)),
  });
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  // npm prints a list of packages up to version 11, and an object of them from 12.
  const [{ filename, files }] = Object.values(JSON.parse(run("npm", ["pack", "--json"], "", copy)));
  packed = files.map(({ path }) => path);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{"type": "module"}');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", join(copy, filename)]);
}, 300_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the package holds only what users need, and publint finds nothing", async () => {
  const needed = /^(dist\/|examples\/|docs\/[^/]+\.md$|README\.md$|CHANGELOG\.md$|LICENSE$|package\.json$)/;
  expect(packed.filter((path) => !needed.test(path) || /\.test\.|testing\.|\.map$/.test(path))).toEqual([]);
  expect((await publint({ pkgDir: installed, pack: false })).messages).toEqual([]);
});

test("the installed command plays, simulates on threads and runs a tournament", async () => {
  const cells = [..."ABCDEFGHIJ"].flatMap((row) =>
    Array.from({ length: 10 }, (_, column) => `${row}${column + 1}\n`),
  );
  expect(run(command, ["battleship", "--computer", "expert"], cells.join(""))).toMatch(/wins in \d+ shots/);
  const simulated = run(command, [
    "simulate",
    "snake",
    "--size",
    "40",
    "--player",
    "normal",
    "--games",
    "2",
    "--threads",
    "2",
    "--json",
  ]);
  expect(JSON.parse(simulated).games).toBe(2);
  run(command, ["bot", "new", "battleship", "mine.js"]);
  const { bots } = JSON.parse(
    run(command, ["arena", "battleship", "mine.js", "easy", "--games", "4", "--trust", "--json"]),
  );
  expect(bots).toMatchObject([{ name: "mine", faults: 0 }, { name: "easy" }]);
  await openTerminal("", { command }).see(/Battleship.*Snake.*Bowling/s);
});

test("the installed command serves the browser app", async () => {
  const site = await serve(command);
  onTestFinished(() => void site.stop());
  await see(await visit("#/solver", { address: site.address }), "30,093,975,536 layouts");
});

test("the docs' code compiles under strict TypeScript, runs, and gives the values in its comments", () => {
  const claim = /^(?!const |import |console)(\S.*); \/\/ ("[^"]*"|\[[^\]]*\]|true|false|-?[\d.]+)(;.*)?$/gm;
  const examples = PAGES.flatMap((page) =>
    blocksIn(page, "ts").map((code, index) => ({ name: `${basename(page, ".md")}-${index}`, code })),
  );
  for (const { name, code } of examples) {
    writeFileSync(
      join(project, `${name}.ts`),
      `import { deepEqual } from "node:assert/strict";\n${code.replace(claim, "deepEqual($1, $2);")}`,
    );
  }
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
    typeRoots: [resolve("node_modules/@types")],
  };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  run(resolve("node_modules/.bin/tsc"), []);
  for (const { name } of examples) run(process.execPath, [`${name}.js`]);
  expect(readFileSync(join(project, "battleship-0.js"), "utf8")).toContain(
    'deepEqual(board.attemptMove([3, 2]), "Hit")',
  );
});

test("the three games work in a bundled page", async () => {
  const page = join(project, "page");
  mkdirSync(page);
  writeFileSync(
    join(page, "main.js"),
    `import { solve } from "rumpus-games/battleship";
    import { Snake } from "rumpus-games/snake";
    import { parseGame, readGames } from "rumpus-games/bowling";
    document.body.append([solve("squid").layouts, new Snake({ rules: "classroom" }).headCol, parseGame("X".repeat(12)).total, readGames("Name;Game\\nRed;X").length].join(" "));`,
  );
  const lib = { entry: "main.js", formats: ["iife"], name: "page", fileName: () => "page.js" };
  await build({ root: page, configFile: false, logLevel: "error", build: { lib } });
  writeFileSync(
    join(page, "dist", "index.html"),
    '<meta charset="utf-8"><body><script src="page.js"></script>',
  );
  await see(
    await visit("index.html", { address: `${pathToFileURL(join(page, "dist"))}/` }),
    "604584 1 300 1",
  );
});
