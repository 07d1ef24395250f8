// The physics lane is left out, so that scoring a game never loads a physics engine.
export { RumpusError } from "../core/errors.js";
export { GameReader, readGames } from "./files/read.js";
export { disagreement, type FileGame, type ReadOptions } from "./files/table.js";
export { formatGames } from "./files/write.js";
export { Bowling, type BowlingOptions } from "./lab.js";
export { formatGame, type LegalBall, legalBalls, parseGame } from "./notation.js";
export { chanceOfReaching, exactOdds, type MatchOdds, matchOdds, type Odds } from "./odds.js";
export { parseRules, RULE_NAMES, type RuleName, type Rules } from "./rules.js";
export { type Ball, Scorecard } from "./score.js";
export { type Box, type Sheet, type SheetFrame, sheetOf } from "./sheet.js";
export type { Rates, Skill } from "./skill.js";
export {
  type BowlerStatistics,
  type DayFigures,
  type HandicapRule,
  handicap,
  type PlayedGame,
  statisticsOf,
} from "./statistics.js";
