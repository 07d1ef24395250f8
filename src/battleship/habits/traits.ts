import { type Cell, columnOf, rowOf } from "../../core/grid.js";
import { perRules } from "../rules/per-rules.js";
import type { Rules } from "../rules/rules.js";
import { hullsOf } from "../solver/fleet.js";

/** The rectangle that a ship takes up, on its board. */
interface Box {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
  readonly rows: number;
  readonly columns: number;
}

/** One way to sort placements into classes, of which a hider may favour some. */
interface Way {
  classOf(box: Box): number;
  /** Where the ships of each class are, for the ways that can be put into words. */
  readonly words?: readonly string[];
}

/** A way, applied to a board's berths. */
export interface Trait {
  /** For each berth of each hull, in order. */
  readonly classOf: Int32Array;
  readonly classes: number;
  readonly words?: readonly string[];
}

/** 0 or 2 for wholly in one half, and 1 for across the middle. */
const half = (from: number, to: number, side: number): number =>
  2 * to + 1 < side ? 0 : 2 * from + 1 > side ? 2 : 1;
const band = (from: number, to: number, side: number, bands: number): number =>
  Math.floor(((from + to + 1) / 2 / side) * bands);
const zone = (box: Box, bands: number): number =>
  bands * band(box.top, box.bottom, box.rows, bands) + band(box.left, box.right, box.columns, bands);
const direction = ({ top, bottom, left, right }: Box): number => 1 + Math.sign(bottom - top - (right - left));
const margins = ({ top, bottom, left, right, rows, columns }: Box): [number, number] => [
  Math.min(top, rows - 1 - bottom),
  Math.min(left, columns - 1 - right),
];
const outerRing = (box: Box): number => Math.min(...margins(box));
const innerRing = ({ top, bottom, left, right, rows, columns }: Box): number =>
  Math.min(bottom, rows - 1 - top, right, columns - 1 - left);
const offDiagonal = (rowShare: number, columnShare: number): number =>
  Math.floor(3.5 * (1 + rowShare - columnShare));
const shares = (box: Box): [number, number] => [
  (box.top + box.bottom + 1) / 2 / box.rows,
  (box.left + box.right + 1) / 2 / box.columns,
];

const WAYS: readonly Way[] = [
  { classOf: (box) => Number(innerRing(box) > 0), words: ["along the border", "off the border"] },
  { classOf: (box) => Number(outerRing(box) > 0), words: ["against the border", "clear of the border"] },
  { classOf: (box) => Number(outerRing(box) > 1), words: ["near the border", "in the middle"] },
  { classOf: direction, words: ["across", "", "up and down"] },
  {
    classOf: (box) => half(box.top, box.bottom, box.rows),
    words: ["in the top half", "", "in the bottom half"],
  },
  {
    classOf: (box) => half(box.left, box.right, box.columns),
    words: ["in the left half", "", "in the right half"],
  },
  { classOf: (box) => Math.min(2, Math.max(...margins(box))), words: ["in a corner", "beside a corner", ""] },
  { classOf: (box) => Math.min(4, outerRing(box)) * 5 + Math.min(4, innerRing(box)) },
  { classOf: (box) => 3 * half(box.top, box.bottom, box.rows) + half(box.left, box.right, box.columns) },
  { classOf: (box) => zone(box, 3) },
  { classOf: (box) => zone(box, 5) },
  { classOf: (box) => (direction(box) === 2 ? box.rows + box.left : box.top) },
  { classOf: (box) => 2 * (box.top % 2) + (box.left % 2) + 4 * direction(box) },
  { classOf: (box) => offDiagonal(...shares(box)) },
  { classOf: (box) => offDiagonal(shares(box)[0], 1 - shares(box)[1]) },
];

export const traitsOf = perRules((rules): readonly Trait[] => {
  const hulls = hullsOf(rules);
  const boxes = hulls.flatMap(({ berths }) => berths.map(({ cells }) => boxOf(rules, cells)));
  const hullOf = hulls.flatMap(({ berths }, hull) => berths.map(() => hull));
  const traits = WAYS.flatMap(({ classOf, words }): Trait[] => {
    const shared = Int32Array.from(boxes, classOf);
    const classes = 1 + shared.reduce((most, each) => Math.max(most, each), 0);
    // A hider may treat each size of ship in its own way.
    const own = shared.map((each, berth) => each + classes * hullOf[berth]);
    return [
      { classOf: shared, classes, words },
      { classOf: own, classes: classes * hulls.length },
    ];
  });
  return [...traits, { classOf: Int32Array.from(boxes.keys()), classes: boxes.length }];
});

function boxOf(rules: Rules, cells: readonly Cell[]): Box {
  const across = cells.map((cell) => columnOf(rules, cell));
  const [top, bottom] = [rowOf(rules, cells[0]), rowOf(rules, cells[cells.length - 1])];
  const { rows, columns } = rules;
  return { top, bottom, left: Math.min(...across), right: Math.max(...across), rows, columns };
}
