import { useCallback, useEffect, useState } from "preact/hooks";

/** A value that any code may set and any component may watch. */
export class Watched<T> {
  private readonly watchers = new Set<() => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const watcher of this.watchers) watcher();
  }

  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }
}

/** Returns a function that draws the component again, for state that lives in an engine. */
export function useRedraw(): () => void {
  const [, setCount] = useState(0);
  return useCallback(() => setCount((count) => count + 1), []);
}

export function useWatched<T>(watched: Watched<T>): T {
  const redraw = useRedraw();
  const { value } = watched;
  useEffect(() => {
    if (watched.value !== value) redraw();
    return watched.watch(redraw);
  }, [watched, redraw, value]);
  return value;
}
