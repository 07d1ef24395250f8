import { RumpusError } from "../../core/errors.js";
import { cellCount, columnOf, DIRECTIONS, type Direction, mapRows, rowOf } from "../../core/grid.js";
import { checkSeed, freshSeed, type Random, randomStream } from "../../core/random.js";
import { Steering } from "../play/steering.js";
import { settleAll } from "./chance.js";
import { Field } from "./field.js";
import type { Style } from "./limits.js";
import { PlayerView } from "./player.js";
import { parseRules, type Rules, type RulesInput } from "./rules.js";
import { NOWHERE, TRAP, WALL } from "./terrain.js";
import { bodyOf } from "./view.js";

export interface SnakeOptions {
  /** `arcade` if left out. */
  readonly rules?: Style | RulesInput;
  readonly seed?: number;
}

/** A game of Snake under the handout's names. */
export class Snake {
  readonly rules: Rules;
  private readonly random: Random;
  private readonly steering: Steering;
  private field: Field;
  private shown: PlayerView | undefined;

  constructor({ rules = "arcade", seed = freshSeed() }: SnakeOptions = {}) {
    this.rules = parseRules(rules);
    this.random = randomStream(checkSeed(seed), "snake");
    this.steering = new Steering(this.rules.style);
    this.field = this.newField();
  }

  /** Built on each read: 0 is empty, -1 a trap, -2 a wall, and the body runs from 1 at the tail to the head. */
  get board(): number[][] {
    const { field, rules } = this;
    const numbers = new Int32Array(cellCount(rules));
    bodyOf(field).forEach((cell, fromHead) => {
      numbers[cell] = field.length - fromHead;
    });
    return mapRows(rules, (cell) => {
      const content = field.contentAt(cell);
      return content === TRAP ? -1 : content === WALL ? -2 : numbers[cell];
    });
  }

  get headRow(): number {
    return rowOf(this.rules, this.field.head);
  }

  get headCol(): number {
    return columnOf(this.rules, this.field.head);
  }

  /** -1 once the board is full, as is `foodCol`. */
  get foodRow(): number {
    return this.field.food === NOWHERE ? -1 : rowOf(this.rules, this.field.food);
  }

  get foodCol(): number {
    return this.field.food === NOWHERE ? -1 : columnOf(this.rules, this.field.food);
  }

  /** The meals eaten in this game. */
  get score(): number {
    return this.field.meals;
  }

  /** Undefined while the game goes on. In `classroom` death starts a new game, so it is never `dead`. */
  get ending(): "dead" | "full" | undefined {
    return this.field.ending;
  }

  /** The present game as a player sees it. Its `copy` is a game to search in. */
  get view(): PlayerView {
    this.shown ??= new PlayerView(this.field);
    return this.shown;
  }

  /** As an arrow key: at once in `classroom`; queued, and ignored if it reverses, in `arcade`. */
  turn(direction: Direction): void {
    if (!DIRECTIONS.includes(direction))
      throw new RumpusError(`turn up, down, left or right, not ${direction}`);
    this.steering.press(direction, this.field);
  }

  /** One step. Does nothing once the game has ended. */
  moveSnake(): void {
    const { field } = this;
    if (field.ending !== undefined) return;
    field.step(this.steering.next(field.heading));
    settleAll(field, this.random);
    if (field.ending === "dead" && this.rules.style === "classroom") this.reset();
  }

  /** Moves the food to a uniformly random free cell. */
  placeFood(): void {
    this.field.clearFood();
    settleAll(this.field, this.random);
  }

  /** Starts a new game, without reseeding. */
  reset(): void {
    this.steering.clear();
    this.shown = undefined;
    this.field = this.newField();
  }

  private newField(): Field {
    const field = new Field(this.rules);
    settleAll(field, this.random);
    return field;
  }
}
