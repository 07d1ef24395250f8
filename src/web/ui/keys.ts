import { useLayoutEffect, useRef } from "preact/hooks";
import { guarded } from "../shell/messages.js";

/** Keys for the whole page, by `KeyboardEvent.key`, letters in lower case. Fields, dialogs and buttons keep their own. */
export function useKeys(actions: Readonly<Record<string, (() => unknown) | false | undefined>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
      const owners =
        key === "Enter" || key === " "
          ? "input, select, dialog, button, a, summary"
          : "input:not([type=checkbox]), select, dialog";
      if (ctrlKey || metaKey || altKey || defaultPrevented || (event.target as Element).closest(owners))
        return;
      const action = latest.current[key.length === 1 ? key.toLowerCase() : key];
      if (!action) return;
      event.preventDefault();
      void guarded(action);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}
