/** From what the user gave (files, folders, commands, levels, objects) to the list of who plays. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, type Stats, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { split } from "shlex";
import type { Player } from "../../battleship/player.js";
import { RumpusError } from "../../core/errors.js";
import type { Direction } from "../../core/grid.js";
import { LEVELS, type Level } from "../../core/levels.js";
import { MAX_NAME_LENGTH } from "../../core/schema.js";
import { listOf, printable, quote } from "../../core/text.js";
import type { SnakeView } from "../../snake/view.js";
import { onFile } from "../../storage/files.js";
import { isCompiled, languageOf, SOURCE_EXTENSIONS } from "./languages.js";

const MOST_HASHED_BYTES = 2 ** 24;

/** Without `place`, its fleets are placed at random. */
export interface BattleshipBot extends Pick<Player, "shoot">, Partial<Pick<Player, "place">> {
  readonly name?: string;
}

export interface SnakeBot {
  readonly name?: string;
  move(view: SnakeView): Direction;
}

/** A source file, a folder of them, a command, a built-in level, or an object. */
export type Bot = string | BattleshipBot | SnakeBot;

export type Program =
  | { readonly level: Level }
  | { readonly object: BattleshipBot | SnakeBot }
  /** `home` is the file or folder that holds the bot. */
  | { readonly files: readonly string[]; readonly home: string }
  | { readonly command: readonly string[]; readonly files: readonly string[]; readonly home?: string };

export interface Entry {
  readonly name: string;
  /** The bot as the user would give it alone. */
  readonly source: string;
  readonly program: Program;
}

interface Candidate extends Omit<Entry, "name"> {
  /** Shortest first. A bot takes the first that is no other's. */
  readonly names: readonly string[];
}

export type Warn = (message: string) => void;

export function listEntries(bots: readonly Bot[], warn: Warn): Entry[] {
  return named(bots.flatMap((bot) => candidatesOf(bot, warn)));
}

/** For commands that take one bot, where a folder is that bot's files. */
export function singleEntry(bot: string, warn: Warn): Entry {
  const project = statsOf(bot)?.isDirectory() ? fromProject(bot) : undefined;
  const entries = project ? named([project]) : listEntries([bot], warn);
  if (entries.length > 1) throw new RumpusError(`${printable(bot)} holds ${entries.length} bots; name one`);
  return entries[0];
}

/** Changes when the bot's code does, so that results from before and after are never mixed. */
export function fingerprint({ program }: Entry): string {
  const hash = createHash("sha256");
  for (const file of "files" in program ? program.files : []) {
    const stats = statsOf(file);
    if (stats?.isFile() && stats.size <= MOST_HASHED_BYTES)
      hash.update(onFile(file, () => readFileSync(file)));
  }
  if ("command" in program) hash.update(program.command.map((word) => basename(word)).join("\0"));
  return hash.digest("hex").slice(0, 16);
}

function candidatesOf(bot: Bot, warn: Warn): Candidate[] {
  if (typeof bot !== "string")
    return [{ names: [bot.name ?? "object"], source: "", program: { object: bot } }];
  const level = LEVELS.find((known) => known === bot.toLowerCase());
  if (level) return [{ names: [level], source: level, program: { level } }];
  const stats = statsOf(bot);
  if (stats?.isDirectory()) return fromFolder(bot, warn);
  if (!stats) return [fromCommand(bot)];
  const candidate = fromFile(bot, stats);
  if (candidate) return [candidate];
  const known = listOf(SOURCE_EXTENSIONS, "or");
  throw new RumpusError(
    `${printable(bot)} is not executable, nor a ${known} file; give a command that runs it`,
  );
}

function fromFolder(folder: string, warn: Warn): Candidate[] {
  const candidates = visibleIn(folder).flatMap((path) => {
    const stats = statsOf(path);
    const candidate = stats && (stats.isDirectory() ? fromProject(path) : fromFile(path, stats));
    const lack = stats?.isDirectory()
      ? "it has no one file to start, such as bot.py or main.py"
      : "it is not a bot";
    if (!candidate) warn(`left out ${printable(path)}: ${lack}`);
    return candidate ?? [];
  });
  if (candidates.length === 0) throw new RumpusError(`there are no bots in ${printable(folder)}`);
  return candidates;
}

