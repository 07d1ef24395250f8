import { withRoom } from "./growing.js";
import type { Problem, Weights } from "./problem.js";
import { planSweep, type SweepPlan } from "./sweep-plan.js";
import { firstOpen, Level, NONE } from "./sweep-states.js";

/** The steps that an edge costs, and each stock carried along it, and each entry kept. */
const EDGE_WORK = 200;
const STOCK_WORK = 4;
const ENTRY_WORK = 25;
/** An edge is the state it leaves, its move, and the edge before it into the same state. */
const EDGE = 3;

/**
 * Counting by sweep, for any shapes and many ships; it does best where they may not touch. It goes cell by
 * cell. A state is the set of cells ahead that ships already placed have closed, and it carries, for each
 * stock of ships still to place, the ways to get there. The first open cell of a state either stays empty
 * or begins a ship. A backward pass then finds the ways to finish from each state, and a berth's layouts
 * are the ways to reach it times the ways to finish after it. Returns nothing if it runs out of `work`.
 */
export function countBySweep(problem: Problem, weights: Weights, work: number): number | undefined {
  const plan = planSweep(problem);
  return plan && new Sweep(plan).count(weights, work);
}

class Sweep {
  private readonly levels: (Level | undefined)[] = [];
  private edges = new Int32Array(1024 * EDGE);
  private edgesEnd = 0;
  /** For each state reached, in order: the newest edge into it, and where its entries begin. */
  private newestEdge = new Int32Array(1024);
  private firstEntry = new Int32Array(1024);
  private stateCount = 0;
  /** An entry is a stock and the ways to reach its state with that stock. Most stocks have none; the rest ascend. */
  private stockOf = new Uint16Array(4096);
  private waysTo = new Float64Array(4096);
  /** By stock, for the state in hand, with a spare for moves that a stock has no ship for. All zero between states. */
  private readonly sums: Float64Array;
  private readonly closed: Int32Array;
  private spent = 0;

  constructor(private readonly plan: SweepPlan) {
    this.sums = new Float64Array(plan.stocks + 1);
    this.closed = plan.closed.slice();
  }

  count(weights: Weights, work: number): number | undefined {
    const { plan, levels } = this;
    const { spots, words } = plan;
    // State 0 is the empty board, with the whole fleet in stock.
    this.stockOf[0] = plan.stocks - 1;
    this.waysTo[0] = 1;
    this.firstEntry[++this.stateCount] = 1;
    const start = firstOpen(plan.closed, 0);
    this.expand(start, plan.closed, start >> 5, plan.holds[plan.stocks - 1]);
    let reached = 0;
    for (let spot = 0; spot <= spots; spot++) {
      const level = levels[spot];
      levels[spot] = undefined;
      reached = 0;
      if (!level) continue;
      for (let at = 0; at < level.size * (words + 1); at += words + 1) {
        reached = this.gather(spot, level.states[at + words]);
        if (reached !== 0 && spot < spots) this.expand(spot, level.states, at, reached);
        // Work grows steadily once the front is full, so a sweep that is far behind early will not finish.
        if (this.spent > work * Math.min(1, 0.25 + (1.5 * spot) / spots)) return undefined;
      }
    }
    // Past the last spot there is one state, and only the empty stock gets there.
    if (reached === 0) return 0;
    const waysFrom = new Float64Array(this.firstEntry[this.stateCount]);
    waysFrom[waysFrom.length - 1] = 1;
    const layoutsOfMove = new Float64Array(plan.weightOfMove.length);
    for (let state = this.stateCount - 1; state > 0; state--) this.passBack(state, waysFrom, layoutsOfMove);
    plan.weightOfMove.forEach((weightAt, move) => {
      if (weightAt >= 0) weights[weightAt] += layoutsOfMove[move];
    });
    return waysFrom[0];
  }

