import { clamp } from "../../core/grid.js";
import { indent } from "./layout.js";
import { directionOf, type Screen } from "./screen.js";
import { paint } from "./style.js";

/** Lines to read under a title, scrolling when they do not fit. */
export function pageScreen(title: string, content: (columns: number) => readonly string[]): Screen {
  let first = 0;
  let shown = 1;
  return {
    draw({ rows, columns }) {
      const lines = content(columns - 2);
      shown = Math.max(1, rows - 3);
      first = clamp(first, 0, Math.max(0, lines.length - shown));
      const more = first + shown < lines.length ? "↓ more" : "";
      return indent([paint(title, "bold", "cyan"), "", ...lines.slice(first, first + shown), more]);
    },
    keys: () => [
      ["↑↓", "scroll"],
      ["q", "back"],
    ],
    key(key) {
      const moves: Record<string, number> = {
        up: -1,
        down: 1,
        pageup: -shown,
        pagedown: shown,
        space: shown,
      };
      const by = moves[directionOf(key) ?? key];
      first += by ?? 0;
      return by !== undefined;
    },
  };
}