function fromFile(path: string, stats: Stats): Candidate | undefined {
  const home = resolve(path);
  const { name, base, dir } = parse(home);
  const names = [name, base, `${basename(dir)}/${base}`];
  if (languageOf(path)) return { names, source: path, program: { files: [home], home } };
  // Some file systems and archives mark every file executable, notes and all.
  const runs =
    /\.exe$/i.test(path) ||
    ((stats.mode & 0o111) !== 0 && !/\.(txt|md|pdf|docx?|zip|csv|json|h)$/i.test(path));
  return runs ? { names, source: path, program: { command: [home], files: [home], home } } : undefined;
}

/** One bot of several files. */
function fromProject(folder: string): Candidate | undefined {
  const home = resolve(folder);
  const sources = sourcesIn(home);
  const isAlike = (file: string, other: string): boolean => languageOf(file) === languageOf(other);
  const isOneProgram = sources.every((file) => isAlike(file, sources[0]) && isCompiled(file));
  const main =
    sources.find((file) => /^(main|bot)$/i.test(parse(file).name)) ??
    (sources.length === 1 || isOneProgram ? sources[0] : undefined);
  if (main === undefined) return undefined;
  const files = [main, ...sources.filter((file) => file !== main && isAlike(file, main))];
  return { names: [basename(home), folder], source: folder, program: { files, home } };
}

/** Nearest the top first, since archives and editors wrap sources in folders of their own. */
function sourcesIn(folder: string, depth = 6): string[] {
  const paths = visibleIn(folder);
  const inner = depth > 0 ? paths.filter((path) => statsOf(path)?.isDirectory()) : [];
  return [...paths.filter(languageOf), ...inner.flatMap((path) => sourcesIn(path, depth - 1))];
}

/** A bot runs in its scratch folder, so the words that name files here become absolute. */
function fromCommand(text: string): Candidate {
  const words = splitCommand(text);
  if (words.length === 1 && languageOf(words[0]) && !statsOf(words[0])) {
    throw new RumpusError(`${printable(text)}: no such file`);
  }
  const isPath = (word: string, index: number): boolean =>
    (index > 0 || /[\\/]/.test(word)) && statsOf(word) !== undefined;
  const command = words.map((word, index) => (isPath(word, index) ? resolve(word) : word));
  const files = command.filter((_, index) => isPath(words[index], index));
  const script = files.find((file) => file !== command[0] && statsOf(file)?.isFile());
  const brief = words.map((word, index) => (isPath(word, index) ? basename(word) : word)).join(" ");
  const names = [script ? parse(script).name : brief, brief, text];
  return { names, source: text, program: { command, files, home: script ?? files.at(-1) } };
}

export function splitCommand(text: string): string[] {
  let words: string[];
  try {
    words = split(text);
  } catch {
    throw new RumpusError(`${quote(text)} is not a file, and as a command it has an unclosed quote`);
  }
  if (!words[0]) throw new RumpusError("a command cannot be empty");
  return words;
}

function named(candidates: readonly Candidate[]): Entry[] {
  const tidy = (name: string): string =>
    printable(name)
      .trim()
      .slice(0, MAX_NAME_LENGTH - 4)
      .trim() || "bot";
  const choices = candidates.map(({ names }) => names.map(tidy));
  const taken = new Set<string>();
  return candidates.map(({ source, program }, index) => {
    const isOwn = (name: string): boolean =>
      choices.every((names, other) => other === index || !names.includes(name));
    const wanted = choices[index].find(isOwn) ?? choices[index][0];
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted} ${copy}`;
    taken.add(name);
    return { name, source: printable(source), program };
  });
}

function visibleIn(folder: string): string[] {
  const names = onFile(folder, () => readdirSync(folder));
  return names
    .filter((name) => !/^(\.|__pycache__$|__MACOSX$|node_modules$|venv$)/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** Undefined for any text that names nothing, as a long command does. */
function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