  /** Adds up what the edges bring to a state. Returns the groups that its stocks hold, or 0 if it has none. */
  private gather(spot: number, newestEdge: number): number {
    const { groupOfMove, stockAfter, holds, lastSpot, stocks } = this.plan;
    const state = this.stateCount;
    const begin = this.firstEntry[state];
    if (begin + stocks > this.stockOf.length) {
      this.stockOf = withRoom(this.stockOf, begin + stocks);
      this.waysTo = withRoom(this.waysTo, begin + stocks);
    }
    const { edges, firstEntry, stockOf, waysTo, sums } = this;
    let largest = 0;
    let work = 0;
    for (let edge = newestEdge; edge !== NONE; edge = edges[edge + 2]) {
      const row = groupOfMove[edges[edge + 1]] * stocks;
      const first = firstEntry[edges[edge]];
      const end = firstEntry[edges[edge] + 1];
      for (let entry = first; entry < end; entry++) sums[stockAfter[row + stockOf[entry]]] += waysTo[entry];
      largest = Math.max(largest, stockOf[end - 1]);
      work += EDGE_WORK + STOCK_WORK * (end - first);
    }
    sums[stocks] = 0;
    let kept = begin;
    let held = 0;
    for (let stock = 0; stock <= largest; stock++) {
      const ways = sums[stock];
      if (ways === 0) continue;
      sums[stock] = 0;
      if (spot > lastSpot[stock]) continue;
      stockOf[kept] = stock;
      waysTo[kept++] = ways;
      held |= holds[stock];
    }
    this.spent += work + largest + ENTRY_WORK * (kept - begin);
    if (held === 0) return 0;
    if (state + 2 > firstEntry.length) {
      this.firstEntry = withRoom(firstEntry, state + 2);
      this.newestEdge = withRoom(this.newestEdge, state + 2);
    }
    this.newestEdge[state] = newestEdge;
    this.firstEntry[++this.stateCount] = kept;
    return held;
  }

  /** Adds an edge for each move that the newest state, whose words are at `states[at]`, allows. */
  private expand(spot: number, states: Int32Array, at: number, held: number): void {
    const { plan, closed, levels } = this;
    const { groupOfMove, masks, firstMove, words } = plan;
    const base = spot >> 5;
    const end = firstMove[spot + 1];
    const room = this.edgesEnd + EDGE * (end - firstMove[spot]);
    if (room > this.edges.length) this.edges = withRoom(this.edges, room);
    const { edges } = this;
    for (let move = firstMove[spot]; move < end; move++) {
      if ((held & (1 << groupOfMove[move])) === 0) continue;
      const needs = 2 * words * move;
      let clash = 0;
      for (let word = 0; word < words; word++) {
        clash |= states[at + word] & masks[needs + word];
        closed[base + word] = states[at + word] | masks[needs + words + word];
      }
      if (clash !== 0) continue;
      const next = firstOpen(closed, base);
      levels[next] ??= new Level(words);
      const level = levels[next];
      const slot = level.edgeSlot(closed, next >> 5);
      const edge = this.edgesEnd;
      edges[edge] = this.stateCount - 1;
      edges[edge + 1] = move;
      edges[edge + 2] = level.states[slot];
      level.states[slot] = edge;
      this.edgesEnd += EDGE;
    }
  }

  /** Hands a state's ways to finish back along the edges into it. */
  private passBack(state: number, waysFrom: Float64Array, layoutsOfMove: Float64Array): void {
    const { groupOfMove, stockAfter, stocks } = this.plan;
    const { edges, firstEntry, stockOf, waysTo, sums } = this;
    const begin = firstEntry[state];
    const end = firstEntry[state + 1];
    let finishes = 0;
    for (let entry = begin; entry < end; entry++) {
      sums[stockOf[entry]] = waysFrom[entry];
      finishes += waysFrom[entry];
    }
    if (finishes === 0) return;
    for (let edge = this.newestEdge[state]; edge !== NONE; edge = edges[edge + 2]) {
      const row = groupOfMove[edges[edge + 1]] * stocks;
      const last = firstEntry[edges[edge] + 1];
      let layouts = 0;
      for (let entry = firstEntry[edges[edge]]; entry < last; entry++) {
        const after = sums[stockAfter[row + stockOf[entry]]];
        waysFrom[entry] += after;
        layouts += waysTo[entry] * after;
      }
      layoutsOfMove[edges[edge + 1]] += layouts;
    }
    for (let entry = begin; entry < end; entry++) sums[stockOf[entry]] = 0;
  }
}
