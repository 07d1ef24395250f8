import { emitKeypressEvents, type Interface, type Key as ReadlineKey } from "node:readline";
import { PassThrough } from "node:stream";
import type { Key, Mouse } from "./screen.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: an xterm SGR mouse report
const MOUSE_REPORT = /(\x1b\[<\d+;\d+;\d+[Mm])/;
const MOUSE_ACTIONS: Readonly<Record<number, Mouse["action"]>> = {
  0: "click",
  2: "right-click",
  32: "drag",
  35: "move",
};
/** Long enough for the rest of an arrow key's sequence to arrive, short enough for Esc to feel immediate. */
const ESCAPE_WAIT_MS = 40;

/** Returns a function that takes what the terminal sends. Mouse reports go round readline, which splits them. */
export function inputDecoder(
  onKey: (key: Key) => void,
  onMouse: (mouse: Mouse) => void,
): (text: string) => void {
  const keyboard = new PassThrough();
  emitKeypressEvents(keyboard, { escapeCodeTimeout: ESCAPE_WAIT_MS } as unknown as Interface);
  keyboard.on("keypress", (text: string | undefined, key: ReadlineKey) => {
    const name = nameOf(text, key);
    if (name) onKey(name);
  });
  return (text) => {
    text.split(MOUSE_REPORT).forEach((piece, index) => {
      if (index % 2 === 0) {
        if (piece !== "") keyboard.emit("data", piece);
        return;
      }
      const [button, column, row] = piece.slice(3, -1).split(";").map(Number);
      const action = MOUSE_ACTIONS[button];
      if (action && piece.endsWith("M")) onMouse({ action, row: row - 1, column: column - 1 });
    });
  };
}

function nameOf(text: string | undefined, { name, ctrl, shift }: ReadlineKey): Key | undefined {
  if (ctrl) return `ctrl-${name}`;
  if (name === "return") return "enter";
  if (name === "tab" && shift) return "shift-tab";
  return text && /^[^\p{Cc} ]$/u.test(text) ? text : name;
}
