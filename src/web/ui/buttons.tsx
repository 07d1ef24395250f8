import type { ComponentChildren, VNode } from "preact";
import { guarded } from "../shell/messages.js";
import { Icon, type IconName } from "./icon.js";

export interface ButtonProps {
  readonly icon?: IconName;
  /** The whole name of a button that shows only its icon. */
  readonly label?: string;
  readonly primary?: boolean;
  /** Whether it uses what the fields hold, as a primary button does. */
  readonly goesAhead?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Takes the focus when it appears, because what had it has just gone. */
  readonly takesFocus?: boolean;
  /** May throw a `RumpusError`, which is shown. */
  onClick(): unknown;
  readonly children?: ComponentChildren;
}

export function focusOnArrival(element: HTMLElement | null): void {
  // A new element is not in the document until the end of the render.
  queueMicrotask(() => element?.focus({ preventScroll: true }));
}

/** For news that must be seen, wherever the page was scrolled to. */
export function showOnArrival(element: HTMLElement | null): void {
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
}

export function Button({
  icon,
  label,
  primary,
  goesAhead = primary,
  pressed,
  disabled,
  takesFocus,
  onClick,
  children,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      ref={takesFocus ? focusOnArrival : undefined}
      class={`button ${primary ? "primary" : ""} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={({ currentTarget }) => (goesAhead && pointsOutRefusal(currentTarget)) || guarded(onClick)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** Nothing goes ahead while a field holds text that was refused, since that text would be left unused. */
function pointsOutRefusal(button: HTMLElement): boolean {
  const field = button.closest("dialog, main")?.querySelector<HTMLElement>("[aria-invalid=true]");
  field?.closest("details")?.setAttribute("open", "");
  field?.focus();
  return Boolean(field);
}

/** Leave `accept` out for a kind of file that phones do not know: iOS greys those out. */
export function FileButton({
  accept,
  onFile,
  children,
}: {
  accept?: string;
  onFile(file: File): unknown;
  children: ComponentChildren;
}): VNode {
  const take = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await guarded(() => onFile(file));
    // So that the same file, once corrected, can be chosen again.
    input.value = "";
  };
  return (
    <label class="button">
      <Icon name="open" />
      {children}
      <input
        type="file"
        class="unseen"
        accept={accept}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}
