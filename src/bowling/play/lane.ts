import { RumpusError } from "../../core/errors.js";
import type { Host } from "../../core/host.js";
import type { Remote } from "../../core/hosted.js";
import { Model } from "../../core/model.js";
import { randomStream } from "../../core/random.js";
import { Session } from "../../core/session.js";
import { FULL_RACK, LANE } from "../lane/alley.js";
import { conditionsOf, nextShot, type Shot, shotOf, type Throw } from "../lane/bowlers.js";
import { type Film, lengthOf, type Showing } from "../lane/film.js";
import { loadPhysics, type Physics } from "../lane/physics.js";
import { describeLastBall, describeRack, describeTurn, sentences } from "../rules/commentary.js";
import {
  type BallMove,
  type Bowler,
  type BowlingSession,
  type BowlingState,
  bowlerUp,
  bowlingGame,
} from "../rules/game.js";
import { PINS } from "../rules/rules.js";
import { Aim } from "./aim.js";
import { callBall, callCount, describeShot } from "./lane-calls.js";
import { guideOf, type LaneView, lastShot, type Style, trailOf } from "./lane-view.js";
import { nextLeave, type Practice, practiceAt, withPinToggled } from "./practice.js";
import { standingOf } from "./standing.js";

export interface LaneOptions {
  /** Those that this front end has. The first is used until a person chooses. */
  readonly styles: readonly Style[];
  /** A ball is not shown on its way: its count comes at once. */
  readonly isStill?: boolean;
  /** How long a computer waits, so that the last count can be read. */
  readonly pauseMs?: number;
  /** In place of the game: practice at these pins, by its first bowler. */
  readonly practice?: readonly number[];
  /** For a game on a server, whose moves reach the session through `mirror`. */
  readonly online?: { readonly remote: Remote; readonly mirror: { onChange?: () => void } };
  /** Called as each ball is counted. */
  onCount?(state: BowlingState): void;
}

/** A ball on screen. It is saved already, so leaving cannot take it back. */
interface Flight {
  readonly shot: Shot;
  readonly bowler: number;
  readonly showing: Showing;
  /** Until it has been counted. */
  readonly count?: () => void;
  readonly callOff: () => void;
}

const COMPUTER_PAUSE_MS = 600;
const CHEER_MS = 900;
/** A device that was away shows only its last few balls rolling. */
const MOST_BEHIND = 2;
const PIN_KEYS = Object.fromEntries(FULL_RACK.map((pin) => [pin % 10, pin]));

/**
 * Bowling on the lane. A ball goes into the session as it leaves the hand, whether here or on a server, and this
 * follows behind with a game of its own, which takes each ball only once its pins have been seen to fall.
 */
export class Lane extends Model<LaneView> {
  private shown!: BowlingState;
  private movesShown = 0;
  private readonly lastShots = new Map<number, Shot>();
  private physics: Physics | undefined;
  private isStill: boolean;
  /** A throw that the physics or the server has yet to answer. */
  private thrown: Throw | undefined;
  private flight: Flight | undefined;
  private last: { shot?: Shot; bowler: number; news: string; cheer: string } | undefined;
  private practice: Practice | undefined;
  private practiceBalls = 0;
  private isComputerPausing = false;
  private readonly aim: Aim = new Aim(this.host, {
    styles: () => this.options.styles,
    phase: () => this.phase,
    bowler: () => this.person,
    rack: () => this.rack,
    bowl: (made) => {
      this.thrown = made;
      this.options.online?.remote.send({ ball: this.shown.ballsThrown, ...made });
    },
  });

  readonly commands = {
    ...this.aim.commands((spec) => this.command(spec)),
    skip: this.command({
      label: "Skip ahead",
      keys: ["space", "enter"],
      when: () => this.flight !== undefined,
      run: () => this.endFlight(),
    }),
    playAgain: this.command({
      label: "Play again",
      keys: ["enter", "n"],
      when: () => this.phase === "over" && !this.options.online,
      run: () => this.begin(Session.start(bowlingGame, this.session.header.setup, this.host.newGame())),
    }),
    nextLeave: this.command({
      label: "Next leave",
      keys: ["n"],
      when: () => this.phase === "aiming" && this.practice !== undefined,
      run: () => this.setUp(nextLeave(this.rack)),
    }),
    togglePin: this.command({
      label: "Set up or take away a pin",
      help: "0 is the 10",
      keys: PIN_KEYS,
      keysCalled: "0-9",
      when: () => this.phase === "aiming" && this.practice !== undefined,
      run: (pin: number) => this.setUp(withPinToggled(this.rack, pin)),
    }),
    replay: this.command({
      label: "Slow replay",
      keys: ["r"],
      when: () => ["aiming", "over"].includes(this.phase) && Boolean(this.last?.shot && this.physics),
      run: () => {
        const { shot, bowler } = this.last as { shot: Shot; bowler: number };
        this.linger(shot, bowler, (this.physics as Physics).film(shot), true);
      },
    }),
    motion: this.command({
      label: "Show balls rolling",
      keys: ["m"],
      isOn: () => !this.isStill,
      run: () => {
        this.isStill = !this.isStill;
        this.endFlight();
      },
    }),
  };

