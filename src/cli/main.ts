#!/usr/bin/env node
import { isatty } from "node:tty";
import { RumpusError } from "../core/errors.js";

// A reader that has gone away, as `head` does, or a terminal that has closed, is not a fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
  process.exit();
});

async function main(): Promise<void> {
  if (process.argv.length === 2 && isatty(0) && process.stdout.isTTY) {
    // The menu needs no flags, and opens sooner without loading their parser.
    const [{ runApp }, { mainMenu }] = await Promise.all([
      import("../terminal/kit/app.js"),
      import("../terminal/menu.js"),
    ]);
    await runApp(mainMenu);
  } else {
    await (await import("./program.js")).runProgram(process.argv);
  }
}

main().catch((error: unknown) => {
  if (!(error instanceof RumpusError)) throw error;
  console.error(`rumpus: ${error.message}`);
  // After Ctrl-C it is 130 already.
  process.exitCode ??= 1;
});
