import { createInterface } from "node:readline/promises";
import { isatty } from "node:tty";
import { warn } from "./output.js";
import { withoutBar } from "./progress.js";

/** Asks whether bots may run without isolation. Undefined when there is nobody to ask. */
export function confirmTrust(): ((reason: string) => Promise<boolean>) | undefined {
  if (!isatty(0) || !process.stderr.isTTY) return undefined;
  return (reason) =>
    withoutBar(async () => {
      warn(`${reason}.`);
      const terminal = createInterface({ input: process.stdin, output: process.stderr });
      // Ctrl-C and Ctrl-D close it with no answer.
      const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
      const answer = await Promise.race([
        terminal.question("Run them with your own rights? [y/N] ").catch(() => ""),
        closed,
      ]);
      terminal.close();
      return /^y(es)?$/i.test(answer.trim());
    });
}
