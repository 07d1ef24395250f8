import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../shell/messages.js";
import { Button } from "./buttons.js";
import { Dialog } from "./dialog.js";

/** Copies a link, or shows it to be copied where the browser will not. */
export function ShareButton({
  link,
  label,
  children,
}: {
  link: string;
  label?: string;
  children?: ComponentChildren;
}): VNode {
  const [isShown, setShown] = useState(false);
  const address = new URL(link, location.href).href;
  const share = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      notify("Link copied");
    } catch {
      setShown(true);
    }
  };
  return (
    <>
      <Button icon="share" label={label} onClick={share}>
        {children}
      </Button>
      {isShown && (
        <Dialog title="Copy this link" onClose={() => setShown(false)}>
          <input
            type="text"
            readOnly
            aria-label="Link"
            value={address}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
