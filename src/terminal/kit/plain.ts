import { createInterface } from "node:readline";
import { attempt, RumpusError } from "../../core/errors.js";
import { capitalised } from "../../core/text.js";

/** Questions and answers as plain lines, for pipes and screen readers. */
export class Prompter {
  private readonly reader = createInterface({ input: process.stdin, terminal: false });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  /**
   * Asks until `take` accepts a line, printing the reason for each `RumpusError` it throws. Returns false at
   * the end of input or on `quit`. Empty lines are skipped, unless `emptyCounts`.
   */
  async ask(question: string, take: (line: string) => void, emptyCounts = false): Promise<boolean> {
    console.log(question);
    for (;;) {
      const { done, value } = await this.lines.next();
      if (done || /^(q|quit|exit)$/i.test(value.trim())) return false;
      if (value.trim() === "" && !emptyCounts) continue;
      const refusal = attempt(() => take(value.trim()));
      if (!(refusal instanceof RumpusError)) return true;
      console.log(`${capitalised(refusal.message)}.`);
    }
  }

  close(): void {
    this.reader.close();
  }
}
