import * as v from "valibot";
import type { Direction } from "../../core/grid.js";
import type { Clock, Table } from "../../core/hosted.js";
import { nextDue } from "../../core/steering.js";
import { chooseMove } from "../players/index.js";
import type { VersusSession } from "../rules/game.js";
import { turnOf } from "../rules/match.js";
import { MOST_LEAD, type Order, obey, orderSchema, ordersAfter, type Pace } from "./pace.js";
import { COUNT_FROM, COUNT_MS, HURRIED_SPEED, REST_MS } from "./play.js";
import { computerQuestions } from "./thinker.js";

/** Once one person is ready, the others are waited for this long. */
const PATIENCE_MS = 30_000;

/** Keeps a match's time on a server. Nobody can hold it up for long: a late order counts a turn later. */
export class ServerClock implements Clock {
  private state: Pace["state"] = "ready";
  private countdown = 0;
  private awaited: number[];
  private orders: Order[][];
  private readonly obeyed: number[];
  /** Those for whom this round has been stopped already. */
  private readonly excused = new Set<number>();
  /** The computers' moves from the present position, by seat, as far as they have come. */
  private thought: Direction[] = [];
  private cancelTimer: (() => void) | undefined;

  constructor(
    private readonly session: VersusSession,
    private readonly table: Table,
  ) {
    const { seats } = session.header.setup;
    this.orders = seats.map(() => []);
    this.obeyed = seats.map(() => 0);
    this.awaited = this.peopleIn;
    // A room that is opened again may have been left at any point.
    if (session.state.isRoundOver) this.rest();
    else if (this.awaited.length === 0) this.count(0);
  }

  get view(): Pace {
    const { state, countdown, awaited, obeyed } = this;
    return { state, countdown, awaited, obeyed, turnMs: 1000 / this.speed };
  }

  steer(seat: number, input: unknown): void {
    const { success, output: order } = v.safeParse(orderSchema, input);
    const { round, position } = this.session.state;
    if (!success || order.round !== round || order.turn > position.turn + 2 * MOST_LEAD) return;
    this.orders[seat] = [...ordersAfter(this.orders[seat], this.obeyed[seat]), order].slice(-MOST_LEAD);
    if (this.state !== "ready" || !this.awaited.includes(seat)) return;
    this.table.act(() => {
      this.awaited = this.awaited.filter((other) => other !== seat);
      if (this.awaited.length === 0) this.count(COUNT_FROM);
      else if (!this.cancelTimer) this.later(PATIENCE_MS, () => this.count(COUNT_FROM));
    });
  }

  /** A reload or a lost signal stops the round, but only once for each person. */
  lose(seat: number): void {
    if (this.state === "ready" || !this.peopleIn.includes(seat) || this.excused.has(seat)) return;
    if (this.session.state.isRoundOver) return;
    this.excused.add(seat);
    this.table.act(() => {
      this.enter("ready");
      this.awaited = this.peopleIn;
      this.orders = this.orders.map(() => []);
    });
  }

  private get peopleIn(): number[] {
    const { alive, setup } = this.session.state;
    return alive.filter((seat) => setup.seats[seat].controller === "person");
  }

  private get speed(): number {
    return this.peopleIn.length > 0 ? this.session.header.setup.rules.speed : HURRIED_SPEED;
  }

  private enter(state: Pace["state"]): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
    this.state = state;
    this.countdown = 0;
    this.awaited = [];
  }

  private later(milliseconds: number, action: () => void): void {
    this.cancelTimer = this.table.after(milliseconds, () => this.table.act(action));
  }

  private count(from: number): void {
    if (this.state !== "counting") this.think();
    this.enter(from > 0 ? "counting" : "running");
    this.countdown = from;
    this.later(COUNT_MS, () => (from > 1 ? this.count(from - 1) : this.turn(this.table.now())));
  }

  private think(): void {
    const thought: Direction[] = [];
    const questions = computerQuestions(this.session.state, this.session.header.seed, this.speed);
    this.thought = thought;
    if (questions.length === 0) return;
    this.table.think(questions, (answers) =>
      questions.forEach(({ seat }, nth) => {
        thought[seat] = (answers as Direction[])[nth];
      }),
    );
  }

  private turn(due: number): void {
    const { session, table } = this;
    const { position, alive, setup } = session.state;
    const moveOf = (seat: number): Direction => {
      // A computer that has not answered in time makes a simple move, so that no turn waits.
      if (setup.seats[seat].controller !== "person")
        return (
          this.thought[seat] ?? chooseMove({ position, seat, level: "normal", seed: session.header.seed })
        );
      const { direction, order } = obey(position, seat, ordersAfter(this.orders[seat], this.obeyed[seat]));
      if (order) this.obeyed[seat] = order.number;
      return direction;
    };
    session.play(turnOf(setup.seats.map((_, seat) => (alive.includes(seat) ? moveOf(seat) : undefined))));
    if (session.state.isRoundOver) return void this.rest();
    this.enter("running");
    this.think();
    const next = nextDue(due, 1000 / this.speed, table.now());
    this.later(next - table.now(), () => this.turn(next));
  }

  private rest(): void {
    const { session } = this;
    this.enter(session.state.isOver ? "over" : "between");
    if (session.state.isOver) return;
    this.later(REST_MS, () => {
      session.play(["round"]);
      this.orders = this.orders.map(() => []);
      this.excused.clear();
      this.count(COUNT_FROM);
    });
  }
}
