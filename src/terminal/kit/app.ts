import { isatty } from "node:tty";
import { Display } from "./display.js";
import { inputDecoder } from "./input.js";
import type { App, Key, Screen } from "./screen.js";
import { ScreenStack } from "./stack.js";

/** Whether there is a person at a terminal that can draw, as against a pipe or a file. */
export function isInteractive(): boolean {
  // Not `process.stdin`, whose first use would make a read of a slow pipe fail in place of waiting.
  return isatty(0) && process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

/** Takes over the terminal until the last screen closes, and hands it back however the program ends. */
export function runApp(firstScreen: (app: App) => Screen): Promise<void> {
  const { stdin, stdout } = process;
  const display = new Display(stdout);
  return new Promise((resolve, reject) => {
    const stack = new ScreenStack(display, end);
    // Built first, so that a refusal is an ordinary message in an untouched terminal.
    const first = firstScreen(stack);
    const decode = inputDecoder(onKey, (mouse) => stack.mouse(mouse));
    const listeners: [NodeJS.EventEmitter, string, (bytes: Buffer) => void][] = [
      [stdin, "data", decode],
      [stdin, "end", () => end()],
      [stdin, "error", () => end()],
      [stdout, "resize", refresh],
      [process, "exit", handBack],
      [process, "uncaughtExceptionMonitor", handBack],
      [process, "SIGCONT", takeOver],
      [process, "SIGINT", () => end()],
      [process, "SIGTERM", () => end()],
      [process, "SIGHUP", () => end()],
    ];

    function onKey(key: Key): void {
      if (key === "ctrl-c" || key === "ctrl-d") end();
      else if (key === "ctrl-z") suspend();
      else if (key === "ctrl-l") refresh();
      else stack.key(key);
    }

    function takeOver(): void {
      // The shell may have reset the terminal meanwhile, which Node notices only on a change of mode.
      stdin.setRawMode(false).setRawMode(true);
      display.takeOver();
      stack.redraw();
    }

    function handBack(): void {
      display.handBack();
      stdin.setRawMode(false);
    }

    function refresh(): void {
      display.forget();
      stack.run(() => stack.pause());
    }

    function suspend(): void {
      if (process.platform === "win32") return;
      stack.pause();
      handBack();
      // The whole group, as the terminal would: under `npm start` the shell is waiting for npm.
      process.kill(0, "SIGTSTP");
      takeOver();
    }

    function end(failure?: unknown): void {
      stack.closeAll();
      handBack();
      for (const [emitter, event, listener] of listeners) emitter.off(event, listener);
      stdin.pause();
      if (failure === undefined) resolve();
      else reject(failure);
    }

    for (const [emitter, event, listener] of listeners) emitter.on(event, listener);
    takeOver();
    stack.run(() => stack.push(first));
  });
}
