import type { Direction } from "../../core/grid.js";
import type { Host } from "../../core/host.js";
import { ARROWS, STEERING_KEYS, WASD } from "../../core/keys.js";
import { Model } from "../../core/model.js";
import { MAX_SEED } from "../../core/random.js";
import { Session } from "../../core/session.js";
import { nextDue } from "../../core/steering.js";
import { type VersusSession, versusGame } from "../rules/game.js";
import { type Match, turnOf } from "../rules/match.js";
import type { Position } from "../rules/position.js";
import { Steering } from "./steering.js";
import { tellTurn } from "./telling.js";
import { computerQuestions, type Thinker } from "./thinker.js";
import { matchView, type Playable, type VersusView } from "./view.js";

export const COUNT_FROM = 3;
export const COUNT_MS = 600;
export const REST_MS = 3000;
/** Turns a second, once every person is out and the computers finish the round. */
export const HURRIED_SPEED = 30;

/** The computers' moves from one position, by seat, once they have come. */
interface Asked {
  readonly position: Position;
  moves?: (Direction | undefined)[];
  /** The turn is due, and waits for them. */
  isAwaited?: boolean;
}

/** Up to two people at one screen, against computers. It keeps the clock: a slow computer delays a turn. */
export class VersusPlay extends Model<VersusView> implements Playable {
  private readonly people: readonly Steering[];
  private state: VersusView["state"];
  private countdown = 0;
  private lastStep: VersusView["lastStep"];
  private cancelTimer: (() => void) | undefined;
  private asked: Asked | undefined;

  readonly commands;

  constructor(
    host: Host,
    private current: VersusSession,
    private readonly thinker: Thinker,
  ) {
    super(host);
    const { seats } = current.header.setup;
    this.people = seats.flatMap(({ controller }, seat) =>
      controller === "person" ? new Steering(seat) : [],
    );
    this.state = this.match.isOver ? "over" : this.match.position.turn > 0 ? "paused" : "ready";
    const isShared = this.people.length > 1;
    const steering = (person: number) => ({
      label: isShared ? `Steer ${seats[this.people[person].seat].name}` : "Steer",
      when: () => person < this.people.length && !this.match.isRoundOver,
      run: (direction: Direction) => this.steer(this.people[person], direction),
    });
    this.commands = {
      again: this.command({
        label: "Play again",
        keys: ["enter", "n", "r"],
        when: () => this.state === "over",
        run: () => this.restart(),
      }),
      next: this.command({
        label: "Next round",
        keys: ["enter"],
        when: () => this.match.isRoundOver && !this.match.isOver,
        run: () => this.go(),
      }),
      steer: this.command({
        ...steering(0),
        keys: isShared ? WASD : STEERING_KEYS,
        keysCalled: isShared ? "WASD" : "Arrows",
      }),
      steerSecond: this.command({ ...steering(1), keys: ARROWS, keysCalled: "Arrows" }),
      pause: this.command({
        label: () => (this.isStopped ? "Go" : "Pause"),
        keys: ["space", "p"],
        when: () => this.state !== "over",
        run: () => (this.isStopped ? this.go() : this.stop("paused")),
      }),
    };
    if (this.people.length === 0 && this.state === "ready") this.after(0, () => this.isStopped && this.go());
  }

  get session(): VersusSession {
    return this.current;
  }

  get match(): Match {
    return this.current.state;
  }

  override interrupt(): void {
    if (!this.isStopped && this.state !== "over") this.change(() => this.stop("paused"));
  }

  override close(): void {
    super.close();
    this.cancelTimer?.();
    this.thinker.close();
  }

  protected look(): VersusView {
    const { match, state, countdown, lastStep } = this;
    const steered = this.people.map((person) => ({ seat: person.seat, aim: person.aim(match.position) }));
    return { ...matchView(match), state, countdown, lastStep, steered };
  }

  /** The computers think while the last turn is being drawn. */
  protected override react(): void {
    const { position, isRoundOver } = this.match;
    if (isRoundOver || this.isStopped || this.asked?.position === position) return;
    const questions = computerQuestions(this.match, this.current.header.seed, this.speed);
    const asked: Asked = { position, moves: questions.length === 0 ? [] : undefined };
    this.asked = asked;
    if (asked.moves) return;
    const take = (answers: Direction[]): void => {
      asked.moves = position.snakes.map(
        (_, seat) => answers[questions.findIndex((one) => one.seat === seat)],
      );
      if (asked.isAwaited) this.turn(this.host.now());
    };
    this.once(this.thinker.moves(questions), take, (error) => {
      this.stop("paused");
      this.asked = undefined;
      this.host.fail(error);
    });
  }

  private get isStopped(): boolean {
    return this.state === "ready" || this.state === "paused";
  }

  private get hasPersonIn(): boolean {
    return this.people.some(({ seat }) => this.match.alive.includes(seat));
  }

  private get speed(): number {
    return this.people.length > 0 && !this.hasPersonIn ? HURRIED_SPEED : this.match.setup.rules.speed;
  }

  private steer(person: Steering, direction: Direction): void {
    person.press(direction, this.match.position);
    if (this.isStopped) this.go();
  }

  /** People get a countdown, after a pause too, since only one of them chose the moment. */
  private go(): void {
    if (this.match.isRoundOver) {
      this.current.play(["round"]);
      for (const person of this.people) person.clear();
    }
    this.count(this.hasPersonIn ? COUNT_FROM : 0);
  }

  private count(from: number): void {
    this.stop(from > 0 ? "counting" : "running");
    this.countdown = from;
    if (from > 0) this.host.sound("tap");
    const goOn = (): void => (from > 1 ? this.count(from - 1) : this.turn(this.host.now()));
    this.cancelTimer = this.after(from > 0 ? COUNT_MS : 1000 / this.speed, goOn);
  }

  private stop(state: VersusView["state"]): void {
    this.cancelTimer?.();
    this.state = state;
    this.countdown = 0;
    this.lastStep = undefined;
    if (this.asked) this.asked.isAwaited = false;
  }

  private turn(due: number): void {
    const { match, asked, host } = this;
    const before = match.position;
    this.state = "running";
    if (!asked?.moves) {
      if (asked) asked.isAwaited = true;
      return;
    }
    const moves = before.snakes.map((_, seat) => asked.moves?.[seat]);
    for (const person of this.people)
      if (match.alive.includes(person.seat)) moves[person.seat] = person.next(before);
    this.current.play(turnOf(moves));
    tellTurn(
      host,
      match,
      before,
      this.people.map(({ seat }) => seat),
    );
    if (match.isRoundOver) {
      this.stop(match.isOver ? "over" : "between");
      if (!match.isOver) this.cancelTimer = this.after(REST_MS, () => this.go());
      return;
    }
    const lasts = 1000 / this.speed;
    const next = nextDue(due, lasts, host.now());
    this.lastStep = { time: due, lasts };
    this.cancelTimer = this.after(next - host.now(), () => this.turn(next));
  }

  /** A new match between the same snakes, on the next seed. */
  private restart(): void {
    const { seed, setup } = this.current.header;
    this.current = Session.start(versusGame, setup, this.host.newGame((seed + 1) % MAX_SEED));
    for (const person of this.people) person.clear();
    this.go();
  }
}
