import type { Target } from "./player.js";

export interface Position extends Target {
  /** A board copied in any order, where `sunk` means that the ship on that cell is wholly hit. */
  readonly unordered?: boolean;
}
