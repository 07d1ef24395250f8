/** The lane in plain lines, for pipes and screen readers. */
import { LINE_LIMITS, LINE_PARTS, type Line, STRAIGHT } from "../../bowling/lane/line.js";
import { Lane, type LaneOptions } from "../../bowling/play/lane.js";
import { describeLastBall, describeRack, describeStanding } from "../../bowling/rules/commentary.js";
import { type BowlingSession, type BowlingState, bowlingGame } from "../../bowling/rules/game.js";
import { RumpusError } from "../../core/errors.js";
import { quote } from "../../core/text.js";
import { hostOf } from "../host.js";
import { Prompter } from "../kit/plain.js";
import { loadUnoptimisedPhysics } from "./physics.js";

/** Tells whether the game was finished before the input was. */
export async function bowlByLines(
  session: BowlingSession,
  prompter: Prompter,
  options: Pick<LaneOptions, "practice" | "online"> = {},
): Promise<boolean> {
  await loadUnoptimisedPhysics();
  console.log("Type position, aim and hook, in boards from the centre with left negative, such as: 4 20 -18");
  console.log(
    "One number aims a straight ball, and the word spare takes that ball. An empty line repeats your last.",
  );
  const lane = new Lane(hostOf(prompter), session, {
    ...options,
    styles: ["untimed"],
    isStill: true,
    pauseMs: 0,
    onCount,
  });
  const lastLines = new Map<number, Line>();
  const take = (text: string): void => {
    const { bowler } = lane.view;
    if (text !== "") lastLines.set(bowler, parseLine(text));
    lane.commands.setLine({ plastic: false, ...(lastLines.get(bowler) ?? STRAIGHT) });
    lane.commands.bowl();
  };
  try {
    for (;;) {
      await prompter.until(() => lane.view.phase !== "waiting");
      const { phase, prompt, rack, practice, news } = lane.view;
      if (phase === "over") return true;
      if (practice && news) console.log(news);
      if (!(await prompter.ask(practice ? `${prompt}.` : `${prompt}, at ${describeRack(rack)}:`, take, true)))
        return false;
    }
  } finally {
    lane.close();
  }
}

export async function practisePlain(session: BowlingSession, practice: readonly number[]): Promise<void> {
  const prompter = new Prompter();
  await bowlByLines(session, prompter, { practice });
  prompter.close();
}

function onCount(state: BowlingState): void {
  console.log(describeLastBall(state));
  const bowler = state.last?.bowler ?? 0;
  if (state.cards[bowler].stage.ball === 0 && !bowlingGame.result(state))
    console.log(describeStanding(state, bowler));
}

function parseLine(text: string): Line {
  const words = text.split(/[\s,;]+/);
  const numbers = words.filter((word) => word.toLowerCase() !== "spare").map(Number);
  const [position, aim, hook = 0] = numbers.length === 1 ? [0, numbers[0]] : numbers;
  const line = { position, aim, hook, plastic: numbers.length < words.length };
  if (numbers.length <= 3 && LINE_PARTS.every((part) => Math.abs(line[part]) <= LINE_LIMITS[part]))
    return line;
  const ranges = LINE_PARTS.map((part) => `${part} -${LINE_LIMITS[part]} to ${LINE_LIMITS[part]}`);
  throw new RumpusError(`${quote(text)} is not a delivery; give ${ranges.join(", ")}`);
}
