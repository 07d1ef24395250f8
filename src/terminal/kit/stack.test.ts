import { expect, onTestFinished, test, vi } from "vitest";
import { command } from "../../core/commands.js";
import { Display } from "./display.js";
import { Form } from "./form.js";
import { ScreenStack } from "./stack.js";

/** When the first press is taken, of those that follow a change of scene at that interval. */
function firstTaken(interval, hidesSecret = () => false) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let scene = 0;
  const next = command({ label: "Next", keys: ["space"], run: () => scene++ });
  const stack = new ScreenStack(new Display({ write() {} }), () => {});
  stack.run(() =>
    stack.push({ draw: () => [], scene: () => String(scene), commands: () => ({ next }), hidesSecret }),
  );
  for (let time = 0; time < 3000; time += interval) {
    stack.key("space");
    if (scene > 1) return time;
    vi.advanceTimersByTime(interval);
  }
}

test("while a field takes text, the hints name no key that would be typed", () => {
  let shown = "";
  const display = new Display({ write: (text) => (shown += text) });
  display.takeOver();
  const stack = new ScreenStack(display, () => {});
  stack.run(() =>
    stack.push(new Form({ heading: "", isTyping: true, items: () => [{ label: "Name", value: "" }] })),
  );
  expect([/cancel/.test(shown), /back|keys/.test(shown)]).toEqual([true, false]);
});

test("a new scene ignores a double press and a held key, but not steady tapping", () => {
  expect([30, 90, 200, 350].map((interval) => firstTaken(interval))).toEqual([
    undefined,
    undefined,
    800,
    700,
  ]);
});

test("a secret is shown only after a pause", () => {
  expect([200, 350, 750].map((interval) => firstTaken(interval, () => true))).toEqual([
    undefined,
    undefined,
    750,
  ]);
});
