import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join, resolve } from "node:path";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { folderWith, pythonBot, withoutBubblewrap } from "./support/bots.js";
import { rumpus } from "./support/command.js";
import { needs } from "./support/needs.js";
import { pathOf } from "./support/system-programs.js";

beforeEach(() => needs("python3", "bwrap", "cc"));

const faultsOf = ({ stdout }) =>
  Object.fromEntries(JSON.parse(stdout).bots.map(({ name, faultKinds }) => [name, faultKinds]));
const ALONE = ["--shooting-only", "--games", "1", "--json"];
/** Python that fails the bot unless that statement is refused. */
const refused = (statement) =>
  `try:\n    ${statement}\nexcept (OSError, MemoryError): pass\nelse: sys.exit(1)\n`;

test("a bot reaches nothing but its own files, and is bounded", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const cwd = folderWith({ "key.txt": "private" });
  const marker = `300.${process.pid}`;
  const starts = {
    seed: refused(`open("${cwd}/out/progress.jsonl")`),
    files: refused(`open("${cwd}/key.txt")`),
    rivals: 'assert len(os.listdir(os.path.dirname(__file__) + "/../../..")) == 1',
    network: `import socket\n${refused(`socket.create_connection(("127.0.0.1", ${server.address().port}))`)}`,
    others: 'assert len([name for name in os.listdir("/proc") if name.isdigit()]) == 2',
    memory: refused("bytearray(300 << 20)"),
    disk: `open("small", "w").write("fine")\n${refused('[open(str(n), "wb").write(bytes(1 << 20)) for n in range(100)]')}`,
    processes: refused('[os.posix_spawnp("sleep", ["sleep", "9"], {}) for _ in range(200)]'),
    lingers: `subprocess.Popen(["/bin/sleep", "${marker}"], start_new_session=True, env={})`,
    random: "import random\nrandom.random()",
  };
  const bots = Object.entries(starts).map(([name, start]) => [`${name}.py`, pythonBot({ start })]);
  const commonJs =
    'require("readline").createInterface({ input: process.stdin }).on("line", (line) => line.endsWith("?") && console.log(line === "ready?" ? "ready" : Math.floor(n / 10) + " " + (n++ % 10))); let n = 0;';
  const folder = folderWith({
    ...Object.fromEntries(bots),
    "common.js": commonJs,
    "package.json": '{"type": "module"}',
  });
  const run = rumpus(["arena", "battleship", folder, ...ALONE, "--out", "out", "--memory-limit", "256"], {
    cwd,
  });
  expect(faultsOf(run)).toEqual(
    Object.fromEntries([...Object.keys(starts), "common"].map((name) => [name, {}])),
  );
  expect(spawnSync("ps", ["-eo", "args"], { encoding: "utf8" }).stdout).not.toContain(marker);
});

test("memory is counted over all of a bot's processes", () => {
  const start = "os.fork() or os.fork() or os.fork()\nheld = b'x' * (60 << 20)\ntime.sleep(9)";
  const cwd = folderWith({ "greedy.py": pythonBot({ start }) });
  const { stdout } = rumpus(["bot", "check", "battleship", "greedy.py", "--memory-limit", "128"], { cwd });
  expect(stdout).toContain("It used over 128 MB of memory.");
});

test("a compiler is isolated too", () => {
  const cwd = folderWith({ "key.txt": "private words" });
  const folder = folderWith({ "reads.c": `#include "${cwd}/key.txt"` });
  const { stdout } = rumpus(["bot", "check", "battleship", join(folder, "reads.c")]);
  expect(stdout).toContain("No such file");
  expect(stdout).not.toContain("private words");
});

