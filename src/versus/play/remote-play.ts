import type { Direction } from "../../core/grid.js";
import type { Host } from "../../core/host.js";
import type { Remote } from "../../core/hosted.js";
import { STEERING_KEYS } from "../../core/keys.js";
import { mirrorOf } from "../../core/mirror.js";
import { Model } from "../../core/model.js";
import { isTurnFrom, MOST_QUEUED } from "../../core/steering.js";
import { listOf } from "../../core/text.js";
import { type VersusSession, versusGame } from "../rules/game.js";
import type { Match } from "../rules/match.js";
import { advance, type Position } from "../rules/position.js";
import { MOST_LEAD, type Order, obey, ordersAfter, type Pace } from "./pace.js";
import { tellTurn } from "./telling.js";
import { matchView, type Playable, type VersusView } from "./view.js";

/** A round trip of under this share of a turn makes too few orders late to allow for. */
const FORGIVEN = 0.15;

/**
 * A match on a server. The person's own snake is drawn as many turns ahead as an order takes to get there and
 * be seen, so it turns at once and where they saw it turn. The others are drawn where the server has them.
 */
export class RemotePlay extends Model<VersusView> implements Playable {
  private readonly session: VersusSession;
  private pace: Pace = { state: "ready", countdown: 0, turnMs: 0, awaited: [], obeyed: [] };
  private orders: Order[] = [];
  private lead = 0;
  private latest: { readonly told: Position; readonly shown: Position; readonly before?: Position };
  private lastStep: VersusView["lastStep"];

  readonly commands = {
    steer: this.command({
      label: "Steer",
      keys: STEERING_KEYS,
      keysCalled: "Arrows",
      when: () => this.isIn && !this.match.isRoundOver,
      run: (direction: Direction) => this.steer(direction),
    }),
  };

  constructor(
    host: Host,
    private readonly remote: Remote,
  ) {
    super(host);
    let isMade = false;
    const listen: Remote["listen"] = (follow) =>
      remote.listen((news) => {
        follow(news);
        this.pace = news.pace as Pace;
        if (isMade) this.changeUnasked(() => this.hear());
      });
    this.session = mirrorOf(versusGame, { ...remote, listen }).session;
    this.latest = { told: this.match.position, shown: this.match.position };
    isMade = true;
    remote.steer(null);
  }

  get match(): Match {
    return this.session.state;
  }

  protected look(): VersusView {
    const { match, lastStep, orders } = this;
    const { state, countdown, awaited } = this.pace;
    const { shown: position, before } = this.latest;
    const { seat = -1 } = this.remote;
    const due = orders.filter(({ turn }) => turn >= position.turn || this.lead === 0);
    const steered = seat < 0 ? [] : [{ seat, aim: obey(position, seat, due).direction }];
    const names = awaited.map((other) => match.setup.seats[other].name);
    const waiting =
      state === "ready" && !awaited.includes(seat)
        ? `Waiting for ${listOf(names, "and")} to steer`
        : undefined;
    return { ...matchView(match), position, before, state, countdown, lastStep, steered, waiting };
  }

  private get isIn(): boolean {
    return this.match.alive.includes(this.remote.seat ?? -1);
  }

  private steer(direction: Direction): void {
    const { seat = -1 } = this.remote;
    const { shown } = this.latest;
    const last = this.orders.at(-1);
    const heading = last?.direction ?? shown.snakes[seat].heading;
    const turn = shown.turn === 0 ? 0 : Math.max(shown.turn, (last?.turn ?? -1) + 1);
    const isTurn = turn === 0 || (isTurnFrom(heading, direction) && turn < shown.turn + MOST_QUEUED);
    // Any key says that the person is ready.
    if (!isTurn && !this.pace.awaited.includes(seat)) return;
    const number = Math.max(this.pace.obeyed[seat], last?.number ?? 0) + 1;
    const order = { number, round: this.match.round, turn, direction: isTurn ? direction : heading };
    this.orders.push(order);
    this.remote.steer(order);
  }

  private hear(): void {
    const { match, pace, remote, latest, host } = this;
    const { seat = -1 } = remote;
    const told = match.position;
    const hasMoved = told.turn > latest.told.turn;
    const isDropped = pace.state === "ready" && pace.awaited.includes(seat) && this.lastStep !== undefined;
    this.orders = isDropped
      ? []
      : ordersAfter(this.orders, pace.obeyed[seat]).filter(({ round }) => round === match.round);
    if (pace.state === "counting") host.sound("tap");
    // These measure the round trip.
    if (pace.state === "counting" || told.turn % 16 === 1) remote.steer(null);
    if (hasMoved) tellTurn(host, match, latest.told, [seat]);
    const wanted = Math.min(MOST_LEAD, Math.ceil(remote.roundTripMs() / pace.turnMs - FORGIVEN));
    // It never falls while the snake moves, which would stop it for a turn.
    if (pace.state !== "running" || !this.isIn) this.lead = 0;
    else if (hasMoved && this.lead < wanted) this.lead++;
    this.latest = { told, shown: this.foresee(told, seat), before: hasMoved ? latest.shown : latest.before };
    if (pace.state !== "running") this.lastStep = undefined;
    else if (hasMoved) this.lastStep = { time: host.now(), lasts: pace.turnMs };
  }

  /** Only the server puts a snake out, so one that is about to be waits where it is. */
  private foresee(told: Position, seat: number): Position {
    if (this.lead === 0) return told;
    const gone = { cause: "wall", turn: 0 } as const;
    let alone: Position = {
      ...told,
      snakes: told.snakes.map((snake, other) => (other === seat ? snake : { ...snake, out: gone })),
    };
    let { orders } = this;
    for (let ahead = 0; ahead < this.lead; ahead++) {
      const { direction, order } = obey(alone, seat, orders);
      const next = advance(
        alone,
        told.snakes.map(() => direction),
      );
      if (next.snakes[seat].out) break;
      [alone, orders] = [next, ordersAfter(orders, order?.number ?? 0)];
    }
    return { ...alone, snakes: told.snakes.with(seat, alone.snakes[seat]) };
  }
}
