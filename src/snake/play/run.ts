import { type Cell, clamp, type Direction } from "../../core/grid.js";
import type { Host } from "../../core/host.js";
import { STEERING_KEYS } from "../../core/keys.js";
import { Model } from "../../core/model.js";
import { MAX_SEED } from "../../core/random.js";
import type { Journal } from "../../core/record.js";
import { Session } from "../../core/session.js";
import { nextDue } from "../../core/steering.js";
import { starvationLimit } from "../autopilot/trial.js";
import type { Field } from "../rules/field.js";
import { runOf, type SnakeSession, snakeGame } from "../rules/game.js";
import { levelOf } from "../rules/level.js";
import type { SnakeView } from "../rules/view.js";
import { highScores, settingOf } from "./high-scores.js";
import { keepLevel } from "./own-levels.js";
import { Steering } from "./steering.js";

const FRAME_MS = 1000 / 60;
/** The share of a frame that steps may take at the fastest speeds, which leaves time for keys. */
const STEPPING_MS = 8;
const SLOWEST_HASTE = 1 / 8;
const FASTEST_HASTE = 2 ** 14;

/** The autopilot or a bot. It may think here, in a worker or in another program. */
export interface Computer {
  /** Such as "Autopilot: expert". */
  readonly name: string;
  takeOver(session: SnakeSession): Driver;
}

/** Steers one game from where it stood. Every move that it gives is made. */
export interface Driver {
  move(): Direction | Promise<Direction>;
  /** The cells that it means to enter next. */
  plan?(): readonly Cell[];
  close?(): void;
}

export type Board = SnakeView & Readonly<Pick<Field, "ending" | "assisted">>;

export interface RunView {
  /** The game itself, to be read only: a snake alone has no secrets, and a large one is too long to copy. */
  readonly board: Board;
  readonly state: "ready" | "running" | "paused" | "over";
  readonly best: number;
  /** How the last game ended. In the classroom the next has already begun. */
  readonly lastEnding: string | undefined;
  readonly isNewBest: boolean;
  /** Who steers, unless a person does. */
  readonly computer: string | undefined;
  /** How many times the rules' speed a computer plays at. */
  readonly haste: number;
  readonly showsNumbers: boolean;
  readonly plan: readonly Cell[];
  /** For drawing the snake between two cells: when the last step fell, how long it lasts, and the cell it left. */
  readonly lastStep: { readonly time: number; readonly lasts: number; readonly tail: Cell } | undefined;
}

/** A person at a game of Snake, with or without a computer at the controls. */
export class SnakeRun extends Model<RunView> {
  private readonly steering: Steering;
  private driving: { driver: Driver; lastMeal: number; isAsking?: boolean; answer?: Direction } | undefined;
  private hasBegun: boolean;
  private cancelTick: (() => void) | undefined;
  private stepsDue = 0;
  private lastStep: RunView["lastStep"];
  private shown = { numbers: true, plan: false };
  private haste = 4;
  private best = 0;
  private ended: Pick<RunView, "lastEnding" | "isNewBest"> = { lastEnding: undefined, isNewBest: false };
  /** A classroom snake left alone dies every few seconds, and those games are not worth keeping. */
  private isAttended = true;

  readonly commands = {
    again: this.command({
      label: "Play again",
      keys: ["enter", "n", "r"],
      when: () => !this.isLive,
      run: () => {
        this.restart();
        this.hasBegun = false;
        this.ended = { lastEnding: undefined, isNewBest: false };
        if (this.driving) this.go();
      },
    }),
    steer: this.command({
      label: "Steer",
      help: "so do WASD and hjkl",
      keys: STEERING_KEYS,
      keysCalled: "Arrows",
      when: () => this.isLive,
      run: (direction: Direction) => this.steer(direction),
    }),
    pause: this.command({
      label: () => (this.cancelTick ? "Pause" : "Go"),
      keys: ["space", "p"],
      when: () => this.isLive,
      run: () => (this.cancelTick ? this.stop() : this.go()),
    }),
    step: this.command({
      label: "One step",
      keys: ["m"],
      when: () => this.isLive && (this.isClassroom || this.driving !== undefined),
      run: () => {
        this.hasBegun = this.isAttended = true;
        this.stepsDue = 1;
        this.advance();
        this.lastStep = undefined;
      },
    }),
    numbers: this.command({
      label: "Numbers",
      keys: ["n"],
      when: () => this.isLive && this.isClassroom,
      isOn: () => this.shown.numbers,
      run: () => (this.shown.numbers = !this.shown.numbers),
    }),
    autopilot: this.command({
      label: "Autopilot",
      help: "hand over or take back; an assisted game sets no high score",
      keys: ["o"],
      when: () => this.isLive,
      isOn: () => this.driving !== undefined,
      run: () => {
        if (this.driving) this.release();
        else this.engage();
        if (this.driving || this.cancelTick) this.go();
      },
    }),
    haste: this.command({
      label: "Speed",
      keys: { "+": 2, "=": 2, "-": 0.5 },
      keysCalled: "+ -",
      when: () => this.isLive && this.driving !== undefined,
      run: (factor: number) => {
        this.haste = clamp(this.haste * factor, SLOWEST_HASTE, FASTEST_HASTE);
        if (this.cancelTick) this.go();
      },
    }),
    plan: this.command({
      label: "Show its path",
      keys: ["t"],
      when: () => this.isLive && this.driving !== undefined,
      isOn: () => this.shown.plan,
      run: () => (this.shown.plan = !this.shown.plan),
    }),
    keepLevel: this.command({
      label: "Keep this level",
      when: () => this.field.rules.walls.length > 0,
      run: async () => {
        await keepLevel(this.host, levelOf(this.field.rules));
        this.host.notify("It is among your levels");
      },
    }),
  };

