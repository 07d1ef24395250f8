import type { ComponentChildren, VNode } from "preact";
import { guarded } from "../shell/messages.js";
import { Icon, type IconName } from "./icon.js";

interface ButtonProps {
  readonly icon?: IconName;
  /** The whole name of a button that shows only its icon. */
  readonly label?: string;
  readonly primary?: boolean;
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

export function Button({
  icon,
  label,
  primary,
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
      onClick={() => guarded(onClick)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function FileButton({
  accept,
  onFile,
  children,
}: {
  accept: string;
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
