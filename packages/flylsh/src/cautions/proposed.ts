// An agent shows its change as a diff, a whole file or a rewritten function. This makes edits of them.
import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join, posix } from "node:path";
import { isCodePath } from "../code/source-files.ts";
import { type DiffHunk, parseDiff } from "../code/unified-diff.ts";
import { codeLines } from "../history/code-lines.ts";
import { type Definition, definitionsIn } from "../history/definitions.ts";
import { type BaseOptions, type FileEdit, textsOf } from "../history/repository.ts";
import { LIMITS } from "../limits.ts";

const MAX_FILES = 50;
/** Of a file's lines, or of its definitions: code that has as many is the whole file. */
const MOST = 0.8;

/** `path` is the file that `code` is for, unless it is a diff that names its own. */
export async function editsProposedBy(
  root: string,
  code: string,
  path: string | undefined,
): Promise<FileEdit[]> {
  const hunks = parseDiff(code);
  const paths = hunks?.map((hunk) => hunk.path ?? path) ?? [path];
  const edits: FileEdit[] = [];
  for (const named of [...new Set(paths)].slice(0, MAX_FILES)) {
    const file = named && posix.normalize(named);
    const text = file && textOnDisk(root, file);
    if (!file || !text) continue;
    const own = hunks?.filter((_, at) => paths[at] === named);
    const after = own ? patched(text, own) : withCode(text, code.replaceAll("\r\n", "\n"), file);
    if (after !== undefined && after.trim() !== text.trim()) {
      edits.push({ path: file, before: text, after });
      continue;
    }
    // It may have been applied already.
    const [committed] = await textsOf({ root, base: "HEAD", signal: undefined }, [`HEAD:${file}`]);
    const reversed = own?.map((hunk) => ({ ...hunk, before: hunk.after, after: hunk.before }));
    const before = reversed ? patched(text, reversed) : after && committed;
    if (before) edits.push({ path: file, before, after: text });
  }
  return edits;
}

/** From the base to the working tree, for those of the paths that hold code. */
export async function editsSince(
  root: string,
  paths: readonly string[],
  { base = "HEAD", signal }: BaseOptions = {},
): Promise<FileEdit[]> {
  const code = paths.filter(isCodeInside);
  const olds = await textsOf(
    { root, base, signal },
    code.map((path) => `${base}:${path}`),
  );
  return code.map((path, at) => ({ path, before: olds[at]!, after: textOnDisk(root, path) ?? "" }));
}

const isCodeInside = (path: string) =>
  isCodePath(path) && !isAbsolute(path) && !path.startsWith("../");

function textOnDisk(root: string, path: string): string | undefined {
  if (!isCodeInside(path)) return undefined;
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LIMITS.file) return undefined;
  return new TextDecoder().decode(readFileSync(join(root, path))).replaceAll("\r\n", "\n");
}

/** Undefined unless every hunk fits. Its line number only chooses among equal places. */
function patched(text: string, hunks: readonly DiffHunk[]): string | undefined {
  let lines = text.split("\n");
  for (const hunk of hunks) {
    const [old, now] = [hunk.before, hunk.after].map((side) => side.trimEnd().split("\n"));
    const fitsAt = (at: number) => old!.every((line, n) => line.trim() === lines[at + n]?.trim());
    const [at] = [...lines.keys()]
      .filter(fitsAt)
      .sort((a, b) => Math.abs(a - hunk.line) - Math.abs(b - hunk.line));
    if (at === undefined) return undefined;
    lines = [...lines.slice(0, at), ...now!, ...lines.slice(at + old!.length)];
  }
  return lines.join("\n");
}

/** The file with `code` in it, if that is all of it, or whole functions that it has once each. */
function withCode(text: string, code: string, path: string): string | undefined {
  const [old, now] = [definitionsIn(text), definitionsIn(code)];
  const shareKept = <Item>(had: Item[], has: Set<Item>) =>
    had.filter((item) => has.has(item)).length / Math.max(1, had.length);
  const hashes = (source: string) => codeLines(source, path).map(({ hash }) => hash);
  const names = (definitions: Definition[]) => definitions.map(({ name }) => name);
  if (shareKept(hashes(text), new Set(hashes(code))) >= MOST) return code;
  if (!endsWhole(code)) return undefined;
  if (shareKept(names(old), new Set(names(now))) >= MOST) return code;

  const outermost = now.filter(({ from }) => !now.some((one) => one.from < from && from <= one.to));
  const replaced = outermost.map(({ name }) => old.filter((one) => one.name === name));
  const isPlain = replaced.every((same) => same.length <= 1 && same[0]?.isFunction !== false);
  const places = replaced.flat().sort((a, b) => b.from - a.from);
  if (!isPlain || places.length === 0) return undefined;
  const lines = text.split("\n");
  for (const place of places)
    lines.splice(place.from - 1, place.to - place.from + 1, place === places.at(-1) ? code : "");
  return lines.join("\n");
}

/** The start of a function, cut short, would seem to remove the rest. */
function endsWhole(code: string): boolean {
  const lines = code.split("\n").filter((line) => line.trim() !== "");
  const [first, last] = [lines[0]!.search(/\S/), lines.at(-1)!.search(/\S/)];
  const word = lines.at(-1)!.trim();
  return (
    last <= first || (last <= first + 4 && /^(?:return|raise)\b/.test(word) && !/[;{]$/m.test(code))
  );
}
