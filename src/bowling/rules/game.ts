import * as v from "valibot";
import { RumpusError } from "../../core/errors.js";
import type { Game, Result } from "../../core/game.js";
import { LEVELS, type Level } from "../../core/levels.js";
import { nameSchema, oneOf, parseWith, wholeNumber, yesOrNo } from "../../core/schema.js";
import type { Session } from "../../core/session.js";
import { listOf, quote } from "../../core/text.js";
import { FULL_RACK, HANDS, type Hand, OILS, type Oil, type Release } from "../lane/alley.js";
import { type HandicapRule, handicapSchema } from "./handicap.js";
import { randomPins } from "./lab.js";
import { nameKey, tagsSchema } from "./names.js";
import { formatGame } from "./notation.js";
import { NOTES } from "./pins.js";
import {
  BONUSES,
  FRAMES,
  MAX_SCORE,
  PINS,
  RULE_NAMES,
  RULES,
  type Rules,
  suitsLane,
  withScoring,
} from "./rules.js";
import { type Ball, Scorecard } from "./score.js";

const MAX_BOWLERS = 8;
/** On a score keeper's sheet: two teams of five, and a substitute for each. */
export const MAX_KEPT = 12;

/** Where the pins come from: the physics lane, the lab's random draw, or a real alley. */
const MODES = ["lane", "random", "keeper"] as const;
export type Mode = (typeof MODES)[number];

const MODE_PHRASES: Readonly<Record<Mode, string>> = {
  lane: "on the lane",
  random: "random pins",
  keeper: "at the alley",
};

export interface Bowler {
  readonly name: string;
  /** Set for a computer. */
  readonly level?: Level;
  readonly team?: string;
  /** Pins added to each game, where the league gives the figure. */
  readonly handicap?: number;
  /** On the lane. Left out, the right. */
  readonly hand?: Hand;
  /** On the lane: rails keep their ball out of the gutters. */
  readonly bumpers?: boolean;
}

export interface BowlingSetup {
  readonly rules: Rules;
  readonly mode: Mode;
  readonly bowlers: readonly Bowler[];
  /** On the lane. Left out, the house pattern. */
  readonly oil?: Oil;
  /** At an alley: gives a handicap, from their history, to each bowler who has none of their own. */
  readonly handicap?: HandicapRule;
  /** At an alley: what the history files these games under. */
  readonly tags?: readonly string[];
}

/** The next ball of whoever is up. */
export interface BallMove extends Ball {
  /** At an alley: who bowled it, from 0, if out of turn. */
  readonly bowler?: number;
  /** On the lane: the numbers of the pins that fell, so that a record replays without physics. */
  readonly felled?: readonly number[];
  /** On the lane: the ball as it left the hand, error included, to show it again. */
  readonly thrown?: Release;
  /** What a record of format 1 has in place of that: the ball's line, in boards. */
  readonly release?: { readonly position: number; readonly aim: number; readonly hook: number };
}

/** The score keeper's new balls for a frame already begun. `bowler` and `frame` count from 0. */
interface Correction {
  readonly bowler: number;
  readonly frame: number;
  readonly balls: readonly Ball[];
}

/** The score keeper's other entries: a game's total alone, a bowler who leaves or is back, and one who comes late. On the lane, a bowler may only leave. */
type Entry =
  | { readonly bowler: number; readonly total: number }
  | { readonly bowler: number; readonly away: boolean }
  | { readonly joins: Bowler };

export type BowlingMove = BallMove | Correction | Entry;

export interface BowlingState {
  /** With any bowler who came late. */
  setup: BowlingSetup;
  /** The bowlers who have left, whom the game does not wait for. */
  readonly away: Set<number>;
  /** Moves other than balls. */
  amendments: number;
  /** One for each bowler. */
  readonly cards: Scorecard[];
  /** On the lane: the numbers of the pins that the next ball faces. */
  rack: readonly number[];
  ballsThrown: number;
  /** The last ball, who bowled it, and the pins that it faced. */
  last?: { readonly bowler: number; readonly move: BallMove; readonly rack: readonly number[] };
}

export interface BowlingResult extends Result {
  readonly rules: Rules["name"];
  readonly mode: Mode;
  /** If there were any. Of two copies of one game, the history believes the one with more. */
  readonly amendments?: number;
  /** The notation is empty where only the total is known. */
  readonly games: readonly (Bowler & {
    readonly notation: string;
    readonly total: number;
    readonly unfinished?: true;
  })[];
}

export type BowlingSession = Session<BowlingSetup, BowlingState, BowlingMove, BowlingResult>;

const MOST_POINTS = RULES["five-pin"].strikeAt;

