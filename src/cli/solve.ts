import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import { cunningLayout } from "../battleship/players/cunning.js";
import { formatCell } from "../battleship/rules/cell.js";
import { type Rules, shipsOf } from "../battleship/rules/rules.js";
import { type Analysis, analyse, type Hider } from "../battleship/solver/index.js";
import { type Position, parsePosition } from "../battleship/solver/position.js";
import {
  describeAdvice,
  describeAfloat,
  describeBest,
  describeCount,
  formatChance,
  rankCells,
} from "../battleship/solver/wording.js";
import { RumpusError, within } from "../core/errors.js";
import { freshSeed, randomStream } from "../core/random.js";
import { quote } from "../core/text.js";
import { parseFile } from "../storage/files.js";
import type { BattleshipRuleFlags } from "./battleship-rules.js";
import { battleshipRules } from "./battleship-rules.js";
import { warn } from "./output.js";

const LISTED_CELLS = 10;
/** A cell and a word, with no path or extension. */
const SHOTS = /^[^./\\]*\d[^./\\]*\s[^./\\]*$/;

interface SolveFlags extends BattleshipRuleFlags {
  readonly shots?: string;
  readonly list?: number | true;
  readonly json?: boolean;
  readonly hider?: string;
  readonly seed?: number;
}

export async function solveCommand(given: string | undefined, flags: SolveFlags): Promise<void> {
  const isShots = given !== undefined && SHOTS.test(given) && !existsSync(given);
  const { shots = isShots ? given : undefined, list, json } = flags;
  const file = isShots ? undefined : given;
  const rules = battleshipRules(flags);
  const isGiven = file !== undefined || shots !== undefined || !isatty(0);
  if (!isGiven && !json && !list) {
    const { isInteractive, runApp } = await import("../terminal/kit/app.js");
    const { advisorScreen } = await import("../terminal/battleship/advisor.js");
    if (isInteractive()) return runApp((app) => advisorScreen(app, rules, flags.hider));
  }
  const position =
    shots !== undefined || !isGiven
      ? within(isShots ? "the position" : "--shots", () => parsePosition(rules, shots ?? ""))
      : parseFile(file ?? "-", (text) => parsePosition(rules, text));
  const analysis = analyse(position, { hider: await hiderOf(flags.hider, rules) });
  if (json) return console.log(JSON.stringify(analysis));
  const body = list
    ? rankCells(position, analysis)
        .slice(0, list === true ? LISTED_CELLS : list)
        .map(({ name, chance }) => `${name.padEnd(4)}${formatChance(chance).padStart(6)}`)
    : await heatMap(position, analysis);
  const summary = [
    describeBest(position, analysis),
    describeAdvice(position, analysis),
    describeAfloat(analysis),
    describeCount(analysis),
  ];
  console.log([...body, "", ...summary.filter(Boolean)].join("\n"));
}

export async function hideCommand(flags: SolveFlags): Promise<void> {
  const rules = battleshipRules(flags);
  const layout = cunningLayout(rules, randomStream(flags.seed ?? freshSeed(), "hide"));
  const ships = shipsOf(rules).map(({ name }, ship) => ({
    name,
    cells: layout[ship].map((cell) => formatCell(rules, cell)),
  }));
  if (flags.json) return console.log(JSON.stringify({ ships }));
  const { GridView } = await import("../terminal/battleship/grid.js");
  const { pictureOf } = await import("../battleship/play/picture.js");
  const board = new GridView()
    .draw(rules, pictureOf({ rules, shots: [], layout }))
    .map((line) => line.trimEnd());
  console.log([...board, "", ...ships.map(({ name, cells }) => `${name}: ${cells.join(" ")}`)].join("\n"));
}

async function hiderOf(given: string | undefined, rules: Rules): Promise<Hider> {
  if (given === undefined) return "chance";
  const { hiderCalled, parseHiderName } = await import("../battleship/play/hiders.js");
  const { loadMemories } = await import("../battleship/habits/memory.js");
  const { dataStore } = await import("../terminal/host.js");
  const hider = hiderCalled(parseHiderName(given), await loadMemories(dataStore(warn)), rules);
  if (hider.length === 0)
    throw new RumpusError(
      `no board of ${quote(given)}'s is remembered under these rules; finish one in the advisor, or use --hider typical`,
    );
  return hider;
}

async function heatMap(position: Position, analysis: Analysis): Promise<string[]> {
  const { GridView } = await import("../terminal/battleship/grid.js");
  const { oddsPicture } = await import("../terminal/battleship/advisor-picture.js");
  return new GridView().draw(position.rules, oddsPicture(position, analysis)).map((line) => line.trimEnd());
}
