import { readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";

/** How to run a bot's sources. `files[0]` is the one that starts it. */
export interface Recipe {
  /** Files to copy before building, to the bot's scratch folder. */
  readonly copies?: readonly (readonly [from: string, to: string])[];
  /** Run once. If it fails, the bot did not compile. */
  readonly build?: readonly string[];
  /** Given what the build printed. */
  run(printed: string): readonly string[];
}

type Language = (files: readonly string[], scratch: string) => Recipe;

// Printing the interpreter's own path spares every later start the cost of a version manager's wrapper.
const PYTHON_CHECK =
  "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

const python: Language = ([main]) => ({
  build: [process.platform === "win32" ? "python" : "python3", "-c", PYTHON_CHECK, main],
  // -B leaves no __pycache__ among the submissions.
  run: (printed) => [printed.trim(), "-B", main],
});

const javascript: Language = ([main]) => ({
  build: [process.execPath, "--check", main],
  run: () => [process.execPath, main],
});

function native(compiler: string): Language {
  return (files, scratch) => {
    const program = join(scratch, "bot.exe");
    return { build: [compiler, "-O2", "-o", program, ...files, "-lm"], run: () => [program] };
  };
}

/** Submissions are often renamed for their authors, and javac insists on the public class's name. */
const java: Language = (files, scratch) => {
  const sources = files.map((file) => ({ file, ...javaNames(readFileSync(file, "utf8")) }));
  const copies = sources.map(({ file, publicType }): [string, string] => [
    file,
    join(scratch, publicType ? `${publicType}.java` : basename(file)),
  ]);
  const mainClass = sources.find((source) => source.mainClass)?.mainClass ?? "Main";
  const quick = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
  return {
    copies,
    build: [
      "javac",
      ...quick.map((flag) => `-J${flag}`),
      "-encoding",
      "UTF-8",
      "-d",
      scratch,
      ...copies.map(([, to]) => to),
    ],
    run: () => ["java", ...quick, "-cp", scratch, mainClass],
  };
};

const LANGUAGES: Readonly<Record<string, Language>> = {
  ".py": python,
  ".js": javascript,
  ".mjs": javascript,
  ".cjs": javascript,
  ".java": java,
  ".c": native("cc"),
  ".cpp": native("c++"),
  ".cc": native("c++"),
  ".sh": ([main]) => ({ run: () => ["bash", main] }),
};

export const SOURCE_EXTENSIONS = Object.keys(LANGUAGES);

export function languageOf(file: string): Language | undefined {
  return LANGUAGES[extname(file).toLowerCase()];
}

/** Whether the compiler finds the start by itself, among all the files. */
export function isCompiled(file: string): boolean {
  return /\.(java|c|cpp|cc)$/i.test(file);
}

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK =
  /[{}]|(?:\b(public)\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)|\bvoid\s+main\s*\(/gu;

function javaNames(source: string): { publicType?: string; mainClass?: string } {
  const code = source.replace(COMMENT_OR_LITERAL, " ");
  const prefix = /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1].concat(".") ?? "";
  const names: { publicType?: string; mainClass?: string } = {};
  let depth = 0;
  let outermost = "";
  for (const [landmark, isPublic, type] of code.matchAll(LANDMARK)) {
    if (landmark === "{") depth++;
    else if (landmark === "}") depth--;
    else if (type === undefined) names.mainClass ??= prefix + outermost;
    else if (depth === 0) {
      outermost = type;
      if (isPublic) names.publicType = type;
    }
  }
  return names;
}
