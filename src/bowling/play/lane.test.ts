import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { mirrorOf } from "../../core/mirror.js";
import { Session } from "../../core/session.js";
import { commandSequences, takeStep, testHost } from "../../core/testing.js";
import { lengthOf } from "../lane/film.js";
import { loadPhysics } from "../lane/physics.js";
import { bowlingGame } from "../rules/game.js";
import { RULES } from "../rules/rules.js";
import { setupOf } from "../rules/setup.js";
import { throwOf } from "./flick.js";
import { hosted } from "./hosted.js";
import { Lane } from "./lane.js";
import { STYLES } from "./lane-view.js";
import { parseLeave, practiceSession } from "./practice.js";
import { standingOf } from "./standing.js";

beforeAll(() => loadPhysics());

const GUTTER = { position: 18, aim: 36, hook: 0 };
const lineup = (...bowlers) => setupOf(RULES.tenpin, "lane", bowlers);

async function open(bowlers = ["Red"], options = {}, host = testHost()) {
  const session = Session.start(bowlingGame, lineup(...bowlers), host.newGame(3));
  const lane = new Lane(host, session, { styles: STYLES.toReversed(), ...options });
  await host.pass();
  return { host, lane, commands: lane.commands };
}

/** A stroke 0.4 of the picture long, which goes `slope` across for each one up and bows right by `bow` of its length. */
function stroke({ slope = 0, bow = 0, ms = 200 } = {}) {
  return Array.from({ length: 21 }, (_, at) => {
    const way = at / 20;
    return {
      x: 0.5 + 0.4 * (slope * way + 4 * bow * way * (1 - way)),
      y: 0.1 + 0.4 * way,
      time: 1000 + ms * way,
    };
  });
}

describe("a flick", () => {
  const line = { position: 3, aim: 0, hook: 0 };
  const arrival = ({ aim, hook, miss }) => aim + hook + miss;

  test("goes where it pointed, bows as it bowed, and is as quick as it was", () => {
    expect(throwOf(stroke(), line)).toMatchObject({ position: 3, hook: 0, miss: 3, speed: 17 });
    expect(arrival(throwOf(stroke({ slope: -0.1 }), line))).toBeCloseTo(-4);
    const curved = throwOf(stroke({ bow: 0.12 }), line);
    expect([Math.round(curved.hook), arrival(curved)]).toEqual([-18, expect.closeTo(3)]);
    expect(throwOf(stroke({ bow: -0.12 }), line).hook).toBeCloseTo(-curved.hook);
    expect(throwOf(stroke({ bow: 0.12 }), { ...line, plastic: true }).hook).toBe(-3);
    expect(throwOf(stroke({ ms: 100 }), line).speed).toBeGreaterThan(18);
  });

  test("is not changed by sliding the ball or resting first, and a tap or a slide throws nothing", () => {
    const slide = Array.from({ length: 20 }, (_, at) => ({ x: 0.3 + at / 100, y: 0.1, time: 10 * at }));
    const made = throwOf([...slide, ...stroke()], line);
    expect([made.hook, made.miss, made.speed]).toEqual([0, expect.closeTo(3), expect.closeTo(17)]);
    for (const touches of [[], slide, slide.slice(0, 1), stroke().toReversed(), stroke({ ms: 5000 })])
      expect(throwOf(touches, line)).toBeUndefined();
  });
});

test("a ball is saved at once, and nothing tells its count until the pins have fallen", async () => {
  const { host, lane, commands } = await open();
  const before = lane.view;
  commands.bowl();
  const { pins } = host.saved.get(3).moves[0];
  await host.pass(lengthOf(lane.view.showing) - 1);
  expect(lane.view).toMatchObject({
    phase: "rolling",
    rows: before.rows,
    rack: before.rack,
    prompt: before.prompt,
    news: "",
    figures: "",
    cheer: undefined,
  });
  expect(host.announcements).toEqual([]);
  await host.pass(1);
  expect([lane.view.phase, lane.view.rows[0].sheet.total]).toEqual(["landed", pins]);
  await host.pass(4000);
  expect(lane.view.phase).toBe("aiming");
});

