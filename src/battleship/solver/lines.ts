import { type Crosser, LineTables } from "./line-tables.js";
import { type Problem, shipCount, swapCount, type Weights } from "./problem.js";
import { addSlopes, exponentiateSum, multiply } from "./table-arithmetic.js";

const MOST_SHIPS = 5;

export function suitsLines(problem: Problem): boolean {
  const { rules, groups } = problem;
  return rules.touching && shipCount(problem) <= MOST_SHIPS && groups.every(({ hull }) => hull.straight);
}

/** About how many steps `countByLines` takes. */
export function linesWork(problem: Problem): number {
  const berths = problem.groups.reduce((total, group) => total + group.count * group.berths.length, 0);
  return 2 * berths * (berths + 200) * 2 ** (shipCount(problem) - 2);
}

/**
 * Counting by lines, for up to five straight ships that may touch. In any layout at most two ships lie in
 * the less common direction. Only those, the crossers, are tried one by one: the rest lie along parallel
 * lines that cannot affect one another, so their ways are the product of the lines' tables.
 */
export function countByLines(problem: Problem, weights: Weights): number {
  const ships = shipCount(problem);
  const own = new Float64Array(weights.length);
  // Layouts with as many ships down as across are counted by rows only.
  const layouts =
    new Pass(problem, false, own).count(ships >> 1) + new Pass(problem, true, own).count((ships - 1) >> 1);
  const swaps = swapCount(problem);
  for (let at = 0; at < own.length; at++) weights[at] += own[at] / swaps;
  return layouts / swaps;
}

/** The layouts whose ships lie mostly along rows, or mostly along columns. */
class Pass {
  private readonly tables: LineTables;
  /** Small tables over just the ships that lie along the lines. */
  private readonly scratch: Float64Array;
  /** For each set of those ships, its index in the tape's tables. */
  private sets = new Int32Array(0);
  /** The logarithms to add, and the tables of the lines with hits, for the crossers being tried. */
  private readonly terms: Int32Array;
  private readonly factors: Int32Array;

  constructor(
    private readonly problem: Problem,
    byColumns: boolean,
    private readonly weights: Weights,
  ) {
    this.tables = new LineTables(problem, byColumns, weights);
    const { hitLines, hasHit, tape } = this.tables;
    this.scratch = new Float64Array((2 * hitLines.length + 4) * tape.size);
    this.terms = new Int32Array(2 + hasHit.length);
    this.factors = new Int32Array(hitLines.length);
  }

  count(mostCrossers: number): number {
    const { crossers, tape } = this.tables;
    const { groups } = this.problem;
    const absent = [this.tables.absent];
    let layouts = this.countPairs(absent, absent, 0, 1);
    // The first ships of a group stand for any of them.
    for (let group = 0, ship = 0; group < groups.length && mostCrossers > 0; ship += groups[group++].count) {
      const { count } = groups[group];
      layouts += this.countPairs(absent, crossers[group], 1 << ship, count);
      if (mostCrossers < 2) continue;
      if (count > 1)
        layouts += this.countPairs(crossers[group], crossers[group], 3 << ship, count * (count - 1));
      for (
        let other = group + 1, second = ship + count;
        other < groups.length;
        second += groups[other++].count
      ) {
        const ways = count * groups[other].count;
        layouts += this.countPairs(crossers[group], crossers[other], (1 << ship) | (1 << second), ways);
      }
    }
    tape.rewind();
    return layouts;
  }

  /** `crossing` is the set of ships that the two lists are for, and `ways` the number of sets like it. */
  private countPairs(firsts: Crosser[], seconds: Crosser[], crossing: number, ways: number): number {
    const sets: number[] = [];
    for (let set = 0; set < this.tables.tape.size; set++) if ((set & crossing) === 0) sets.push(set);
    this.sets = Int32Array.from(sets);
    let layouts = 0;
    firsts.forEach((first, index) => {
      layouts += this.countWith(first, seconds, firsts === seconds && crossing !== 0 ? index + 1 : 0, ways);
    });
    return layouts;
  }

  private countWith(first: Crosser, seconds: Crosser[], from: number, ways: number): number {
    const { tables, terms, factors, weights } = this;
    const { hitLines, hasHit, length } = tables;
    terms[0] = first.share;
    let layouts = 0;
    for (let index = from; index < seconds.length; index++) {
      const second = seconds[index];
      const sharedFrom = Math.max(first.first, second.first);
      const sharedTo = Math.min(first.last, second.last);
      if (first.spot === second.spot && sharedFrom <= sharedTo) continue;
      for (let nth = 0; nth < hitLines.length; nth++) {
        const line = hitLines[nth];
        const one = line >= first.first && line <= first.last ? first.spot : length;
        const other = line >= second.first && line <= second.last ? second.spot : length;
        factors[nth] = tables.crossing(line, Math.min(one, other), Math.max(one, other));
      }
      terms[1] = second.share;
      let termCount = 2;
      for (let line = sharedFrom; line <= sharedTo; line++) {
        if (hasHit[line]) continue;
        terms[termCount++] = tables.crossing(
          line,
          Math.min(first.spot, second.spot),
          Math.max(first.spot, second.spot),
        );
      }
      const beside = this.countLiners(termCount, ways);
      if (second.weightAt >= 0) weights[second.weightAt] += beside;
      layouts += beside;
    }
    if (first.weightAt >= 0) weights[first.weightAt] += layouts;
    return layouts;
  }

  /** The ways of the ships along the lines: exp(sum of `terms`) × `factors`. Adds its slopes to the tape. */
  private countLiners(termCount: number, ways: number): number {
    const { scratch, sets, terms, factors } = this;
    const { value, slope } = this.tables.tape;
    const size = sets.length;
    const all = size - 1;
    let shipsNeeded = 0;
    for (let nth = 0; nth < factors.length; nth++) if (value[factors[nth]] === 0) shipsNeeded++;
    if (1 << shipsNeeded > size) return 0;

    // `scratch` holds three spare tables, then a running product, a factor, the next product, and so on.
    let product = 3 * size;
    exponentiateSum(value, terms, termCount, sets, scratch, product);
    for (let nth = 0; nth < factors.length; nth++, product += 2 * size) {
      for (let set = 0; set < size; set++) scratch[product + size + set] = value[factors[nth] + sets[set]];
      multiply(scratch, size, product + 2 * size, product, product + size);
    }
    const layouts = ways * scratch[product + all];
    if (layouts === 0) return 0;

    addSlopes(slope, terms, termCount, sets, scratch, product, ways);
    // A factor's slope is the product of all the others: those before it, times those `after`.
    for (let nth = factors.length - 1, after = -1; nth >= 0; nth--) {
      product -= 2 * size;
      if (after >= 0) multiply(scratch, size, 0, product, after);
      const others = after < 0 ? product : 0;
      for (let set = 0; set < size; set++)
        slope[factors[nth] + sets[set]] += ways * scratch[others + (all ^ set)];
      if (nth === 0) break;
      const spare = after === size ? 2 * size : size;
      if (after >= 0) multiply(scratch, size, spare, product + size, after);
      after = after < 0 ? product + size : spare;
    }
    return layouts;
  }
}
