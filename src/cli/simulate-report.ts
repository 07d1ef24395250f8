import { type Estimate, type Interval, percentile } from "../core/statistics.js";
import { capitalised, grouped, plural } from "../core/text.js";
import { PERCENTS, type PlayerReport, type Report } from "../simulate/report.js";
import { paint } from "../terminal/kit/style.js";
import type { ReportFlags } from "./flags/common.js";
import { warn } from "./output.js";
import { histogramLines, percent, type Series } from "./simulate-histogram.js";

const LABEL_WIDTH = 16;
const MEASURES = { score: "Mean", wins: "Win rate", steps: "Steps", winningSteps: "Steps to win" } as const;

export function printReport(report: Report, { json, csv }: ReportFlags): void {
  if (json) console.log(JSON.stringify(report));
  else console.log((csv ? csvLines(report) : textLines(report)).join("\n"));
  if (report.games < report.planned) {
    warn(`stopped after ${grouped(report.games)} of ${plural(report.planned, "game")}`);
  }
}

/** A row for each score. Every cell is a number, so nothing needs quoting. */
function csvLines(report: Report): string[] {
  const columns = Object.entries({
    games: report.histogram,
    exact_probability: report.exact?.probability,
    against_games: report.against?.histogram,
    against_exact_probability: report.against?.exact?.probability,
  }).flatMap(([title, values]) => (values ? [{ title, values }] : []));
  const length = Math.max(...columns.map(({ values }) => values.length));
  const rows = Array.from({ length }, (_, score) => [
    score,
    ...columns.map(({ values }) => values[score] ?? 0),
  ]);
  return [["score", ...columns.map(({ title }) => title)], ...rows].map((row) => row.join(","));
}

function textLines(report: Report): string[] {
  const { game, rules, games, seed, unit, against } = report;
  const players = against ? [report, against] : [report];
  const series: Series[] = players.map(({ player, histogram }) => ({
    name: against ? player : "games",
    weights: histogram,
  }));
  if (report.exact && !against)
    series.unshift({ name: "exact", weights: report.exact.probability, unbarred: true });
  return [
    paint(`${capitalised(game)} (${rules}): ${plural(games, "game")}, seed ${seed}`, "bold"),
    ...players.flatMap((player) => ["", ...playerLines(player, unit)]),
    ...(against
      ? [
          "",
          paint(`${report.player} less ${against.player}, on the same seeds`, "bold"),
          ...differenceLines(report),
        ]
      : []),
    "",
    ...histogramLines(unit, series),
  ];
}

function playerLines(report: PlayerReport, unit: string): string[] {
  const { exact, wins, steps, winningSteps } = report;
  const digits = digitsFor(report.interval);
  const beside = (value: number | undefined): string =>
    value === undefined ? "" : `   exact ${value.toFixed(digits)}`;
  const spread = (valueAt: (share: number) => number): string =>
    PERCENTS.map((share) => `${share}%: ${valueAt(share)}`).join("  ");
  return [
    paint(`Player: ${report.player}`, "bold"),
    row(`Mean ${unit}`, estimateText(report) + beside(exact?.mean)),
    row("Std deviation", report.sd.toFixed(digits) + beside(exact?.sd)),
    row("Range", `${report.min} to ${report.max}`),
    row(
      "Percentiles",
      spread((share) => report.percentiles[share]),
    ),
    exact &&
      row(
        "  exact",
        spread((share) => percentile(exact.probability, share)),
      ),
    wins &&
      row(
        "Wins",
        `${grouped(wins.count)}, ${percent(wins.rate)}  (95%: ${wins.interval.map(percent).join(" to ")})`,
      ),
    steps && row(MEASURES.steps, estimateText(steps)),
    winningSteps && row(MEASURES.winningSteps, estimateText(winningSteps)),
  ].filter((line) => line !== undefined);
}

function differenceLines({ difference = {}, unit }: Report): string[] {
  return (Object.keys(MEASURES) as (keyof typeof MEASURES)[]).flatMap((measure) => {
    const lead = difference[measure];
    if (!lead) return [];
    const isClear = lead.interval !== null && lead.interval[0] * lead.interval[1] > 0;
    const label = measure === "score" ? `Mean ${unit}` : MEASURES[measure];
    return [row(label, estimateText(lead) + (isClear ? "" : "   no clear difference"))];
  });
}

function row(label: string, text: string): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${text}`;
}

function estimateText({ mean, interval }: Pick<Estimate, "mean" | "interval">): string {
  const digits = digitsFor(interval);
  const bounds = interval?.map((bound) => bound.toFixed(digits)).join(" to ");
  return mean.toFixed(digits) + (bounds ? `  (95%: ${bounds})` : "");
}

/** Enough decimals to show two digits of the margin. */
function digitsFor(interval: Interval | null): number {
  const margin = interval ? (interval[1] - interval[0]) / 2 : 0;
  return margin > 0 ? Math.max(1, Math.min(6, 1 - Math.floor(Math.log10(margin)))) : 1;
}
