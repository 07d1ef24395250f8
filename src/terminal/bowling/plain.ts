/** Bowling in plain lines, for pipes and screen readers. */
import { nextShot } from "../../bowling/lane/bowlers.js";
import { standingOf } from "../../bowling/play/standing.js";
import { describeStanding, describeTurn, standings } from "../../bowling/rules/commentary.js";
import {
  type BowlingSession,
  type BowlingState,
  bowlerUp,
  bowlRandomFrame,
} from "../../bowling/rules/game.js";
import { formatLabFrame, labFrameOf } from "../../bowling/rules/lab.js";
import { Prompter } from "../kit/plain.js";
import { loadUnoptimisedPhysics } from "./physics.js";
import { keeperTurn, printSeries } from "./plain-keeper.js";
import { sheetLines } from "./sheet.js";

/** Plays one ball or frame. False when the game or the input has ended. */
type Turn = () => Promise<boolean>;

export async function playPlain(session: BowlingSession): Promise<void> {
  const prompter = new Prompter();
  const { mode } = session.header.setup;
  if (mode === "lane") await (await import("./plain-lane.js")).bowlByLines(session, prompter);
  else {
    const turn = await { random: randomTurn, keeper: keeperTurn }[mode](session, prompter);
    while (await turn());
  }
  prompter.close();
  if (!isLabAlone(session.state) || !session.result) console.log(standings(session.state).join("\n"));
  if (!session.result && session.moves.length > 0)
    console.error("The game is saved. To go on: rumpus continue");
  else if (session.result && !isLabAlone(session.state)) console.log(`${session.result.summary}.`);
  if (session.result?.mode === "keeper") await printSeries(session);
}

/** The whole game with no questions. Under `lab` rules one bowler's is the lab's output and nothing else. */
export async function playAutomatically(session: BowlingSession): Promise<void> {
  const { setup, seed } = session.header;
  const physics = setup.mode === "lane" ? await loadUnoptimisedPhysics() : undefined;
  while (!session.result) {
    if (physics) session.play(physics.bowl(nextShot(session.state, seed)));
    else if (setup.rules.name === "lab") printFrame(session.state, bowlRandomFrame(session));
    else bowlRandomFrame(session);
  }
  if (isLabAlone(session.state)) return;
  console.log(
    [...sheetLines(standingOf(session.state).rows, { columns: 80 }), `${session.result.summary}.`].join("\n"),
  );
}

function isLabAlone({ setup }: BowlingState): boolean {
  return setup.rules.name === "lab" && setup.mode === "random" && setup.bowlers.length === 1;
}

function isComputerUp(state: BowlingState): boolean {
  return state.setup.bowlers[bowlerUp(state)].level !== undefined;
}

function printFrame(state: BowlingState, bowler: number): void {
  if (state.setup.rules.name !== "lab") console.log(describeStanding(state, bowler));
  else {
    const heading = isLabAlone(state) ? "" : `${state.setup.bowlers[bowler].name}:\n`;
    console.log(heading + formatLabFrame(labFrameOf(state.cards[bowler])));
  }
}

function randomTurn(session: BowlingSession, prompter: Prompter): Turn {
  return async (): Promise<boolean> => {
    const { state, result } = session;
    if (result) return false;
    const bowl = (): void => printFrame(state, bowlRandomFrame(session));
    if (!isComputerUp(state))
      return prompter.ask(`${describeTurn(state)}. Enter bowls the frame:`, bowl, true);
    bowl();
    return true;
  };
}
