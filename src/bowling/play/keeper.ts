import { RumpusError } from "../../core/errors.js";
import { clamp, type Direction, STEPS } from "../../core/grid.js";
import type { Host } from "../../core/host.js";
import { ARROWS } from "../../core/keys.js";
import { localDate } from "../../core/local-time.js";
import { Model } from "../../core/model.js";
import type { SavedGame } from "../../core/record.js";
import { Session } from "../../core/session.js";
import { type HistorySources, historyOf } from "../history/history.js";
import { loadSources } from "../history/store.js";
import { describeLastBall, describeStanding, sentences } from "../rules/commentary.js";
import { type BowlingMove, type BowlingSession, bowlerUp, bowlingGame, MAX_KEPT } from "../rules/game.js";
import { parseBowler } from "../rules/names.js";
import { ballsTyped } from "../rules/notation.js";
import { FRAMES, type Rules } from "../rules/rules.js";
import type { Ball, Scorecard } from "../rules/score.js";
import { sheetOf } from "../rules/sheet.js";
import { type KeypadKey, keypadOf, type RackView, rackOf } from "./keypad.js";
import { bowlerOf } from "./new-game.js";
import { type Chances, Night, nextSetup, type SeriesLine, verdictOf } from "./night.js";
import type { BowlerValues } from "./settings.js";
import type { Standing } from "./standing.js";

type FramePlace = NonNullable<Standing["focus"]>;

/** Once the game is over there is a `focus` only while a frame is being corrected. */
export interface KeeperView extends Standing {
  readonly rules: Rules;
  readonly gameNumber: number;
  readonly isCorrecting: boolean;
  /** Such as "Red, frame 3, ball 2", or the result. */
  readonly prompt: string;
  readonly lastBall: string;
  readonly keypad: readonly KeypadKey[];
  /** While balls are entered as the pins left standing. */
  readonly rack?: RackView;
  readonly series: readonly SeriesLine[];
  readonly chances?: Chances;
}

/** A frame being typed again. Its card holds the game up to that frame, and the balls typed so far. */
interface Draft extends FramePlace {
  readonly card: Scorecard;
}

const DIGITS = Object.fromEntries([..."0123456789"].map((digit) => [digit, digit]));

/** Keeps score at a real alley, game after game. */
export class Keeper extends Model<KeeperView> {
  private draft?: Draft;
  /** A bowler who was called out of turn. */
  private called?: number;
  /** The start of a mark: S before a split's count, or five-pin's 1 before its second digit. */
  private prefix = "";
  private readonly tapped = new Set<number>();
  private tapsPins = this.host.recall("bowling.taps-pins", Boolean, false);
  private sources: HistorySources = { saved: [], documents: [], dateOf: localDate, warn() {} };
  /** Tonight's, which count in the series whether or not they could be stored. */
  private readonly finished: SavedGame[] = [];
  private night: Night;