const bowlerSchema = v.object({
  name: nameSchema,
  level: v.optional(oneOf(LEVELS)),
  team: v.optional(nameSchema),
  handicap: v.optional(wholeNumber(0, MAX_SCORE)),
  hand: v.optional(oneOf(HANDS)),
  bumpers: v.optional(yesOrNo),
});

const setupSchema = v.pipe(
  v.object({
    rules: v.pipe(
      v.object({
        name: oneOf(RULE_NAMES),
        bonus: oneOf(BONUSES),
        fillBalls: yesOrNo,
        strikeAt: wholeNumber(PINS - 1, MOST_POINTS),
      }),
      v.transform(withScoring),
    ),
    mode: oneOf(MODES),
    bowlers: v.pipe(v.array(bowlerSchema), v.nonEmpty("must have at least one bowler")),
    oil: v.optional(oneOf(OILS)),
    handicap: v.optional(handicapSchema),
    tags: v.optional(tagsSchema),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const { rules, mode, bowlers } = dataset.value;
    if (bowlers.length > mostBowlers(mode))
      addIssue({ message: `there may be at most ${mostBowlers(mode)} bowlers` });
    if (mode === "lane" && !suitsLane(rules)) addIssue({ message: notOnLane(rules) });
  }),
);

const whoSchema = wholeNumber(0, MAX_KEPT - 1);
const ballEntries = {
  pins: wholeNumber(0, MOST_POINTS),
  note: v.optional(oneOf(NOTES)),
  left: v.optional(v.pipe(v.array(wholeNumber(1, PINS)), v.maxLength(PINS))),
};
const between = (least: number, most: number): v.GenericSchema<unknown, number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const boards = between(-200, 200);
const ballSchema = v.object({
  ...ballEntries,
  bowler: v.optional(whoSchema),
  felled: v.optional(v.array(wholeNumber(1, PINS))),
  thrown: v.optional(
    v.object({
      position: boards,
      aim: boards,
      speed: between(8, 30),
      revs: between(0, 700),
      axis: between(-90, 90),
      plastic: v.optional(yesOrNo),
    }),
  ),
  release: v.optional(v.object({ position: boards, aim: boards, hook: boards })),
});

/** By the key that tells each from a ball. */
const AMENDMENT_SCHEMAS: Readonly<Record<string, v.GenericSchema<unknown, BowlingMove>>> = {
  balls: v.object({
    bowler: whoSchema,
    frame: wholeNumber(0, FRAMES - 1),
    balls: v.array(v.object(ballEntries)),
  }),
  total: v.object({ bowler: whoSchema, total: wholeNumber(0, MAX_SCORE) }),
  away: v.object({ bowler: whoSchema, away: yesOrNo }),
  joins: v.object({ joins: bowlerSchema }),
};

export const bowlingGame: Game<BowlingSetup, BowlingState, BowlingMove, BowlingResult> = {
  name: "bowling",
  parseSetup: (data: unknown): BowlingSetup => parseWith(setupSchema, data),

  parseMove(data: unknown): BowlingMove {
    const key = Object.keys(AMENDMENT_SCHEMAS).find((known) => known in Object(data));
    return parseWith(key ? AMENDMENT_SCHEMAS[key] : ballSchema, data);
  },

  start(setup: BowlingSetup): BowlingState {
    const cards = setup.bowlers.map(() => new Scorecard(setup.rules));
    return { setup, cards, away: new Set(), amendments: 0, rack: FULL_RACK, ballsThrown: 0 };
  },

  apply(state: BowlingState, move: BowlingMove): void {
    if ("pins" in move) bowl(state, move);
    else if (state.setup.mode === "lane" && "away" in move && move.away) leaveLane(state, move.bowler);
    else amend(state, move);
  },

  result({ setup, cards, away, amendments }: BowlingState): BowlingResult | undefined {
    const isOver =
      cards.every((card, bowler) => card.complete || away.has(bowler)) && cards.some((card) => card.complete);
    if (!isOver) return undefined;
    const games = setup.bowlers.map((bowler, index) => ({
      ...bowler,
      notation: formatGame(cards[index]),
      total: cards[index].total,
      ...(!cards[index].complete && { unfinished: true as const }),
    }));
    const summary = summaryOf(games.filter(({ unfinished }) => !unfinished));
    return {
      summary,
      rules: setup.rules.name,
      mode: setup.mode,
      games,
      ...(amendments > 0 && { amendments }),
    };
  },

  describe: ({ rules, mode, bowlers }: BowlingSetup): string =>
    `${rules.name}, ${MODE_PHRASES[mode]}: ${listOf(
      bowlers.map(({ name }) => name),
      "and",
    )}`,

  progress(state: BowlingState): string {
    const { setup, cards } = state;
    const frame = Math.min(FRAMES, cards[bowlerUp(state)].stage.frame + 1);
    const scores = setup.bowlers.map(({ name }, index) => `${name} ${cards[index].total}`);
    return `${setup.rules.name}, frame ${frame}: ${scores.join(", ")}`;
  },
};

