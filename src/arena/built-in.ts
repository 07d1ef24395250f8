/** The program that a built-in level runs as in a tournament, so that its thinking uses another core. */
import type { Level } from "../core/levels.js";
import type { ArenaGame } from "./limits.js";
import { serve } from "./serve.js";

await serve(process.argv[2] as ArenaGame, process.argv[3] as Level);
