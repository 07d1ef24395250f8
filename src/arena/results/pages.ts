/** What each page of a report is given: the instructor's has everything, and a bot's own has nothing of the others. */
import { listOf } from "../../core/text.js";
import type { BotDetails, KeptGame, Report, ReportPage } from "./results.js";

/** A larger grid could not be read, and would take a browser minutes to draw. */
const LARGEST_GRID = 200;

export function classPage(report: Report): ReportPage {
  const { results } = report;
  const details = results.bots.map((_, bot) => detailsOf(report, bot, true));
  const headToHead = results.bots.length > LARGEST_GRID ? [] : results.headToHead;
  return { results: { ...results, headToHead }, details, entrants: results.bots.length };
}

export function feedbackPage(report: Report, bot: number, nameOpponents: boolean): ReportPage {
  const { results } = report;
  const standing = results.bots[bot];
  const own = { ...results, seed: undefined, bots: [{ ...standing, tiedWith: [] }], headToHead: [] };
  return { results: own, details: [detailsOf(report, bot, nameOpponents)], entrants: results.bots.length };
}

function detailsOf(
  { results, keptGames, levels, times, grades }: Report,
  bot: number,
  nameOpponents: boolean,
): BotDetails {
  const nameOf = (other: number): string =>
    nameOpponents || levels.includes(other) ? results.bots[other]?.name : "a classmate";
  const titleOf = ({ round, opponents, ending }: KeptGame): string => {
    const company =
      opponents.length > 0
        ? ` against ${listOf(opponents.map(nameOf), "and")}`
        : results.measure === "Rating"
          ? " alone"
          : "";
    return `Game ${round + 1}${company}${ending ? `: ${ending}` : ""}`;
  };
  return {
    // A game's place in the schedule would tell who the opponent was.
    games: keptGames
      .filter((kept) => kept.bot === bot)
      .map((kept) => ({
        title: titleOf(kept),
        fault: kept.fault,
        record: kept.record,
        transcript: kept.transcript,
        rerun: kept.rerun,
      })),
    against: levels
      .filter((level) => level !== bot)
      .map((level) => ({ level: nameOf(level), ...results.headToHead[bot][level] })),
    time: times[bot] ?? undefined,
    grade: grades?.[bot] ?? undefined,
  };
}
