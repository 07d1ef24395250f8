import type { Level } from "../../core/levels.js";
import type { Player } from "../player.js";
import { easy } from "./easy.js";
import { normal } from "./normal.js";

/** The built-in player of that strength. */
export function computerPlayer(level: Level): Player {
  return level === "easy" ? easy : normal;
}