test("a timed release is true in the middle of the sweep and wide near its end, and a double press throws nothing", async () => {
  const { host, lane, commands } = await open(["Red"], { styles: ["timed"], isStill: true });
  const aimAt = async (share) => {
    commands.setLine({ position: 0, aim: 0, hook: 0 });
    commands.bowl();
    await host.pass(100);
    commands.release();
    await host.pass(share * lane.view.swing.sweepMs - 100);
    commands.release();
    return lane.session.moves.at(-1).thrown.aim;
  };
  expect(await aimAt(0.95)).toBeGreaterThan(20);
  expect(Math.abs(await aimAt(1.5))).toBeLessThan(3);
  commands.bowl();
  lane.interrupt();
  expect([lane.view.phase, lane.session.moves.length]).toEqual(["aiming", 2]);
});

test("lines are kept for each bowler and rack, computers take their turns, and Enter plays again", async () => {
  const { host, lane, commands } = await open(["Red", { name: "Blue", hand: "left" }, "easy"], {
    isStill: true,
  });
  const { line } = lane.view;
  commands.setLine(GUTTER);
  commands.bowl();
  commands.bowl();
  expect(lane.view).toMatchObject({ prompt: "Blue, frame 1, ball 1", line: { hook: -line.hook } });
  commands.setLine(GUTTER);
  while (lane.view.phase !== "over") {
    commands.bowl();
    await host.pass(600);
  }
  expect(lane.view.prompt).toMatch(/^Easy wins with/);
  expect(lane.view.rows[0].sheet.total).toBe(0);
  commands.playAgain.keys.get("enter")();
  expect(lane.view).toMatchObject({ prompt: "Red, frame 1, ball 1", line: GUTTER, news: "" });
});

test("practice sets the same pins up again, keeps count, and saves nothing", async () => {
  const host = testHost();
  const options = { styles: ["untimed"], isStill: true, practice: parseLeave("10, 3") };
  const lane = new Lane(host, practiceSession(lineup("hard", "Red"), 1), options);
  await host.pass();
  lane.commands.togglePin(10);
  expect(() => lane.commands.togglePin(3)).toThrow("one pin must stand");
  for (let ball = 0; ball < 8; ball++) lane.commands.bowl();
  expect(lane.view.prompt).toMatch(/^Practice at the 3: [4-8] of 8$/);
  expect([host.saved.size, lane.session.moves]).toEqual([0, []]);
  expect(() => parseLeave("3-11")).toThrow("is not a leave");
});

test("any commands leave a record that replays, and a sheet that is never ahead of the pins", async () => {
  const boards = fc.integer({ min: -60, max: 60 });
  const touch = fc.record({
    x: fc.double({ min: -1, max: 2, noNaN: true }),
    y: fc.double({ min: -1, max: 2, noNaN: true }),
    time: fc.nat(300),
  });
  const given = {
    useStyle: fc.constantFrom(...STYLES),
    setLine: fc.record({ position: boards, aim: boards, hook: boards }),
    flick: fc.array(touch, { maxLength: 5 }),
  };
  let balls = 0;
  const sequences = commandSequences((await open()).commands, given, 100);
  const holds = fc.asyncProperty(sequences, fc.boolean(), async (steps, isPractice) => {
    const { host, lane, commands } = await open(["Red", "easy"], isPractice ? { practice: [3, 10] } : {});
    // Chance alone seldom finds the way to a throw.
    const aThrow = [
      ["useStyle", 0, "untimed"],
      ["bowl", 0],
    ];
    for (const step of steps.flatMap((step, at) => (at % 20 === 0 ? [...aThrow, step] : [step]))) {
      await takeStep(host, commands, step);
      const { header, moves } = JSON.parse(JSON.stringify(lane.session.record));
      const seen = lane.view.phase === "rolling" && !isPractice ? moves.slice(0, -1) : moves;
      expect(lane.view.rows).toEqual(
        standingOf(Session.resume(bowlingGame, { header, moves: seen }).state).rows,
      );
    }
    balls += lane.session.moves.length;
  });
  await fc.assert(holds, { seed: 1, numRuns: 10 });
  expect(balls).toBeGreaterThan(10);
});

