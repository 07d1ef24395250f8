/** The bot's side of the protocol: it is given each line, and returns the answer if that was a question. */
export type Speaker = (line: string) => string | undefined;

/** What to do with each first word, given the words after it. A question's entry returns the answer. */
type Vocabulary = Readonly<Record<string, (words: string[]) => unknown>>;

export function speakerOf(vocabulary: Vocabulary): Speaker {
  return (line) => {
    const words = line.trim().split(/\s+/);
    const first = words.shift() ?? "";
    if (first === "ready?") return "ready";
    if (!Object.hasOwn(vocabulary, first)) return undefined;
    const answer = vocabulary[first](words);
    return first.endsWith("?") ? String(answer) : undefined;
  };
}
