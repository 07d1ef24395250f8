import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** A path inside the user's data folder, or inside `RUMPUS_HOME` when that is set. */
export function dataPath(...parts: string[]): string {
  return join(resolve(process.env.RUMPUS_HOME || envPaths("rumpus", { suffix: "" }).data), ...parts);
}