  constructor(
    host: Host,
    public session: BowlingSession,
    private readonly options: LaneOptions,
  ) {
    super(host);
    const { practice, online, isStill = false } = options;
    this.isStill = isStill;
    this.practice = practice && practiceAt(practice);
    this.begin(session);
    if (online) online.mirror.onChange = () => this.changeUnasked(() => {});
    this.once(
      loadPhysics(),
      (physics) => {
        this.physics = physics;
      },
      () => host.fail(new RumpusError("the lane's physics did not load; go online and open the lane again")),
    );
  }

  override interrupt(): void {
    this.change(() => {
      this.aim.swing = undefined;
    });
  }

  protected look(): LaneView {
    const { shown, phase, flight, last, practice } = this;
    const { line, style, part, swing } = this.aim;
    const bowler = flight?.bowler ?? this.up;
    const rack = flight?.shot.rack ?? this.rack;
    const conditions = conditionsOf(shown, bowler);
    const isAiming = phase === "aiming" || phase === "swinging";
    const before = isAiming ? this.lastShots.get(bowler) : undefined;
    const told = phase === "rolling" ? undefined : last;
    return {
      ...standingOf(shown),
      ...{ phase, rack, conditions, bowler, line, style, part, swing, practice },
      prompt: this.prompt,
      news: told?.news ?? "",
      figures: told?.shot ? describeShot(told.shot) : "",
      cheer: phase === "landed" ? last?.cheer : undefined,
      isPlastic: (flight?.shot.release ?? line).plastic === true,
      ballAt: isAiming || this.thrown ? line.position * LANE.boardWidth : undefined,
      guide: isAiming && style !== "flick" ? guideOf(line, conditions) : undefined,
      trail: before?.rack.join() === rack.join() ? trailOf(before.release, conditions) : undefined,
      showing: flight?.showing,
    };
  }

  protected override react(): void {
    const { physics, session, options, thrown } = this;
    if (physics && thrown && !options.online) {
      this.thrown = undefined;
      if (this.practice) this.practise(thrown, physics);
      else session.play(physics.bowl(nextShot(session.state, session.header.seed, thrown)));
    }
    this.catchUp();
    options.online?.remote.withhold?.(this.movesShown < session.moves.length);
    if (!physics || options.online || this.phase !== "waiting" || this.isComputerPausing) return;
    this.isComputerPausing = true;
    this.after(options.pauseMs ?? COMPUTER_PAUSE_MS, () => {
      this.isComputerPausing = false;
      session.play(physics.bowl(nextShot(session.state, session.header.seed)));
    });
  }

  private get phase(): LaneView["phase"] {
    const { flight, shown } = this;
    if (flight) return flight.count ? "rolling" : "landed";
    if (bowlingGame.result(shown)) return "over";
    if (!this.isOursUp || this.thrown || this.movesShown < this.session.moves.length) return "waiting";
    return this.aim.swing ? "swinging" : "aiming";
  }

  private get up(): number {
    return bowlerUp(this.shown);
  }

  /** Whether the bowler who is up bowls from this device. */
  private get isOursUp(): boolean {
    const { online } = this.options;
    return online ? online.remote.seat === this.up : !this.person.level;
  }

  private get person(): Bowler {
    return this.shown.setup.bowlers[this.up];
  }

  private get rack(): readonly number[] {
    return this.practice?.rack ?? this.shown.rack;
  }

  private get prompt(): string {
    const { practice, shown } = this;
    if (this.thrown && !this.physics) return "Loading the lane…";
    if (practice) return `Practice at ${describeRack(practice.rack)}: ${practice.made} of ${practice.tries}`;
    return bowlingGame.result(shown)?.summary ?? describeTurn(shown);
  }

