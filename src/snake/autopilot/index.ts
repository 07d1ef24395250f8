import { cellCount, clamp, type Grid } from "../../core/grid.js";
import type { Level } from "../../core/levels.js";
import type { Autopilot } from "../rules/view.js";
import { carefulPilot } from "./careful.js";
import { greedyPilot } from "./greedy.js";
import { Planner } from "./planner.js";

const PILOTS: Readonly<Record<Level, Autopilot>> = {
  easy: greedyPilot,
  normal: carefulPilot,
  hard: (view) => new Planner(view, { rounds: 2, draftsPerRound: 2, looksAhead: false }),
  expert: (view) =>
    new Planner(view, { rounds: expertRounds(view.rules), draftsPerRound: 6, looksAhead: true }),
};

/** Fewer on a larger board, where each costs more, so that a plan still fits in a tick. */
function expertRounds(grid: Grid): number {
  return clamp(Math.round(330 / Math.sqrt(cellCount(grid))), 4, 20);
}

export function autopilot(level: Level): Autopilot {
  return PILOTS[level];
}
