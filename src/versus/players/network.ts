const HIDDEN = 24;

/** The hidden units of the last `predict`, before they were cut off at 0. */
const hidden = new Float64Array(HIDDEN);

export const NETWORK = { HIDDEN, hidden };

/**
 * Log-odds, from one layer of rectified units. `weights` has a row for each feature, with its weight in every
 * unit; then a row of the units' biases, a row of their weights in the result, and the result's bias.
 */
export function predict(weights: Float64Array, features: Float64Array): number {
  const count = features.length;
  // Six units at a time, so that their sums stay in registers.
  for (let unit = 0; unit < HIDDEN; unit += 6) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    let e = 0;
    let f = 0;
    for (let feature = 0, at = unit; feature < count; feature++, at += HIDDEN) {
      const value = features[feature];
      a += value * weights[at];
      b += value * weights[at + 1];
      c += value * weights[at + 2];
      d += value * weights[at + 3];
      e += value * weights[at + 4];
      f += value * weights[at + 5];
    }
    hidden[unit] = a;
    hidden[unit + 1] = b;
    hidden[unit + 2] = c;
    hidden[unit + 3] = d;
    hidden[unit + 4] = e;
    hidden[unit + 5] = f;
  }
  const biases = count * HIDDEN;
  let sum = weights[biases + 2 * HIDDEN];
  for (let unit = 0; unit < HIDDEN; unit++) {
    const level = hidden[unit] + weights[biases + unit];
    hidden[unit] = level;
    sum += 0.5 * (level + Math.abs(level)) * weights[biases + HIDDEN + unit];
  }
  return sum;
}

/** Weights as training writes them: in thousandths, between commas. */
export function parseWeights(list: string): Float64Array {
  return Float64Array.from(list.split(","), (part) => Number(part) / 1000);
}
