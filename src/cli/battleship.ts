import { startMatch } from "../battleship/play.js";
import { parseRules } from "../battleship/rules.js";
import { nameSeats, parseSetup, type SeatChoice } from "../battleship/setup.js";
import { within } from "../core/errors.js";
import { LEVELS, type Level, parseLevel } from "../core/levels.js";
import { quote } from "../core/text.js";
import { savedStart } from "../storage/journal.js";
import { loadRules } from "../storage/rules-files.js";
import { PlayScreen } from "../terminal/battleship/play.js";
import { isInteractive, runApp } from "../terminal/kit/app.js";
import { battleshipRules } from "./battleship-rules.js";
import type { BattleshipRuleFlags } from "./flags/battleship.js";
import { warn } from "./output.js";

interface BattleshipFlags extends BattleshipRuleFlags {
  readonly computer?: Level;
  readonly player?: readonly string[];
  readonly place?: "hand" | "random";
  readonly seed?: number;
  readonly plain?: boolean;
}

export async function battleshipCommand(flags: BattleshipFlags): Promise<void> {
  const seats = (flags.player ?? [""]).map((text) =>
    within(`--player ${quote(text)}`, () => parseSeat(text)),
  );
  if (flags.computer || seats.length === 1) seats.push({ controller: flags.computer ?? "normal" });
  const setup = parseSetup({ rules: battleshipRules(flags), seats: nameSeats(seats) });
  const placesAtRandom = (flags.place ?? (isInteractive() && !flags.plain ? "hand" : "random")) === "random";
  if (isInteractive() && !flags.plain) {
    return runApp(
      (app) => new PlayScreen(app, startMatch(setup, savedStart(flags.seed, app.notify)), { placesAtRandom }),
    );
  }
  const { playPlain } = await import("../terminal/battleship/plain.js");
  return playPlain(startMatch(setup, savedStart(flags.seed, warn)), { placesAtRandom });
}

/** `NAME`, `LEVEL` or `NAME:LEVEL`, then `@RULES` for a handicap. */
function parseSeat(text: string): SeatChoice {
  const [, who, rules] = /^([^@]*)(?:@(.*))?$/s.exec(text) ?? [];
  const handicap = rules === undefined ? undefined : loadRules(rules, parseRules);
  const colon = who.lastIndexOf(":");
  if (colon >= 0)
    return { name: who.slice(0, colon), controller: parseLevel(who.slice(colon + 1)), handicap };
  const level = LEVELS.find((known) => known === who.toLowerCase());
  return level ? { controller: level, handicap } : { name: who, controller: "person", handicap };
}
