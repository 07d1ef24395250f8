import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

/** A file of this package. Found by the package's name, since the command is bundled and the library is not. */
export function packageFile(path: string): string {
  return join(dirname(require.resolve("rumpus-games/package.json")), path);
}

export function packageVersion(): string {
  return require("rumpus-games/package.json").version;
}
