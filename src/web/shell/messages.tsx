import type { VNode } from "preact";
import { RumpusError } from "../../core/errors.js";
import { capitalised } from "../../core/text.js";
import { Icon } from "../ui/icon.js";
import { useWatched, Watched } from "./watched.js";

const TOAST_MS = 4000;

const toast = new Watched("");
const announcement = new Watched<readonly { id: number; text: string }[]>([]);
/** Stays until it is put right or dismissed. */
export const storageTrouble = new Watched("");
let toastTimer: ReturnType<typeof setTimeout> | undefined;
let announced = 0;
addEventListener("hashchange", () => toast.set(""));

/** Shows a message for a few seconds. */
export function notify(message: string): void {
  toast.set(capitalised(message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.set(""), TOAST_MS + 40 * message.length);
}

/** Tells a screen reader what the screen has just shown. */
export function announce(text: string): void {
  announcement.set([...announcement.value.slice(-3), { id: announced++, text }]);
}

/** Runs what a person asked for, and shows them any expected failure. */
export async function guarded(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof RumpusError)) throw error;
    notify(error.message);
  }
}

export function StorageBanner(): VNode {
  const trouble = useWatched(storageTrouble);
  return (
    <div role="alert">
      {trouble && (
        <p class="banner">
          {trouble}
          <button
            type="button"
            class="icon-button"
            aria-label="Dismiss"
            onClick={() => storageTrouble.set("")}
          >
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}

export function Messages(): VNode {
  const text = useWatched(toast);
  return (
    <>
      <div role="status" class="toasts">
        {text && <p key={text}>{text}</p>}
      </div>
      <div role="log" aria-label="Announcements" class="unseen">
        {useWatched(announcement).map(({ id, text: said }) => (
          <p key={id}>{said}</p>
        ))}
      </div>
    </>
  );
}
