import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { RumpusError } from "../../core/errors.js";
import { capitalised } from "../../core/text.js";
import { Page } from "./page.js";

export type Loading<T> = { readonly value: T } | { readonly failure: unknown } | undefined;

/** Runs `load` once, and again whenever `key` changes. What it last gave stays until the new answer comes. */
export function useLoaded<T>(load: () => Promise<T>, key: unknown = undefined): Loading<T> {
  const [state, setState] = useState<Loading<T>>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (failure) => isWanted && setState({ failure }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return state;
}

export function loadedValue<T>(loading: Loading<T>): T | undefined {
  return loading && "value" in loading ? loading.value : undefined;
}

/** A whole page that must be loaded first, or the reason it could not be. */
export function Loaded<T>({
  load,
  children,
}: {
  load: () => Promise<T>;
  children: (value: T) => VNode;
}): VNode | null {
  const state = useLoaded(load);
  if (!state) return null;
  return "value" in state ? children(state.value) : <Problem failure={state.failure} />;
}

export function Problem({ failure }: { failure: unknown }): VNode {
  const isExpected = failure instanceof RumpusError;
  if (!isExpected) console.error(failure);
  return (
    <Page title="That did not open">
      <section class="card narrow stack">
        <p role="alert">
          {isExpected
            ? `${capitalised(failure.message).replace(/\.$/, "")}.`
            : "Something went wrong. Reloading may help; your saved games are safe."}
        </p>
        <a class="button primary" href="#/">
          Back to the games
        </a>
      </section>
    </Page>
  );
}
