import type { Level } from "../../core/levels.js";
import type { Autopilot } from "../view.js";
import { greedyPilot } from "./greedy.js";

/** Until the stronger pilots exist, every level is greedy. */
export function autopilot(_level: Level): Autopilot {
  return greedyPilot;
}