  readonly commands = {
    tapPin: this.command({
      label: "A pin that stands",
      help: "0 is the 10 pin",
      keys: Object.fromEntries([..."1234567890"].map((digit, index) => [digit, index + 1])),
      keysCalled: "0-9",
      when: () => this.showsRack,
      run: (pin: number) =>
        this.card.pinsStanding?.includes(pin) && (this.tapped.delete(pin) || this.tapped.add(pin)),
    }),
    enterPins: this.command({
      label: "Enter the ball",
      keys: ["enter", "space"],
      when: () => this.showsRack,
      run: () => this.enter(this.card.ballLeaving([...this.tapped])),
    }),
    count: this.command({
      label: "Count",
      keys: DIGITS,
      keysCalled: "0-9",
      when: () => this.takesBall,
      run: (digit: string) => {
        if (this.rules.pins === 5 && this.prefix + digit === "1") this.prefix = digit;
        else this.type(digit);
      },
    }),
    mark: this.command({
      label: "Mark",
      help: "a strike, a spare, a miss, a foul, a gutter ball",
      keys: { x: "X", "/": "/", "-": "-", f: "F", g: "G" },
      keysCalled: "X / - F G",
      when: () => this.takesBall,
      run: (mark: string) => this.type(mark),
    }),
    letter: this.command({
      label: "First ball",
      help: "head pin, split, chop-off, aces, left or right corner",
      keys: { h: "H", s: "S", c: "C", a: "A", l: "L", r: "R" },
      keysCalled: "H S C A L R",
      when: () => this.takesBall && this.rules.pins === 5 && this.card.stage.fresh,
      run: (mark: string) => this.type(mark),
    }),
    split: this.command({
      label: "Split",
      help: "press it before the count",
      keys: ["s"],
      when: () => this.takesBall && !this.showsRack && this.rules.pins === 10 && this.card.stage.fresh,
      isOn: () => this.prefix === "S",
      run: () => (this.prefix = this.prefix ? "" : "S"),
    }),
    nextGame: this.command({
      label: "Next game",
      keys: ["enter", "n"],
      when: () => this.session.result !== undefined && !this.draft && !this.shared,
      run: () => this.startNext(),
    }),
    cancel: this.command({
      label: "Stop correcting",
      keys: ["escape"],
      when: () => this.draft !== undefined,
      run: () => this.reset(),
    }),
    accept: this.command({
      label: "Keep half a frame",
      keys: ["enter", "."],
      when: () =>
        this.typed.length > 0 &&
        this.draft?.frame === this.session.state.cards[this.bowler].frames().length - 1,
      run: () => this.commit(),
    }),
    undo: this.command({
      label: "Undo",
      keys: ["u", "backspace"],
      when: () => this.session.moves.length > 0 || this.tapped.size > 0,
      run: () => this.undo(),
    }),
    move: this.command({
      label: "Correct",
      help: "choose any earlier frame, then type its balls again",
      keys: ARROWS,
      keysCalled: "Arrows",
      when: () => this.session.moves.length > 0,
      run: (direction: Direction) => this.move(direction),
    }),
    correct: this.command({ label: "Correct a frame", run: (place: FramePlace) => this.select(place) }),
    tapsPins: this.command({
      label: "Pins",
      help: "give the pins left standing in place of a count, or go back to counts",
      keys: ["p"],
      isOn: () => this.tapsPins,
      run: () => {
        this.tapsPins = !this.tapsPins;
        this.host.remember("bowling.taps-pins", this.tapsPins);
        this.clearEntry();
      },
    }),
    call: this.command({ label: "Bowl now", run: (bowler: number) => this.call(bowler) }),
    callNext: this.command({
      label: "Another bowler",
      help: "for a ball bowled out of turn",
      keys: ["tab", "n"],
      when: () => !this.draft && this.bowling.length > 1,
      run: () => this.call(this.bowling.find((bowler) => bowler > this.bowler) ?? this.bowling[0]),
    }),
    join: this.command({
      label: "Add a bowler",
      when: () => this.session.state.cards.length < MAX_KEPT,
      run: (values: BowlerValues) => {
        const name = parseBowler(values.name);
        if (name === "") throw new RumpusError("give the bowler's name");
        this.play({ joins: { ...bowlerOf(values), name } });
      },
    }),
    toggleAway: this.command({
      label: "Leave or come back",
      run: (bowler: number) => this.play({ bowler, away: !this.session.state.away.has(bowler) }),
    }),
    total: this.command({
      label: "Total alone",
      run: (entry: { bowler: number; total: number }) => this.play(entry),
    }),
  };

  constructor(
    host: Host,
    public session: BowlingSession,
    /** For a sheet that others mark too. Its room then starts the next game. */
    private readonly shared?: { onChange?: () => void },
  ) {
    super(host);
    if (shared) shared.onChange = () => this.changeUnasked(() => this.reset());
    this.night = new Night([], session.header);
    const take = (sources: HistorySources): void => {
      this.sources = sources;
      this.recallNight();
    };
    // The score can be kept without a history, and the store has said why there is none.
    this.once(
      loadSources(host.store, () => {}),
      take,
      () => {},
    );
  }

  protected look(): KeeperView {
    const { draft, card, bowler, night } = this;
    const { state, result } = this.session;
    const series = night.series(state);
    const { frame } = card.stage;
    return {
      rules: this.rules,
      gameNumber: night.gameNumber,
      rows: state.setup.bowlers.map(({ name }, seat) => ({
        name,
        sheet: sheetOf(seat === bowler && this.typed.length > 0 ? card : state.cards[seat]),
        isAway: state.away.has(seat),
        handicap: series[seat]?.handicap,
      })),
      focus: this.takesBall ? { bowler, frame } : undefined,
      isCorrecting: draft !== undefined,
      prompt: this.prompt,
      lastBall: this.prefix === "1" ? "1…" : describeLastBall(state),
      keypad: keypadOf(card, this.prefix === "S"),
      rack: this.showsRack ? rackOf(card, this.tapped) : undefined,
      series,
      chances: result ? undefined : night.odds(state),
    };
  }

  private get prompt(): string {
    const { state, result } = this.session;
    const { frame, ball } = this.card.stage;
    const turn = `${state.setup.bowlers[this.bowler].name}, frame ${frame + 1}, ball ${ball + 1}`;
    if (this.draft) return `Correcting ${turn}`;
    return result ? (verdictOf(this.night.series(state)) ?? result.summary) : turn;
  }

