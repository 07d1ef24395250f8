export { RumpusError } from "../core/errors.js";
export { type ArenaOptions, arena } from "./arena.js";
export type { BattleshipBot, Bot, SnakeBot } from "./bots/entries.js";
export type { FaultKind, FaultReport } from "./faults.js";
export { arenaShard, mergeArenaShards } from "./merge.js";
export { formatGradebook, writeReport } from "./report-files.js";
export type { Exhibit, Report, Results, Standing } from "./results.js";
