import * as v from "valibot";
import type { Command, CommandSpec } from "../../core/commands.js";
import type { Host } from "../../core/host.js";
import { randomStream } from "../../core/random.js";
import type { Throw } from "../lane/bowlers.js";
import { LINE_PARTS, type Line, type LinePart, withinLimits } from "../lane/line.js";
import type { Bowler } from "../rules/game.js";
import { type Touch, throwOf } from "./flick.js";
import { describePart } from "./lane-calls.js";
import { type LaneView, STYLES, type Style } from "./lane-view.js";
import { Lines } from "./lines.js";
import { LEAST_SWING_MS, markerAt, newSwing, type Swing, WIDEST_MISS } from "./swing.js";

/** What an aim needs from its lane. */
interface Turn {
  styles(): readonly Style[];
  phase(): LaneView["phase"];
  bowler(): Bowler;
  rack(): readonly number[];
  bowl(made: Throw): void;
}

/** A person's part of a ball: choosing a line, and letting go in one of the styles. */
export class Aim {
  part: LinePart = "aim";
  swing: Swing | undefined;
  private readonly lines: Lines;
  private chosenStyle: Style | undefined;

  constructor(
    private readonly host: Host,
    private readonly turn: Turn,
  ) {
    this.lines = new Lines(host);
    this.chosenStyle = host.recall("lane-style", (stored) => v.parse(v.picklist(STYLES), stored), undefined);
  }

  get style(): Style {
    const styles = this.turn.styles();
    return styles.find((style) => style === this.chosenStyle) ?? styles[0];
  }

  get line(): Line {
    return this.lines.at(this.turn.bowler(), this.turn.rack());
  }

  /** `command` is the lane's own, so that the lane hears of each change. */
  commands(command: <Args extends unknown[] = []>(spec: CommandSpec<Args>) => Command<Args>) {
    const isAiming = (): boolean => this.turn.phase() === "aiming";
    return {
      bowl: command({
        label: () => (this.style === "timed" ? "Swing" : "Bowl"),
        keys: ["space", "enter"],
        when: () => isAiming() && this.style !== "flick",
        run: () => {
          if (this.style === "untimed") this.letGo(this.line);
          else this.swing = newSwing(this.host.now(), randomStream(0, "swing", Math.round(this.host.now())));
        },
      }),
      release: command({
        label: "Release",
        help: "as the marker crosses the middle",
        keys: ["space", "enter"],
        when: () => this.turn.phase() === "swinging",
        run: () => {
          const [swing, now] = [this.swing as Swing, this.host.now()];
          if (now - swing.since >= LEAST_SWING_MS)
            this.letGo({ ...this.line, miss: WIDEST_MISS * markerAt(swing, now) });
        },
      }),
      change: command({
        label: () => `Change the ${this.part}`,
        keys: { left: -1, right: 1, h: -1, l: 1 },
        keysCalled: "←→",
        when: () => isAiming(),
        run: (by: number) => this.nudge(this.part, by),
      }),
      choosePart: command({
        label: "Position/aim/hook",
        keys: { up: -1, down: 1, k: -1, j: 1 },
        keysCalled: "↑↓",
        when: () => isAiming(),
        run: (by: number) => {
          this.part = LINE_PARTS[(LINE_PARTS.indexOf(this.part) + by + 3) % 3];
          this.nudge(this.part, 0);
        },
      }),
      move: command({
        label: "Move",
        keys: { a: -1, d: 1 },
        keysCalled: "a d",
        when: () => isAiming(),
        run: (by: number) => this.nudge("position", by),
      }),
      hook: command({
        label: "Hook",
        keys: { z: -1, x: 1 },
        keysCalled: "z x",
        when: () => isAiming(),
        run: (by: number) => this.nudge("hook", by),
      }),
      spareBall: command({
        label: "Spare ball",
        help: "a plastic one, which hardly hooks",
        keys: ["b"],
        when: () => isAiming(),
        isOn: () => this.line.plastic === true,
        run: () => {
          const { aim, hook, position, plastic } = this.line;
          // It still arrives where it would have.
          this.setLine({ position, aim: aim + hook, hook: 0, plastic: !plastic });
        },
      }),
      nextStyle: command({
        label: () => (this.style === "timed" ? "Bowl untimed" : "Time the release"),
        keys: ["t"],
        when: () => isAiming(),
        run: () => this.useStyle(this.style === "timed" ? "untimed" : "timed"),
      }),
      useStyle: command({
        label: "How to bowl",
        run: (style: Style) => this.useStyle(style),
      }),
      setLine: command({
        label: "Set the line",
        when: () => isAiming(),
        run: (changes: Partial<Line>) => this.setLine({ ...this.line, ...changes }),
      }),
      flick: command({
        label: "Flick",
        when: () => isAiming() && this.turn.styles().includes("flick"),
        run: (touches: readonly Touch[]) => {
          const made = throwOf(touches, this.line);
          if (!made) return;
          this.useStyle("flick");
          this.letGo(made);
        },
      }),
    };
  }

  private useStyle(style: Style): void {
    if (!this.turn.styles().includes(style)) return;
    this.chosenStyle = style;
    this.swing = undefined;
    this.host.remember("lane-style", style);
  }

  private nudge(part: LinePart, by: number): void {
    if (this.style === "flick") this.useStyle("timed");
    this.setLine({ ...this.line, [part]: Math.round(this.line[part]) + by });
    this.host.announce(`${part} ${describePart(this.line, part)}`);
  }

  private setLine(line: Line): void {
    this.lines.keep(this.turn.bowler(), this.turn.rack(), withinLimits(line));
  }

  private letGo(made: Throw): void {
    this.swing = undefined;
    this.turn.bowl(made);
  }
}