  private get rules(): Rules {
    return this.session.header.setup.rules;
  }

  private get bowler(): number {
    return this.draft?.bowler ?? this.called ?? bowlerUp(this.session.state);
  }

  /** The one that the next ball goes on. */
  private get card(): Scorecard {
    return this.draft?.card ?? this.session.state.cards[this.bowler];
  }

  private get typed(): Ball[] {
    return this.draft?.card.frames()[this.draft.frame] ?? [];
  }

  private get bowling(): number[] {
    const { cards, away } = this.session.state;
    return [...cards.keys()].filter((bowler) => !cards[bowler].complete && !away.has(bowler));
  }

  private get takesBall(): boolean {
    return !this.card.complete;
  }

  private get showsRack(): boolean {
    return this.tapsPins && this.takesBall && this.card.pinsStanding !== undefined;
  }

  private type(mark: string): void {
    const text = this.prefix + mark;
    this.prefix = "";
    const [ball] = ballsTyped(this.card, text);
    this.enter(ball);
  }

  private enter(ball: Ball): void {
    const { draft, bowler } = this;
    const { state } = this.session;
    this.host.sound("tap");
    if (!draft) return void this.play(bowler === bowlerUp(state) ? ball : { ...ball, bowler });
    draft.card.add(ball);
    this.clearEntry();
    // A frame that is still being bowled is corrected once it has as many balls as it had.
    const { stage } = state.cards[bowler];
    if (
      draft.card.stage.frame > draft.frame ||
      (stage.frame === draft.frame && this.typed.length >= stage.ball)
    )
      this.commit();
  }

  private commit(): void {
    const { bowler, frame } = this.draft as Draft;
    this.play({ bowler, frame, balls: this.typed });
  }

  private play(move: BowlingMove): void {
    const { session } = this;
    session.play(move);
    this.reset();
    const news =
      describeLastBall(session.state) ||
      describeStanding(session.state, "joins" in move ? session.state.cards.length - 1 : (move.bowler ?? 0));
    this.host.announce(sentences(news, this.prompt));
  }

  private undo(): void {
    if (this.tapped.size > 0 || this.prefix) this.clearEntry();
    else if (this.draft && this.typed.length > 0) this.select(this.draft);
    else if (this.draft) this.reset();
    else {
      const move = this.session.moves.at(-1) as BowlingMove;
      this.session.undo();
      this.reset();
      // The ball that is taken back is typed again for the same bowler.
      if ("pins" in move) this.called = move.bowler;
    }
  }

  private call(bowler: number): void {
    const { cards, setup } = this.session.state;
    if (!cards[bowler]) return;
    if (cards[bowler].complete) throw new RumpusError(`${setup.bowlers[bowler].name} has finished this game`);
    if (this.session.state.away.has(bowler)) this.play({ bowler, away: false });
    this.reset();
    this.called = bowler;
  }

  private select({ bowler, frame }: FramePlace): void {
    const card = this.session.state.cards[bowler];
    if (!(frame >= 0 && frame < card?.frames().length)) return;
    this.clearEntry();
    this.draft = { bowler, frame, card: card.before(frame) };
  }

  private move(direction: Direction): void {
    const { cards } = this.session.state;
    const [down, right] = STEPS[direction];
    // Past a bowler who has nothing to correct, to the next who has.
    const begun = [...cards.keys()].filter((bowler) => cards[bowler].balls.length > 0);
    const beyond =
      down > 0 ? begun.find((other) => other > this.bowler) : begun.findLast((other) => other < this.bowler);
    const own = begun.includes(this.bowler) ? this.bowler : undefined;
    const bowler = (down === 0 ? own : beyond) ?? own ?? beyond ?? begun[0];
    if (bowler === undefined) return;
    const frames = cards[bowler].frames().length;
    const frame = clamp((this.draft?.frame ?? frames) + right, 0, FRAMES);
    if (right > 0 && frame >= frames) this.reset();
    else this.select({ bowler, frame: Math.min(frame, frames - 1) });
  }

  private startNext(): void {
    const { header, result, state } = this.session;
    this.finished.push({ id: "", header, result });
    this.session = Session.start(bowlingGame, nextSetup(state), this.host.newGame());
    this.reset();
    this.recallNight();
  }

  private recallNight(): void {
    const { games } = historyOf({ ...this.sources, saved: [...this.sources.saved, ...this.finished] });
    this.night = new Night(games, this.session.header);
  }

  private clearEntry(): void {
    this.prefix = "";
    this.tapped.clear();
  }

  private reset(): void {
    this.clearEntry();
    this.draft = undefined;
    this.called = undefined;
  }
}