export function mostBowlers(mode: Mode): number {
  return mode === "keeper" ? MAX_KEPT : MAX_BOWLERS;
}

export function notOnLane({ name }: Rules): string {
  return `the lane is for tenpin's ball and pins; ${name} can be scored, or played with random pins`;
}

/** Whose turn it is: whoever has just begun a frame, or else the first of those furthest behind. */
export function bowlerUp({ cards, away, last }: BowlingState): number {
  if (last && cards[last.bowler].stage.ball > 0) return last.bowler;
  const frames = cards.map((card, bowler) =>
    away.has(bowler) && !card.complete ? Infinity : card.stage.frame,
  );
  return frames.indexOf(Math.min(...frames));
}

/** The next ball of a `random` game. Alone under `lab` rules, it is what `new Bowling({ seed })` rolls. */
export function randomBall(state: BowlingState, seed: number): BallMove {
  return { pins: randomPins(state.cards[bowlerUp(state)].stage, seed, state.ballsThrown) };
}

/** Bowls the rest of the frame of whoever is up in a `random` game, and returns who that was. */
export function bowlRandomFrame(session: BowlingSession): number {
  const bowler = bowlerUp(session.state);
  const card = session.state.cards[bowler];
  const { frame } = card.stage;
  session.batch(() => {
    while (card.stage.frame === frame) session.play(randomBall(session.state, session.header.seed));
  });
  return bowler;
}

function bowl(state: BowlingState, move: BallMove): void {
  if (move.bowler !== undefined) checkKept(state, move.bowler);
  const bowler = move.bowler ?? bowlerUp(state);
  const card = state.cards[bowler];
  const { rack } = state;
  const left = rack.filter((pin) => !move.felled?.includes(pin));
  if (state.setup.mode === "lane" && rack.length - left.length !== move.pins) {
    card.refuse(`felled must list ${move.pins} of the pins standing, which are ${rack.join(", ")}`);
  }
  card.add({ pins: move.pins, ...(move.note && { note: move.note }), ...(move.left && { left: move.left }) });
  state.away.delete(bowler);
  state.rack = card.stage.fresh ? FULL_RACK : left;
  state.last = { bowler, move, rack };
  state.ballsThrown++;
}

function amend(state: BowlingState, move: Correction | Entry): void {
  checkKept(state, "joins" in move ? 0 : move.bowler);
  const { setup, cards, away } = state;
  if ("joins" in move) join(state, move.joins);
  else if ("balls" in move) cards[move.bowler] = cards[move.bowler].corrected(move.frame, move.balls);
  else if ("total" in move) cards[move.bowler] = Scorecard.ofTotal(setup.rules, move.total);
  else if (!move.away) away.delete(move.bowler);
  else sendAway(state, move.bowler);
  state.amendments++;
  state.last = undefined;
}

function leaveLane(state: BowlingState, bowler: number): void {
  const { cards, away } = state;
  if (!cards[bowler] || cards[bowler].complete || away.has(bowler))
    throw new RumpusError("that bowler has no balls left to give up");
  const wasUp = bowler === bowlerUp(state);
  sendAway(state, bowler);
  if (!wasUp) return;
  state.rack = FULL_RACK;
  state.last = undefined;
}

function sendAway({ cards, away }: BowlingState, bowler: number): void {
  if (!cards.some((card, other) => other !== bowler && (card.complete || !away.has(other))))
    throw new RumpusError("nobody else is bowling; leave the game instead, and it stays saved");
  away.add(bowler);
}

function join(state: BowlingState, bowler: Bowler): void {
  const { setup, cards } = state;
  if (cards.length === MAX_KEPT) throw new RumpusError(`a sheet has room for ${MAX_KEPT} bowlers`);
  if (setup.bowlers.some(({ name }) => nameKey(name) === nameKey(bowler.name))) {
    throw new RumpusError(`${quote(bowler.name)} is already on the sheet`);
  }
  state.setup = { ...setup, bowlers: [...setup.bowlers, bowler] };
  cards.push(new Scorecard(setup.rules));
}

function checkKept({ setup, cards }: BowlingState, bowler: number): void {
  if (setup.mode !== "keeper") throw new RumpusError("only a score keeper's sheet can be corrected");
  if (bowler >= cards.length) throw new RumpusError(`there is no bowler number ${bowler + 1}`);
}

function summaryOf(games: BowlingResult["games"]): string {
  const top = Math.max(...games.map(({ total }) => total));
  const winners = games.filter(({ total }) => total === top).map(({ name }) => name);
  if (games.length === 1) return `${winners[0]} bowled ${top}`;
  return winners.length > 1 ? `${listOf(winners, "and")} tie at ${top}` : `${winners[0]} wins with ${top}`;
}