  constructor(
    host: Host,
    private current: SnakeSession,
    private readonly computer: Computer,
  ) {
    super(host);
    this.steering = new Steering(current.header.setup.style);
    this.hasBegun = current.state.steps > 0;
    // After the first frame, since it reads every finished game.
    this.after(0, () =>
      this.once(host.store.games("snake"), (games) => {
        this.best = Math.max(
          this.best,
          highScores(games).get(settingOf(this.field.rules))?.scores[0].score ?? 0,
        );
      }),
    );
  }

  get session(): SnakeSession {
    return this.current;
  }

  override interrupt(): void {
    this.change(() => this.stop());
  }

  override close(): void {
    this.stop();
    this.release();
    super.close();
  }

  protected look(): RunView {
    const { field, driving, isLive, best, haste, lastStep } = this;
    return {
      ...this.ended,
      board: field,
      state: !isLive ? "over" : this.cancelTick ? "running" : this.hasBegun ? "paused" : "ready",
      best,
      computer: driving && this.computer.name,
      haste,
      showsNumbers: this.shown.numbers,
      plan: (isLive && this.shown.plan && driving?.driver.plan?.()) || [],
      lastStep: this.cancelTick && lastStep,
    };
  }

  private get field(): Field {
    return this.current.state;
  }

  private get isLive(): boolean {
    return this.field.ending === undefined;
  }

  private get isClassroom(): boolean {
    return this.field.rules.style === "classroom";
  }

  private steer(direction: Direction): void {
    const wasDriven = this.driving !== undefined;
    this.release();
    this.isAttended = true;
    this.steering.press(direction, this.field);
    // In the classroom a paused game is being stepped, and an arrow only sets the heading.
    if (this.cancelTick ? wasDriven : !this.isClassroom || !this.hasBegun) this.go();
  }

  private engage(): void {
    this.release();
    this.steering.clear();
    this.driving = { driver: this.computer.takeOver(this.current), lastMeal: this.field.steps };
  }

  private release(): void {
    this.driving?.driver.close?.();
    this.driving = undefined;
  }

  private go(lastDue = this.host.now()): void {
    const now = this.host.now();
    const stepMs = 1000 / (this.field.rules.speed * (this.driving ? this.haste : 1));
    const steps = Math.ceil(FRAME_MS / stepMs - 1e-9);
    const lasts = steps * stepMs;
    const due = nextDue(lastDue, lasts, now);
    this.cancelTick?.();
    this.hasBegun = true;
    this.cancelTick = this.after(due - now, () => {
      const { field } = this;
      const before = { steps: field.steps, tail: field.bodyCell(field.length - 1) };
      this.go(due);
      this.stepsDue = steps;
      this.advance();
      const isOneStep = this.field === field && field.steps === before.steps + 1;
      this.lastStep = isOneStep ? { time: due, lasts, tail: before.tail } : undefined;
    });
  }

  private stop(): void {
    this.cancelTick?.();
    this.cancelTick = this.lastStep = undefined;
    this.stepsDue = 0;
  }

  /** Makes the steps that are due, as far as a computer has answered and time allows, and saves once. */
  private advance(): void {
    const { current, field, driving, host } = this;
    const { meals } = field;
    const deadline = host.now() + STEPPING_MS;
    if (!this.isLive) return;
    current.batch(() => {
      while (this.stepsDue > 0 && this.isLive) {
        const direction = driving ? this.ask(driving) : this.steering.next(field.heading);
        if (!direction) return;
        const { length } = field;
        if (driving && !field.assisted) current.play(["assist"]);
        current.play(runOf(direction, 1));
        this.stepsDue = host.now() < deadline ? this.stepsDue - 1 : 0;
        if (!driving) continue;
        if (field.length > length) driving.lastMeal = field.steps;
        if (this.isLive && field.steps - driving.lastMeal >= starvationLimit(field.rules))
          current.play(["starve"]);
      }
    });
    if (field.meals > meals && !driving) host.sound("eat");
    if (!this.isLive) this.end();
  }

  /** Undefined while the answer is awaited. The game goes on when it comes. */
  private ask(driving: NonNullable<SnakeRun["driving"]>): Direction | undefined {
    if (driving.isAsking) return undefined;
    const move = driving.answer ?? driving.driver.move();
    driving.answer = undefined;
    if (typeof move === "string") return move;
    driving.isAsking = true;
    const goOn = (answer: Direction): void => {
      Object.assign(driving, { isAsking: false, answer });
      if (this.driving === driving) this.advance();
    };
    this.once(move, goOn, (error) => {
      if (this.driving !== driving) return;
      this.release();
      this.stop();
      this.host.fail(error);
    });
    return undefined;
  }

  private end(): void {
    const { result, state } = this.current;
    if (result && this.isAttended) {
      const isNewBest = !result.assisted && result.score > this.best;
      if (isNewBest) this.best = result.score;
      this.ended = { lastEnding: result.summary, isNewBest };
      this.host.announce(result.summary);
      this.host.sound(state.ending === "full" ? "win" : "lose");
    }
    // A computer would go on for ever.
    if (state.ending === "dead" && this.isClassroom && !this.driving) this.restart();
    else this.stop();
  }

  /** A new game under the same rules, on the next seed. */
  private restart(): void {
    const { seed, setup } = this.current.header;
    const start = this.host.newGame((seed + 1) % MAX_SEED);
    const journal: Journal = {
      save: (...given) => (this.isAttended || this.driving) && start.journal?.save(...given),
    };
    this.isAttended = !this.isClassroom || this.driving !== undefined;
    this.current = Session.start(snakeGame, setup, { ...start, journal });
    this.steering.clear();
    this.stepsDue = 0;
    if (this.driving) this.engage();
  }
}
