import { expect, onTestFinished, test, vi } from "vitest";
import { command } from "../../core/commands.js";
import { Display } from "./display.js";
import { ScreenStack } from "./stack.js";

/** When the first press is taken, of those that follow a change of scene at that interval. */
function firstTaken(interval) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let scene = 0;
  const next = command({ label: "Next", keys: ["space"], run: () => scene++ });
  const stack = new ScreenStack(new Display({ write() {} }), () => {});
  stack.run(() => stack.push({ draw: () => [], scene: () => String(scene), commands: () => ({ next }) }));
  for (let time = 0; time < 3000; time += interval) {
    stack.key("space");
    if (scene > 1) return time;
    vi.advanceTimersByTime(interval);
  }
}

test("a new scene ignores a double press and a held key, but not steady tapping", () => {
  expect([30, 90, 200, 350].map(firstTaken)).toEqual([undefined, undefined, 800, 700]);
});
