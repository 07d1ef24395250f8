import type { ComponentChildren, VNode } from "preact";

export interface Axis {
  readonly from: number;
  readonly to: number;
  readonly ticks: readonly (readonly [value: number, label: string])[];
}

/** From 0 at the start of the axis to 100 at its end. */
export function along({ from, to }: Axis, value: number): number {
  return to === from ? 50 : (100 * (value - from)) / (to - from);
}

/** Round numbers between two values, about `count` of them. */
export function roundTicks(from: number, to: number, count: number): [number, string][] {
  const step = [1, 2, 5, 10, 20, 25, 50, 100].find((size) => (to - from) / size <= count) ?? 100;
  const first = Math.ceil(from / step) * step;
  return Array.from({ length: Math.floor((to - first) / step) + 1 }, (_, index) => [
    first + index * step,
    String(first + index * step),
  ]);
}

/** Axes in ordinary text round a plot that stretches. Children draw in a 100×100 box with y up. */
export function Chart({
  x,
  y,
  label,
  children,
}: {
  x: Axis;
  y: Axis;
  label: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="chart" role="img" aria-label={label}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <g transform="matrix(1 0 0 -1 0 100)">
          <path class="gridlines" d={y.ticks.map(([value]) => `M0 ${along(y, value)}h100`).join("")} />
          {children}
        </g>
      </svg>
      {y.ticks.map(([value, text]) => (
        <span key={value} class="y-tick" style={{ bottom: `${along(y, value)}%` }}>
          {text}
        </span>
      ))}
      {x.ticks.map(([value, text]) => (
        <span
          key={value}
          class="x-tick"
          style={{ left: `${along(x, value)}%`, translate: `-${along(x, value)}%` }}
        >
          {text}
        </span>
      ))}
    </div>
  );
}

export function polyline(x: Axis, y: Axis, points: readonly (readonly [number, number])[]): string {
  return points
    .map(
      ([across, up], index) =>
        `${index === 0 ? "M" : "L"}${along(x, across).toFixed(2)} ${along(y, up).toFixed(2)}`,
    )
    .join("");
}