  private begin(session: BowlingSession): void {
    this.session = session;
    this.shown = bowlingGame.start(session.header.setup);
    for (const move of session.moves) bowlingGame.apply(this.shown, move);
    this.movesShown = session.moves.length;
    this.last = undefined;
    this.noteLastBall();
  }

  private setUp(rack: readonly number[]): void {
    this.practice = practiceAt(rack);
    this.host.announce(this.prompt);
  }

  private practise(made: Throw, physics: Physics): void {
    const { rack, tries, made: cleared } = this.practice as Practice;
    const random = randomStream(this.session.header.seed, "practice", this.practiceBalls++);
    const shot = shotOf(made, rack, conditionsOf(this.shown, 0), random);
    const move = physics.bowl(shot);
    const left = rack.filter((pin) => !move.felled?.includes(pin));
    this.fly(shot, () => {
      const isMade = left.length === 0;
      this.practice = { rack, tries: tries + 1, made: cleared + Number(isMade) };
      const news = isMade ? "All down" : `Left ${describeRack(left)}`;
      this.last = { shot, bowler: 0, news, cheer: isMade ? "Made it!" : callCount(move) };
      this.lastShots.set(0, shot);
      this.host.announce(sentences(news, this.prompt));
    });
  }

  /** Shows the session's moves that have not been shown, one ball at a time. */
  private catchUp(): void {
    const { moves } = this.session;
    while (!this.flight?.count && this.movesShown < moves.length) {
      const { thrown: release } = moves[this.movesShown] as BallMove;
      const isShown = release && !this.isStill && moves.length - this.movesShown <= MOST_BEHIND;
      if (isShown && (this.flight || !this.physics)) return;
      if (isShown) {
        const shot = { release, rack: this.rack, conditions: conditionsOf(this.shown, this.up) };
        this.fly(shot, () => this.takeMove());
      } else {
        this.endFlight();
        this.takeMove();
      }
    }
  }

  private takeMove(): void {
    const { shown, host } = this;
    const move = this.session.moves[this.movesShown++];
    const wasUp = this.up;
    bowlingGame.apply(shown, move);
    if ("pins" in move || this.up !== wasUp) [this.aim.swing, this.thrown] = [undefined, undefined];
    this.noteLastBall();
    if ("away" in move)
      this.last = {
        bowler: move.bowler,
        news: `${shown.setup.bowlers[move.bowler].name} has left`,
        cheer: "",
      };
    const isOver = bowlingGame.result(shown) !== undefined;
    host.announce(
      sentences(this.last?.news ?? "", this.prompt + (isOver ? "" : `, at ${describeRack(shown.rack)}`)),
    );
    if (isOver) host.sound("win");
    else if (this.isStill && "pins" in move) host.sound(move.pins > 0 ? "pins" : "splash");
    if ("pins" in move) this.options.onCount?.(shown);
  }

  private noteLastBall(): void {
    const { shown } = this;
    if (!shown.last) return;
    const { bowler, move } = shown.last;
    const shot = lastShot(shown);
    this.last = { shot, bowler, news: describeLastBall(shown), cheer: callBall(shown.cards[bowler], move) };
    if (shot && shot.rack.length === PINS) this.lastShots.set(bowler, shot);
  }

  private fly(shot: Shot, count: () => void): void {
    if (this.isStill) return void count();
    const { up: bowler, isOursUp } = this;
    const film = (this.physics as Physics).film(shot);
    const showing = { film, since: this.host.now(), isSlow: false };
    const callOff = this.after(lengthOf(showing), () => {
      count();
      this.linger(shot, bowler, film, isOursUp && film.felled.length === PINS);
    });
    this.aim.swing = undefined;
    this.flight = { shot, bowler, showing, count, callOff };
  }

  /** Stays on the pins as they lie, or shows them fall again slowly. */
  private linger(shot: Shot, bowler: number, film: Film, isSlow: boolean): void {
    const length = lengthOf({ film, isSlow });
    const showing = { film, since: this.host.now() - (isSlow ? 0 : length), isSlow };
    this.flight = {
      shot,
      bowler,
      showing,
      callOff: this.after(isSlow ? length : CHEER_MS, () => this.endFlight()),
    };
  }

  private endFlight(): void {
    const { flight } = this;
    this.flight = undefined;
    flight?.callOff();
    flight?.count?.();
  }
}
