import { percentile } from "../core/statistics.js";
import { paint } from "../terminal/kit/style.js";

export interface Series {
  readonly name: string;
  /** Counts or chances, indexed by score. */
  readonly weights: readonly number[];
  /** Shown as a figure only, beside the bars of another. */
  readonly unbarred?: boolean;
}

const MOST_ROWS = 20;
const BARS_WIDTH = 48;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
/** Rarer scores than this, in percent, are gathered into the first and last rows. */
const TAIL = 0.05;

/** A chance in percent, with more digits where rounding would make it look impossible or certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 1e-4) return `${(100 * chance).toPrecision(2)}%`;
  return chance < 1 - 1e-12 && chance > 0.9999 ? ">99.99%" : `${(100 * chance).toFixed(2)}%`;
}

/** Distributions side by side, a row for each band of scores. */
export function histogramLines(unit: string, series: readonly Series[]): string[] {
  const barred = series.filter(({ unbarred }) => !unbarred);
  const low = Math.min(...barred.map(({ weights }) => percentile(weights, TAIL)));
  const high = Math.max(...barred.map(({ weights }) => percentile(weights, 100 - TAIL)));
  const step = roundStep((high - low + 1) / MOST_ROWS);
  const first = Math.floor(low / step) * step;
  const rows = Math.floor((high - first) / step) + 1;
  const rowOf = (score: number): number =>
    Math.max(0, Math.min(rows - 1, Math.floor((score - first) / step)));
  const shares = series.map(({ weights }) => {
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const bands = new Array<number>(rows).fill(0);
    weights.forEach((weight, score) => {
      bands[rowOf(score)] += weight / total;
    });
    return bands;
  });
  const labels = Array.from({ length: rows }, (_, row) => {
    const [from, to] = [first + row * step, first + (row + 1) * step - 1];
    if (row === 0 && series.some(({ weights }) => weights.slice(0, from).some(Boolean))) return `≤${to}`;
    if (row === rows - 1 && series.some(({ weights }) => weights.slice(to + 1).some(Boolean)))
      return `≥${from}`;
    return step === 1 ? String(from) : `${from}-${to}`;
  });
  const labelWidth = Math.max(unit.length, ...labels.map((label) => label.length));
  const width = Math.floor(BARS_WIDTH / barred.length);
  const tallest = Math.max(...shares.flat());
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(labelWidth)} ${cells.join("")}`.trimEnd();
  const heads = series.map(({ name, unbarred }) => ` ${name.padStart(7)}`.padEnd(unbarred ? 8 : width + 9));
  const cell = (index: number, row: number): string => {
    const figure = `${(100 * shares[index][row]).toFixed(2)}%`.padStart(8);
    return series[index].unbarred
      ? figure
      : `${figure} ${paint(bar(shares[index][row] / tallest, width), "cyan")}`;
  };
  const cellsOf = (row: number): string[] => series.map((_, index) => cell(index, row));
  return [line(unit, heads), ...labels.map((label, row) => line(label, cellsOf(row)))];
}

function bar(share: number, width: number): string {
  const eighths = Math.round(8 * width * share);
  return ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).padEnd(width);
}

/** The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
function roundStep(least: number): number {
  for (let power = 1; ; power *= 10) {
    const step = [power, 2 * power, 5 * power].find((size) => size >= least);
    if (step) return step;
  }
}
