import * as v from "valibot";
import { RumpusError } from "../../core/errors.js";
import type { Hosted, Hosting } from "../../core/hosted.js";
import { recordTail, wholeRecord } from "../../core/mirror.js";
import { distinctNames } from "../../core/names.js";
import { parseWith, wholeNumber, yesOrNo } from "../../core/schema.js";
import { nextShot, type Shot, type Throw } from "../lane/bowlers.js";
import { LINE_LIMITS, SPEEDS } from "../lane/line.js";
import { loadPhysics } from "../lane/physics.js";
import {
  type BallMove,
  type BowlingMove,
  type BowlingSetup,
  type BowlingState,
  bowlerUp,
  bowlingGame,
} from "../rules/game.js";
import { nameKey } from "../rules/names.js";
import { nextSetup } from "./night.js";

type HostedGame = Hosting<BowlingSetup, BowlingState, BowlingMove>;

/** Twelve bowlers' balls, and as many corrections again. */
const MOST_MOVES = 800;
/** Time for every device to show the ball before a computer's. */
const COMPUTER_PAUSE_MS = 5000;

const tailSchema = v.object({
  revision: v.number(),
  from: wholeNumber(0, MOST_MOVES),
  moves: v.array(v.unknown()),
});

const between = (least: number, most: number): v.GenericSchema<unknown, number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const throwSchema = v.object({
  ball: v.number(),
  position: between(-LINE_LIMITS.position, LINE_LIMITS.position),
  aim: between(-LINE_LIMITS.aim, LINE_LIMITS.aim),
  hook: between(-LINE_LIMITS.hook, LINE_LIMITS.hook),
  plastic: v.optional(yesOrNo),
  speed: v.optional(between(SPEEDS.least, SPEEDS.most)),
  miss: v.optional(v.pipe(v.number(), v.finite())),
});

/**
 * A score sheet has one seat, which everyone who marks it shares. On the lane each bowler has one, and sends only
 * a throw, which is held until another thread has found its pins.
 */
export const hosted: Hosted<BowlingSetup, BowlingState, BowlingMove> = {
  game: bowlingGame,
  view: wholeRecord,
  update: recordTail,

  seats({ mode, bowlers }) {
    if (mode === "random") throw new RumpusError("friends bowl on the lane, not at random pins");
    if (mode === "keeper") return [{ name: "Scorer", isPerson: true }];
    return bowlers.map(({ name, level }) => ({ name, isPerson: !level }));
  },

  withNames(setup, names) {
    if (setup.mode !== "lane") return setup;
    // Whoever already has a name keeps it.
    const isKept = (name: string, seat: number): boolean => name === setup.bowlers[seat].name;
    const distinct = distinctNames(names.filter(isKept), nameKey);
    const bowlers = setup.bowlers.map((bowler, seat) =>
      isKept(names[seat], seat) ? bowler : { ...bowler, name: distinct(names[seat]) },
    );
    return bowlingGame.parseSetup({ ...setup, bowlers });
  },

  due: ({ session }) => (isOnLane(session.state) && !session.result ? [bowlerUp(session.state)] : []),
  next: (state) => (isOnLane(state) ? state.setup : nextSetup(state)),
  take: (hosting, seat, input) =>
    isOnLane(hosting.session.state) ? holdThrow(hosting, seat, input) : markSheet(hosting, input),
  isWorkDue: ({ held }, seat) => seat in held,

  ask({ session: { state, header }, held }, seat) {
    const { level } = state.setup.bowlers[seat];
    const made = (held[seat] as Throw | undefined) ?? level ?? "easy";
    const pauseMs = level ? (state.ballsThrown > 0 ? COMPUTER_PAUSE_MS : COMPUTER_PAUSE_MS / 5) : 0;
    return { question: nextShot(state, header.seed, made), pauseMs };
  },

  answer: async (shot) => (await loadPhysics()).bowl(shot as Shot),

  takeAnswer(hosting, _, move) {
    hosting.session.play(move as BallMove);
    hosting.held = {};
  },

  resign(hosting, seat) {
    if (!isOnLane(hosting.session.state)) throw new RumpusError("a score sheet has nothing to resign");
    hosting.session.play({ bowler: seat, away: true });
    if (seat in hosting.held) hosting.held = {};
  },

  winner(state) {
    const totals = state.cards.map(({ complete, total }) => (complete ? total : -1));
    const top = totals.indexOf(Math.max(...totals));
    return isOnLane(state) && totals.lastIndexOf(totals[top]) === top ? top : undefined;
  },
};

function isOnLane({ setup }: BowlingState): boolean {
  return setup.mode === "lane";
}

function holdThrow(hosting: HostedGame, seat: number, input: unknown): void {
  const { ball, ...made } = parseWith(throwSchema, input);
  const { state, result } = hosting.session;
  if (result || seat !== bowlerUp(state)) throw new RumpusError("it is not your turn");
  if (ball !== state.ballsThrown || seat in hosting.held)
    throw new RumpusError("that ball has been bowled already");
  hosting.held = { [seat]: made };
}

function markSheet({ session, revision }: HostedGame, input: unknown): void {
  const tail = parseWith(tailSchema, input);
  // Two people who mark the same ball must not give it twice.
  if (tail.revision !== revision)
    throw new RumpusError("someone else marked the sheet first; check it, and mark what is missing");
  if (tail.from + tail.moves.length > MOST_MOVES)
    throw new RumpusError("this sheet is full; start the next game");
  session.replace(tail.from, tail.moves);
}
