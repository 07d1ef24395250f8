import type { Level } from "../../core/levels.js";
import type { Autopilot } from "../view.js";
import { carefulPilot } from "./careful.js";
import { greedyPilot } from "./greedy.js";
import { touringPilot } from "./touring.js";

const PILOTS: Readonly<Record<Level, Autopilot>> = {
  easy: greedyPilot,
  normal: carefulPilot,
  hard: touringPilot,
  expert: touringPilot,
};

export function autopilot(level: Level): Autopilot {
  return PILOTS[level];
}
