import { writeFileSync } from "node:fs";
import type { Random } from "../../src/core/random.js";
import { NETWORK, predict } from "../../src/versus/players/network.js";

const { HIDDEN, hidden } = NETWORK;

const BATCH = 128;
const DECAY = 0.01;

/** One of several things that may come about, such as a snake's win or a move, with the chance that it should get. */
export interface Alternative {
  readonly features: Float64Array;
  readonly chance: number;
}

/**
 * Keeps the latest lessons, and fits a network to them by AdamW. The odds of a lesson's alternatives are shared
 * out to give their chances; a lone one is held against even odds.
 */
export class Learner {
  readonly weights: Float64Array;
  /** For each alternative, its features and then its chance. */
  private readonly lessons: Float32Array[] = [];
  private added = 0;
  private readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;

  constructor(
    private readonly random: Random,
    private readonly features: number,
    private readonly kept: number,
    weights?: Float64Array,
  ) {
    const size = (features + 2) * HIDDEN + 1;
    this.weights = weights?.slice() ?? new Float64Array(size).map(() => 0.3 * (random.fraction() - 0.5));
    this.gradient = new Float64Array(size);
    this.mean = new Float64Array(size);
    this.square = new Float64Array(size).fill(1);
  }

  add(alternatives: readonly Alternative[]): void {
    const lesson = new Float32Array(alternatives.length * (this.features + 1));
    for (const [index, { features, chance }] of alternatives.entries()) {
      lesson.set(features, index * (this.features + 1));
      lesson[index * (this.features + 1) + this.features] = chance;
    }
    this.lessons[this.added++ % this.kept] = lesson;
  }

  /** Learns from so many lessons, drawn at random. Returns their mean squared error. */
  fit(count: number, rate: number): number {
    const width = this.features + 1;
    const slots = Array.from({ length: 8 }, () => ({
      features: new Float64Array(this.features),
      units: new Float64Array(HIDDEN),
      odds: 0,
    }));
    let loss = 0;
    for (let seen = 1; seen <= count; seen++) {
      const lesson = this.random.pick(this.lessons);
      const alternatives = lesson.length / width;
      let total = alternatives === 1 ? 1 : 0;
      for (let index = 0; index < alternatives; index++) {
        const slot = slots[index];
        for (let at = 0; at < this.features; at++) slot.features[at] = lesson[index * width + at];
        slot.odds = Math.exp(predict(this.weights, slot.features));
        slot.units.set(hidden);
        total += slot.odds;
      }
      for (let index = 0; index < alternatives; index++) {
        const { features, units, odds } = slots[index];
        const error = odds / total - lesson[index * width + this.features];
        loss += error ** 2;
        this.blame(features, units, error);
      }
      if (seen % BATCH === 0) this.step(rate);
    }
    return loss / count;
  }

  private blame(features: Float64Array, units: Float64Array, error: number): void {
    const { gradient, weights } = this;
    const biases = features.length * HIDDEN;
    gradient[biases + 2 * HIDDEN] += error;
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (units[unit] <= 0) continue;
      const share = error * weights[biases + HIDDEN + unit];
      gradient[biases + HIDDEN + unit] += error * units[unit];
      gradient[biases + unit] += share;
      for (let at = 0; at < features.length; at++) gradient[at * HIDDEN + unit] += share * features[at];
    }
  }

  private step(rate: number): void {
    const { weights, gradient, mean, square } = this;
    for (let index = 0; index < weights.length; index++) {
      mean[index] += 0.1 * (gradient[index] - mean[index]);
      square[index] += 0.01 * (gradient[index] ** 2 - square[index]);
      weights[index] -= rate * (mean[index] / (Math.sqrt(square[index]) + 1e-6) + DECAY * weights[index]);
    }
    gradient.fill(0);
  }
}

/** Writes a source file that exports each learner's weights under its name. */
export function writeWeights(path: string, maker: string, learners: Record<string, Learner>): void {
  const lists = Object.entries(learners).map(([name, { weights }]) => {
    const list = Array.from(weights, (weight) => Math.round(1000 * weight)).join();
    return `\nexport const ${name} = parseWeights(\n  "${list}",\n);\n`;
  });
  writeFileSync(
    path,
    `// Made by ${maker}.\nimport { parseWeights } from "./network.js";\n${lists.join("")}`,
  );
}