describe("on a server", () => {
  const room = (...bowlers) => ({
    session: Session.start(bowlingGame, lineup(...bowlers), {
      seed: 77,
      started: "2027-01-01T00:00:00.000Z",
    }),
    held: {},
    revision: 0,
  });
  const work = async (hosting, seat) =>
    hosted.takeAnswer(
      hosting,
      seat,
      await hosted.answer(structuredClone(hosted.ask(hosting, seat).question)),
    );

  test("a seat sends only its throw, once and in its turn, and the pins wait for the worker", async () => {
    const hosting = room("Red", "Blue");
    const made = { ball: 0, ...GUTTER, pins: 10, felled: [1] };
    expect(() => hosted.take(hosting, 1, made)).toThrow("not your turn");
    expect(() => hosted.take(hosting, 0, { ...made, speed: 90 })).toThrow("speed");
    hosted.take(hosting, 0, made);
    expect([hosting.session.moves, hosted.isWorkDue(hosting, 0)]).toEqual([[], true]);
    expect(() => hosted.take(hosting, 0, made)).toThrow("bowled already");
    await work(hosting, 0);
    expect([hosting.session.moves[0].note, hosted.isWorkDue(hosting, 0)]).toEqual(["gutter", false]);
    expect(() => hosted.take(hosting, 0, made)).toThrow("bowled already");
    expect(hosted.view(hosting, 0).header.seed).toBe(0);
  });

  test("one who resigns in mid-frame leaves a full rack, and the clock bowls for one who is late", async () => {
    const hosting = room("Red", "Blue");
    hosting.session.play({ pins: 1, felled: [7] });
    hosted.resign(hosting, 0);
    expect([hosted.due(hosting), hosting.session.state.rack.length]).toEqual([[1], 10]);
    expect(() => hosted.resign(hosting, 1)).toThrow("nobody else is bowling");
    while (!hosting.session.result) await work(hosting, 1);
    expect([hosted.winner(hosting.session.state), hosted.next(hosting.session.state).bowlers.length]).toEqual(
      [1, 2],
    );
  });

  test("a friend who gives a name that is taken gets a number", () => {
    const { bowlers } = hosted.withNames(lineup("", "Red"), ["red", "Red"]);
    expect(bowlers.map(({ name }) => name)).toEqual(["red 2", "Red"]);
  });

  test("a device shows each ball in turn, and has the room keep quiet meanwhile", async () => {
    const [hosting, host] = [room("Red", "Blue"), testHost()];
    const remote = {
      seat: 1,
      unanswered: 0,
      listen: (listener) => Object.assign(remote, { listener }).listener({ view: hosted.view(hosting, 1) }),
      send: (input) => hosted.take(hosting, 1, input),
      withhold: (isQuiet) => Object.assign(remote, { isQuiet }),
    };
    const mirror = mirrorOf(bowlingGame, remote);
    const lane = new Lane(host, mirror.session, { styles: ["untimed"], online: { remote, mirror } });
    for (const ball of [0, 1]) {
      hosted.take(hosting, 0, { ball, ...GUTTER });
      await work(hosting, 0);
      remote.listener({ update: hosted.update(hosting, 1, ball) });
    }
    await host.pass(5000);
    expect([lane.view.phase, lane.view.prompt, remote.isQuiet]).toEqual([
      "rolling",
      "Red, frame 1, ball 2",
      true,
    ]);
    await host.pass(5000);
    expect([lane.view.phase, remote.isQuiet]).toEqual(["aiming", false]);
    lane.commands.bowl();
    lane.commands.bowl();
    expect([lane.view.phase, hosted.isWorkDue(hosting, 1)]).toEqual(["waiting", true]);
  });
});
