import type { Rules } from "./rules.js";

/** Enough for a match in which every seat has a board of its own, each with and without touching. */
const MOST_KEPT = 16;

const byContent = new Map<string, Rules>();
const originals = new WeakMap<Rules, Rules>();

/** Remembers what follows from the rules alone. Equal rules share it, as each message to a worker brings a copy. */
export function perRules<T>(derive: (rules: Rules) => T): (rules: Rules) => T {
  const cache = new WeakMap<Rules, T>();
  return (given: Rules): T => {
    const rules = originals.get(given) ?? firstEqual(given);
    if (!cache.has(rules)) cache.set(rules, derive(rules));
    return cache.get(rules) as T;
  };
}

/** One choice for all tables, since they point into each other. */
function firstEqual(rules: Rules): Rules {
  const content = JSON.stringify(rules);
  const first = byContent.get(content) ?? rules;
  byContent.delete(content);
  byContent.set(content, first);
  if (byContent.size > MOST_KEPT) byContent.delete(byContent.keys().next().value as string);
  originals.set(rules, first);
  return first;
}
