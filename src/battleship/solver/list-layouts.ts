import { cellCount } from "../../core/grid.js";
import type { Odds } from "./odds.js";
import type { Option } from "./problem.js";

/** Every layout behind exact odds, one by one. Nothing, if that takes more than `tries` berths. */
export function listLayouts({ problem, weights }: Odds, tries: number): Option[][] | undefined {
  const { rules, groups, hits } = problem;
  const options = groups.flatMap((group) =>
    group.berths.filter(({ index }) => weights[group.offset + index] > 0).map((berth) => ({ group, berth })),
  );
  const onHit = hits.map((hit) => options.filter(({ berth }) => berth.cells.includes(hit)));
  const ofGroup = new Map(groups.map((group) => [group, options.filter((option) => option.group === group)]));
  const left = new Map(groups.map((group) => [group, group.count]));
  const denials = new Int32Array(cellCount(rules));
  const placed: Option[] = [];
  const layouts: Option[][] = [];
  let triesLeft = tries;

  const place = (option: Option, then: () => void): void => {
    const { group, berth } = option;
    const ships = left.get(group) ?? 0;
    if (--triesLeft < 0 || ships === 0 || berth.cells.some((cell) => denials[cell] > 0)) return;
    left.set(group, ships - 1);
    for (const cell of berth.shadow) denials[cell]++;
    placed.push(option);
    then();
    placed.pop();
    for (const cell of berth.shadow) denials[cell]--;
    left.set(group, ships);
  };
  // Ships of one group take their berths in order, so that no layout comes twice.
  const placeRest = (last?: Option): void => {
    const group = groups.find((other) => left.get(other) !== 0);
    if (!group) layouts.push([...placed]);
    for (const option of (group && ofGroup.get(group)) ?? []) {
      if (option.group !== last?.group || option.berth.index > last.berth.index)
        place(option, () => placeRest(option));
    }
  };
  const coverHits = (): void => {
    const uncovered = hits.findIndex((hit) => denials[hit] === 0);
    if (uncovered < 0) placeRest();
    else for (const option of onHit[uncovered]) place(option, coverHits);
  };
  coverHits();
  return triesLeft < 0 ? undefined : layouts;
}
