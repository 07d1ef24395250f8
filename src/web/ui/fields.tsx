import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { clamp } from "../../core/grid.js";
import { capitalised } from "../../core/text.js";
import { guarded } from "../shell/messages.js";
import { Icon } from "./icon.js";

/** `onChange` may throw a `RumpusError`, which is shown. */
interface Field<T> {
  readonly label: string;
  readonly value: T;
  onChange(value: NoInfer<T>): void;
}

interface Choices<T extends string> extends Field<T> {
  readonly choices: readonly T[];
  readonly nameOf?: (choice: NoInfer<T>) => string;
}

export function spelled(word: string): string {
  return capitalised(word.replaceAll("-", " "));
}

/** Radio buttons. As `cards`, each shows whatever `draw` gives; otherwise they form one strip. */
export function Radios<T extends string>({
  label,
  value,
  choices,
  onChange,
  nameOf = spelled,
  draw,
}: Omit<Choices<T>, "value"> & {
  value: string | undefined;
  draw?: (choice: T) => ComponentChildren;
}): VNode {
  const group = useId();
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class={draw ? "cards" : "strip"}>
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={group}
              checked={choice === value}
              onChange={() => guarded(() => onChange(choice))}
            />
            {draw ? draw(choice) : nameOf(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T extends string>({
  label,
  value,
  choices,
  onChange,
  nameOf = spelled,
  bare,
}: Choices<T> & { bare?: boolean }): VNode {
  return (
    <label class={bare ? undefined : "field"}>
      <span class={bare ? "unseen" : undefined}>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => guarded(() => onChange(currentTarget.value as T))}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {nameOf(choice)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ label, value, onChange }: Field<boolean>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={value}
        onChange={() => guarded(() => onChange(!value))}
      />
    </label>
  );
}

export function Stepper({
  label,
  value,
  least,
  most,
  onChange,
}: Field<number> & { least: number; most: number }): VNode {
  const id = useId();
  const set = (to: number): Promise<void> => guarded(() => onChange(clamp(Math.round(to), least, most)));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <button
          type="button"
          aria-label={`${label}: less`}
          tabIndex={-1}
          disabled={value <= least}
          onClick={() => set(value - 1)}
        >
          <Icon name="minus" />
        </button>
        <input
          id={id}
          type="number"
          min={least}
          max={most}
          value={value}
          onChange={({ currentTarget: input }) => {
            const typed = Number.isNaN(input.valueAsNumber) ? value : input.valueAsNumber;
            input.value = String(value);
            void set(typed);
          }}
        />
        <button
          type="button"
          aria-label={`${label}: more`}
          tabIndex={-1}
          disabled={value >= most}
          onClick={() => set(value + 1)}
        >
          <Icon name="plus" />
        </button>
      </div>
    </div>
  );
}

/** Takes its text when a person leaves it or presses Enter. */
export function TextField({
  label,
  value,
  onChange,
  placeholder,
  bare,
}: Field<string> & { placeholder?: string; bare?: boolean }): VNode {
  return (
    <label class={bare ? "grow" : "field"}>
      <span class={bare ? "unseen" : undefined}>{label}</span>
      <input
        type="text"
        defaultValue={value}
        placeholder={placeholder}
        maxLength={40}
        onChange={({ currentTarget }) => guarded(() => onChange(currentTarget.value.trim()))}
      />
    </label>
  );
}

export function Slider({
  label,
  value,
  least,
  most,
  onChange,
  text,
}: Field<number> & { least: number; most: number; text: string }): VNode {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={least}
        max={most}
        value={value}
        aria-valuetext={text}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{text}</span>
    </label>
  );
}
