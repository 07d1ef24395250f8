import { parseChoice } from "../../core/text.js";

export const PINS = 10;
export const FRAMES = 10;
/** Under any rule set: five-pin's perfect game. */
export const MAX_SCORE = 450;
/** The lowest average for which there is a model bowler. */
export const LEAST_AVERAGE = 50;

export const RULE_NAMES = ["tenpin", "lab", "world", "no-tap", "candlepin", "duckpin", "five-pin"] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export const BONUSES = ["none", "next-balls", "current-frame"] as const;

/** A rule set in full. Plain JSON. */
export interface Rules {
  readonly name: RuleName;
  /** What a strike or a spare earns beyond its own pins. */
  readonly bonus: (typeof BONUSES)[number];
  /** Whether a strike or a spare in the tenth frame makes it three balls long. */
  readonly fillBalls: boolean;
  /** The points that make a strike on a fresh rack. */
  readonly strikeAt: number;
  readonly ballsPerFrame: 2 | 3;
  /** Ten worth a point each, or five worth 15 in all. */
  readonly pins: 10 | 5;
}

const TENPIN: Rules = {
  name: "tenpin",
  bonus: "next-balls",
  fillBalls: true,
  strikeAt: 10,
  ballsPerFrame: 2,
  pins: 10,
};

export const RULES: Readonly<Record<RuleName, Rules>> = {
  tenpin: TENPIN,
  lab: { ...TENPIN, name: "lab", bonus: "none" },
  world: { ...TENPIN, name: "world", bonus: "current-frame", fillBalls: false },
  "no-tap": { ...TENPIN, name: "no-tap", strikeAt: 9 },
  candlepin: { ...TENPIN, name: "candlepin", ballsPerFrame: 3 },
  duckpin: { ...TENPIN, name: "duckpin", ballsPerFrame: 3 },
  "five-pin": { ...TENPIN, name: "five-pin", strikeAt: 15, ballsPerFrame: 3, pins: 5 },
};

export const RULE_BLURBS: Readonly<Record<RuleName, string>> = {
  tenpin: "Regulation scoring, up to 300",
  lab: "The course's game: no bonuses, up to 120",
  world: "A strike is 30, a spare 10 plus its first ball",
  "no-tap": "Tenpin, with nine on a fresh rack a strike",
  candlepin: "Tall thin pins, and three balls a frame",
  duckpin: "Short fat pins, and three balls a frame",
  "five-pin": "Five pins worth 15, three balls a frame, up to 450",
};

/** Reads a rule set's name, in any letter case. Rules already read pass through. */
export function parseRules(input: string | Rules = RULES.tenpin): Rules {
  if (typeof input !== "string") return input;
  const name = input.replace(/^(?:5|five)[ -]?pin$/i, "five-pin").replace(/^(?:10|ten)[ -]?pin$/i, "tenpin");
  return RULES[parseChoice(name, RULE_NAMES, "Bowling rule set")];
}

/**
 * The pins and the balls of a frame go with the name. Rules that are a preset's are that very object, so that its
 * tables are built once and not for every record.
 */
export function withScoring(scoring: Omit<Rules, "pins" | "ballsPerFrame">): Rules {
  const preset = RULES[scoring.name];
  const rules = { ...preset, ...scoring };
  return JSON.stringify(rules) === JSON.stringify(preset) ? preset : rules;
}

/** The lane has tenpin's pins and ball. */
export function suitsLane(rules: Rules): boolean {
  return rules.ballsPerFrame === 2;
}