test("a virtual environment's packages are lent, and a bot that lacked one is played again", () => {
  const cwd = folderWith({
    "class/needy.py": pythonBot({ start: "import course_kit" }),
    "class/sound.py": pythonBot(),
  });
  spawnSync("python3", ["-m", "venv", "--without-pip", "env"], { cwd });
  const env = { PATH: join(cwd, "env/bin") + delimiter + process.env.PATH };
  const run = () => rumpus(["arena", "battleship", "class", ...ALONE, "--out", "out"], { cwd, env });
  expect(faultsOf(run())).toEqual({ needy: { "did not start": 1 }, sound: {} });
  spawnSync(
    join(cwd, "env/bin/python"),
    ["-c", "import site; open(site.getsitepackages()[0] + '/course_kit.py', 'w')"],
    { cwd },
  );
  const again = run();
  expect(faultsOf(again)).toEqual({ needy: {}, sound: {} });
  expect(again.stderr).toContain("going on from 1 game already played, and playing needy afresh");
});

test("a fault of the machine stops the run, and is charged to nobody", () => {
  const cwd = folderWith({
    "bin/cc": "#!/bin/sh\necho no linker >&2; exit 1",
    "red.c": "ready",
    "blue.py": pythonBot(),
  });
  chmodSync(join(cwd, "bin/cc"), 0o755);
  const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
  expect(rumpus(["arena", "battleship", "red.c", "blue.py", "--out", "out"], { cwd, env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/this machine cannot run C bots.*no bot was judged.*no linker/s),
  });
  expect(existsSync(join(cwd, "out"))).toBe(false);
});

test("bots are isolated though PATH holds no folder of the system's", () => {
  const cwd = folderWith({});
  for (const program of ["bwrap", "prlimit", "setpriv"]) symlinkSync(pathOf(program), join(cwd, program));
  const starter = resolve("examples/bots/battleship/starter.js");
  expect(faultsOf(rumpus(["arena", "battleship", starter, ...ALONE], { env: { PATH: cwd } }))).toEqual({
    starter: {},
  });
});

test("without isolation, strangers' code needs --trust, and examples and one's own bot do not", () => {
  const cwd = folderWith({
    "class/red.py": pythonBot(),
    "class/random.py": pythonBot({ start: "import random; random.random()" }),
  });
  const run = (...args) => rumpus(args, { cwd, env: withoutBubblewrap() });
  for (const command of [["arena"], ["bot", "check"]]) {
    expect(run(...command, "battleship", "class")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cannot be isolated.*--trust/),
    });
  }
  expect(faultsOf(run("arena", "battleship", "class", "--trust", ...ALONE))).toEqual({ random: {}, red: {} });
  expect(run("bot", "check", "battleship", "class/red.py", ...ALONE).status).toBe(0);
  expect(run("arena", "battleship", resolve("examples/bots/battleship/starter.js"), ...ALONE).status).toBe(0);
});

test.runIf(process.getuid() === 0)(
  "in an autograder that refuses bubblewrap, a bot is another user and cannot reach the results",
  () => {
    const cwd = folderWith({
      "rubric.yml": "- { points: 7, runs: true }\n- { points: 3, shotsUnder: 5 }\n- { points: 1, top: 1 }",
    });
    chmodSync(cwd, 0o755);
    const marker = `301.${process.pid}`;
    const start = `assert os.getuid() > 0\nsubprocess.Popen(["/bin/sleep", "${marker}"], start_new_session=True, env={})\n${refused(`open("${cwd}/results.json", "w")`)}`;
    const submission = folderWith({ "bot.py": pythonBot({ start }) });
    const args = [
      "bot",
      "grade",
      "battleship",
      submission,
      "--games",
      "2",
      "--rubric",
      "rubric.yml",
      "--results",
      "results.json",
    ];
    expect(rumpus(args, { cwd, env: withoutBubblewrap() })).toMatchObject({ status: 0, stderr: "" });
    expect(JSON.parse(readFileSync(join(cwd, "results.json"), "utf8"))).toMatchObject({
      score: 7,
      tests: [
        { name: "Runs without faults", score: 7, max_score: 7 },
        { name: "Mean shots under 5", score: 0, max_score: 3 },
      ],
    });
    expect(spawnSync("ps", ["-eo", "args"], { encoding: "utf8" }).stdout).not.toContain(marker);
  },
);
