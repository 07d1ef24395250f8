import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./support/bots.js";
import { COMMAND, environment, scratchFolder } from "./support/command.js";
import { blocksIn, PAGES } from "./support/docs.js";
import { needs } from "./support/needs.js";

// A long run is cut to a few games, and a screen that needs a terminal has at least read its flags and files.
const PROGRAMS = {
  rumpus: `args=("$@")
if [ -n "$SHORTEN" ] && [[ $1 =~ simulate|arena ]] && [[ $* != *--help* ]]; then args+=(--games 8); fi
if [ "$1" = web ] || [[ $* = *--invite* ]]; then args+=(--help); fi
"${process.execPath}" "${COMMAND}" "\${args[@]}" 2> "$RUMPUS_HOME/errors.$$"
status=$?
cat "$RUMPUS_HOME/errors.$$" >&2
grep -q "needs a terminal" "$RUMPUS_HOME/errors.$$" || exit $status`,
  parallel: `words="$*"; for item in \${words#*:::}; do command=\${words%:::*}; \${command//\\{\\}/$item} || exit; done`,
  sbatch: `for task in $(seq "\${2##*-}"); do SLURM_ARRAY_TASK_ID=$task bash -c "$4" || exit; done`,
};

/** What a script needs, by what it mentions. */
const NEEDED = [
  [/\.py\b/, ["python3"]],
  [/examples\/bots\/\w+\s/, ["python3", "cc", "c++", "javac"]],
  [/rumpus arena(?!.*--trust)/, ["bwrap"]],
] as const;

/** A shell in a folder of its own, which has the examples. */
function newShell() {
  const programs = folderWith(
    Object.fromEntries(
      Object.entries(PROGRAMS).map(([name, text]) => [name, `#!/usr/bin/env bash\n${text}\n`]),
    ),
  );
  for (const name of Object.keys(PROGRAMS)) chmodSync(join(programs, name), 0o755);
  const cwd = scratchFolder();
  symlinkSync(resolve("examples"), join(cwd, "examples"));
  const env = { ...environment(scratchFolder()), PATH: programs + delimiter + process.env.PATH };
  return (script: string, more = {}) => {
    for (const [mention, programs] of NEEDED) if (mention.test(script)) needs(...programs);
    return spawnSync("bash", ["-e", "-o", "pipefail", "-c", `exec 2>&1\n${script}`], {
      cwd,
      env: { ...env, ...more },
      input: "",
      encoding: "utf8",
    });
  };
}

test.each(PAGES)("the commands in %s run, and print what it shows", (page) => {
  const run = newShell();
  // Installing is tried in package.test.ts.
  for (const script of blocksIn(page, "sh").filter((block) => !/^(npm|npx|git) /m.test(block))) {
    const { status, stdout } = run(script, { SHORTEN: "yes" });
    expect(status, `${script}\n${stdout}`).toBe(0);
  }
  for (const session of blocksIn(page, "console").flatMap((block) => block.split(/^\$ /m).slice(1))) {
    const [command, ...shown] = session.trimEnd().split("\n");
    expect(run(command).stdout.replace(/ +$/gm, "").trimEnd()).toBe(shown.join("\n"));
  }
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    if (!existsSync(path)) return true;
    const slug = (heading) =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, "")
        .replaceAll(" ", "-");
    return (
      anchor !== undefined &&
      !readFileSync(path, "utf8")
        .match(/^#+ .*/gm)
        .map(slug)
        .includes(anchor)
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
