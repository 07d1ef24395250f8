/** A game in words, for status lines, pipes and screen readers. */
import { plural } from "../../core/text.js";
import { type BowlingState, bowlerUp } from "./game.js";
import { formatMarks } from "./notation.js";
import { nameOfLeave } from "./pins.js";
import { PINS } from "./rules.js";

/** Such as "Red: 8 pins, leaving the 7-10 split". Empty before the first ball and after a correction. */
export function describeLastBall({ last, cards, setup }: BowlingState): string {
  if (!last) return "";
  const { pins, note, felled, left: known } = last.move;
  let kind = "count";
  cards[last.bowler].walk((_ball, _stage, step) => {
    kind = step.kind;
  });
  const { name } = setup.bowlers[last.bowler];
  if (kind !== "count") return `${name}: ${kind}!`;
  if (note === "gutter" || note === "foul") return `${name}: ${note === "foul" ? "foul" : "gutter ball"}`;
  if (pins === 0) return `${name}: a miss`;
  const count = `${name}: ${plural(pins, setup.rules.pins === 5 ? "point" : "pin")}`;
  if (known) return `${count}, leaving the ${nameOfLeave(setup.rules, known)}`;
  if (!felled) return note === "split" ? `${count}, a split` : count;
  const left = last.rack.filter((pin) => !felled.includes(pin));
  return `${count}, leaving the ${left.join("-")}${note === "split" ? " split" : ""}`;
}

/** Such as "Red, frame 3, ball 2". */
export function describeTurn(state: BowlingState): string {
  const bowler = bowlerUp(state);
  const { frame, ball } = state.cards[bowler].stage;
  return `${state.setup.bowlers[bowler].name}, frame ${frame + 1}, ball ${ball + 1}`;
}

/** Some news and what comes next, to be read aloud. */
export function sentences(news: string, next: string): string {
  return `${news.replace(/(?<=[^!])$/, ".")} ${next}`.trim();
}

export function describeRack(rack: readonly number[]): string {
  return rack.length === PINS ? "a full rack" : `the ${rack.join("-")}`;
}

/** Each bowler's marks and score, a line each. */
export function standings(state: BowlingState): string[] {
  return state.cards.map((_, bowler) => describeStanding(state, bowler));
}

export function describeStanding({ setup, cards }: BowlingState, bowler: number): string {
  const card = cards[bowler];
  const score = card.complete ? `total ${card.total}` : `${card.total} so far, ${card.bestPossible} possible`;
  if (card.totalOnly) return `${setup.bowlers[bowler].name}: ${score}`;
  return `${setup.bowlers[bowler].name}: ${formatMarks(card) || "no balls yet"} (${score})`;
}
