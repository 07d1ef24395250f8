import { describeVolley, type MatchView, type SeaView } from "../../battleship/play/view.js";
import { command } from "../../core/commands.js";
import { type Cell, cellCount, type Direction, stepWithin } from "../../core/grid.js";
import { STEERING_KEYS } from "../../core/keys.js";
import { indent, type Size, sideBySide, wrap } from "../kit/layout.js";
import { paint } from "../kit/style.js";
import { gridWidth, scaleFor } from "./grid.js";
import { LEAST_PANEL_WIDTH, PANEL_TRIM, SeaPanel } from "./panel.js";

export const PANEL_GAP = 4;

/** Several seas, as many at a time as fit. For the end of a game, for onlookers and for replays. */
export class Gallery {
  private readonly panels: SeaPanel[] = [];
  private seas: readonly SeaView[] = [];
  private first = 0;
  private shown = Infinity;
  private isCropped = false;
  private cursor: Cell | undefined;

  readonly commands = {
    page: command({
      label: "Other fleets",
      keys: ["tab"],
      when: () => this.shown < this.seas.length,
      run: () => {
        this.first = this.first + this.shown < this.seas.length ? this.first + this.shown : 0;
        this.cursor = undefined;
      },
    }),
    scroll: command({
      label: "Scroll",
      keys: STEERING_KEYS,
      keysCalled: "Arrows",
      when: () => this.isCropped,
      run: (direction: Direction) => {
        const { rules } = this.seas[this.first];
        this.cursor = stepWithin(rules, Math.min(this.cursor ?? 0, cellCount(rules) - 1), direction);
      },
    }),
  };

  /** The seat `followed` is brought into view, if it is not. */
  draw(seas: readonly SeaView[], room: Size, followed?: number, countsFromZero = false): string[] {
    const scale = scaleFor(
      seas.map(({ rules }) => rules),
      { rows: room.rows - PANEL_TRIM, columns: room.columns },
      PANEL_GAP,
    );
    const width = Math.max(LEAST_PANEL_WIDTH, ...seas.map(({ rules }) => gridWidth(rules, scale)));
    const height = Math.max(...seas.map(({ rules }) => rules.rows)) * scale + PANEL_TRIM;
    const across = Math.max(1, Math.floor((room.columns + PANEL_GAP) / (width + PANEL_GAP)));
    const place = seas.findIndex(({ seat }) => seat === followed);
    this.seas = seas;
    this.isCropped = width > room.columns || height > room.rows;
    this.shown = across * Math.max(1, Math.floor(room.rows / height));
    if (this.shown >= seas.length) this.first = 0;
    else if (place >= 0 && (place < this.first || place >= this.first + this.shown)) this.first = place;
    const blocks = seas.slice(this.first, this.first + this.shown).map((sea, index) => {
      this.panels[sea.seat] ??= new SeaPanel();
      const cursor = index === 0 ? this.cursor : undefined;
      return this.panels[sea.seat].draw(sea, room, { scale, cursor, countsFromZero });
    });
    return blocks.flatMap((_, index) =>
      index % across === 0 ? sideBySide(blocks.slice(index, index + across), PANEL_GAP) : [],
    );
  }
}

/** The latest volleys, newest last, in exactly `count` lines. */
export function logLines(match: MatchView, count: number, columns: number): string[] {
  const lines = match.volleys.slice(-count).flatMap((volley) => {
    const wrapped = wrap(describeVolley(match, volley), Math.min(columns, 80) - 2);
    return volley.shots.every(({ outcome }) => outcome === "miss")
      ? wrapped
      : wrapped.map((line) => paint(line, "bold"));
  });
  return indent([...lines.slice(-count), ...new Array<string>(count).fill("")].slice(0, count));
}
