import type { VNode } from "preact";
import { MAX_SEED } from "../../core/random.js";
import { parseWholeNumber } from "../../core/text.js";
import { TextField } from "../ui/fields.js";

export function SeedField({
  seed,
  onChange,
}: {
  seed: number | undefined;
  onChange(seed: number | undefined): void;
}): VNode {
  return (
    <TextField
      label="Seed"
      value={String(seed ?? "")}
      placeholder="Random"
      onChange={(text) => onChange(text === "" ? undefined : parseWholeNumber(text, 0, MAX_SEED))}
    />
  );
}
