import type { VNode } from "preact";
import { type Cell, cellAt, columnOf, type Grid, rowOf } from "../../core/grid.js";

/** A ship seen from above, in units of one cell: a pointed hull for a line, a rounded raft for any other shape. */
export function Hull({
  grid,
  cells,
  state = "",
}: {
  grid: Grid;
  cells: readonly Cell[];
  state?: string;
}): VNode {
  const sorted = cells.toSorted((a, b) => a - b);
  const x = (cell: Cell): number => columnOf(grid, cell) + 0.5;
  const y = (cell: Cell): number => rowOf(grid, cell) + 0.5;
  const [first] = sorted;
  const isAcross = sorted.every((cell, along) => cell === first + along && y(cell) === y(first));
  const isDown = sorted.every((cell, along) => cell === first + along * grid.columns);
  const turrets = sorted.map((cell) => `M${x(cell)} ${y(cell)}h0`).join("");
  if (isAcross || isDown) {
    const bow = sorted.length - 0.54;
    const outline = `M-.1-.36H${bow - 0.62}q.42.04.62.36q-.2.32-.62.36H-.1a.33.36 0 010-.72z`;
    return (
      <g class={`hull ${state}`}>
        <path
          class="plating"
          d={outline}
          transform={`translate(${x(first)} ${y(first)}) rotate(${isAcross ? 0 : 90})`}
        />
        <path
          class="deck"
          d={`M${x(first)} ${y(first)}L${x(sorted[sorted.length - 1])} ${y(sorted[sorted.length - 1])}`}
        />
        <path class="turrets" d={turrets} />
      </g>
    );
  }
  const has = (cell: Cell, down: number, right: number): boolean =>
    columnOf(grid, cell) + right < grid.columns &&
    cells.includes(cellAt(grid, rowOf(grid, cell) + down, columnOf(grid, cell) + right));
  const beams = sorted
    .map((cell) => {
      const at = `M${x(cell)} ${y(cell)}`;
      const isBlock = has(cell, 0, 1) && has(cell, 1, 0) && has(cell, 1, 1);
      return `${at}h${Number(has(cell, 0, 1))}${at}v${Number(has(cell, 1, 0))}${isBlock ? `${at}l1 1m0-1l-1 1` : ""}`;
    })
    .join("");
  return (
    <g class={`hull ${state}`}>
      <path class="rim" d={beams} />
      <path class="raft" d={beams} />
      <path class="turrets" d={turrets} />
    </g>
  );
}
