const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK =
  /[{}]|(?:\b(public)\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)|\bvoid\s+main\s*\(/gu;

/** The public type that a source must be named for, and the class that has its `main`. */
export function javaNames(source: string): { publicType?: string; mainClass?: string } {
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
