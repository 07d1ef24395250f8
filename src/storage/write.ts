import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { freshSeed } from "../core/random.js";
import { onFile } from "./files.js";

/**
 * Writes all of a file or none of it: after any failure, what was there is as it was. `writeFileSync` goes on
 * after a short write until the system names the cause. With `isNew`, a file that is there is refused.
 */
export function writeWhole(
  path: string,
  data: string | Uint8Array,
  { isNew = false, flush = true } = {},
): void {
  onFile(path, () => {
    // Through a link to the file that it names, which keeps its permissions.
    const old = existsSync(path) ? realpathSync(path) : undefined;
    const target = old ?? path;
    const draft = `${target}.${freshSeed().toString(36)}.tmp`;
    mkdirSync(dirname(target), { recursive: true });
    try {
      writeFileSync(draft, data, { flag: "wx", flush, mode: old && statSync(old).mode });
      // Of two writers at once, only one gets the name.
      if (isNew) writeFileSync(target, "", { flag: "wx" });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
