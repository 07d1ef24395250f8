/** Why programs fail, in words for someone in their first programming course. */
import { quote } from "../../core/text.js";
import { explained } from "../../storage/files.js";
import { Fault } from "../faults.js";

interface Exit {
  readonly status: number | null;
  readonly signal: NodeJS.Signals | null;
}

export const ADVICE = {
  flush:
    "Flush your output after every answer, or it waits in a buffer and is never sent: print(answer, flush=True) in Python, fflush(stdout) in C, System.out.flush() in Java.",
  newline: "Each answer is one short line, and must end with a newline.",
  onlyAnswers:
    "Print one line for each question (its first word ends in ?), and nothing for any other line. Send notes to yourself to standard error.",
  slow: "Look for a loop that never ends, or a question that your bot does not answer.",
  compile: "Mend the first error in the output; the others often follow from it.",
} as const;

const SIGNAL_ADVICE: Partial<Record<NodeJS.Signals, string>> = {
  SIGSEGV: "It touched memory that is not its own. Look for an index past an array's end, or a bad pointer.",
  SIGFPE: "Look for a division or a % by zero.",
  SIGABRT: "An assertion failed, or memory was freed twice or overrun.",
  SIGKILL: "The system may have ended it for using too much memory.",
};

export function describeEnding({ status, signal }: Exit): string {
  return signal ? `was ended by the signal ${signal}` : `exited with status ${status}`;
}

export function adviceOnEnding({ status, signal }: Exit): string {
  if (status === 0)
    return "One process plays many games. Keep reading lines until the input ends, even after over.";
  return (signal && SIGNAL_ADVICE[signal]) || "The last lines of its error output usually say where and why.";
}

/** For a program that the system could not run at all. */
export function startFault(error: NodeJS.ErrnoException): Fault {
  const program = error.path === undefined ? "the program" : quote(error.path.replace(/^.*[\\/]/, ""));
  return new Fault(
    "did not start",
    `The system could not run ${program}: ${(explained(error) as Error).message}.`,
    error.code === "EACCES"
      ? "Make it executable with chmod +x, or give a command that runs it."
      : "Check the spelling, and that the program is installed and on PATH.",
  );
}
