// A file as lines of code, which is how blame sees it, but blind to layout, comments and quotes.
import { diffArrays } from "diff";
import { withLineFeeds } from "../code/lines.ts";
import { type CodeToken, codeTokens } from "../code/tokens.ts";
import { LIGHT } from "../code/vocabulary.ts";
import { mix } from "../hash.ts";

export interface CodeLine {
  /** Counted from 1. */
  number: number;
  /** Without punctuation. */
  tokens: CodeToken[];
  hash: number;
  /** Equal for lines that differ only in the names of locals. */
  shape: number;
}

export interface LineChanges {
  /** Each with the number of the new line that stands nearest to where it was. */
  removed: (CodeLine & { now: number })[];
  added: CodeLine[];
}

const IMPORT =
  /^\s*(?:import\b(?! *\(["'`])|from \S+ import |(?:pub )?use [\w\\:]+|using [\w.]+;|package \w|# *include |require(?:_relative)? ["']|export .* from ["']|(?:const|let|var) [^=]+= require\()/;
const DEPTH: Record<string, number> = { "(": 1, "{": 1, ")": -1, "}": -1 };
/** Past this many changed lines a file was written anew, and finding the rest would only be slow. */
const MAX_EDITS = 500;

/** The lines that say something: no imports, and none that only closes a block. */
export function codeLines(text: string, path: string, firstLine = 1): CodeLine[] {
  const source = withLineFeeds(text);
  const tokens = codeTokens(source, path);
  const lines: CodeLine[] = [];
  let [next, end, openInImport] = [0, 0, 0];
  for (const [index, line] of source.split("\n").entries()) {
    const from = next;
    end += line.length + 1;
    while (next < tokens.length && tokens[next]!.offset < end) next++;
    const all = tokens.slice(from, next);
    if (openInImport > 0 || IMPORT.test(line.slice(0, 300))) {
      for (const { text } of all) openInImport += text.length === 1 ? (DEPTH[text] ?? 0) : 0;
      openInImport = Math.max(0, openInImport);
      continue;
    }
    const own = all.filter(({ hash, isString }) => isString || !LIGHT.has(hash));
    if (own.length === 0 || (own.length === 1 && own[0]!.text === "end")) continue;
    lines.push({
      number: firstLine + index,
      tokens: own,
      hash: own.reduce((sum, { hash }) => mix(sum, hash), 0),
      shape: own.reduce((sum, { hash, isLocal }) => mix(sum, isLocal ? 0 : hash), 0),
    });
  }
  return lines;
}

export function compareLines(old: readonly CodeLine[], now: readonly CodeLine[]): LineChanges {
  const hashes = (lines: readonly CodeLine[]) => lines.map(({ hash }) => hash);
  const parts = diffArrays(hashes(old), hashes(now), { maxEditLength: MAX_EDITS }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: now.length },
  ];
  const changes: LineChanges = { removed: [], added: [] };
  let [left, right] = [0, 0];
  for (const { removed, added, count } of parts) {
    const nearest = (now[right] ?? now.at(-1))?.number ?? 1;
    for (let at = 0; at < count; at++) {
      if (removed) changes.removed.push({ ...old[left + at]!, now: nearest });
      if (added) changes.added.push(now[right + at]!);
    }
    if (!added) left += count;
    if (!removed) right += count;
  }
  return changes;
}

/** By token, locals aside: how many more of it `lines` have than `others`. */
export function surplusOf(
  lines: readonly CodeLine[],
  others: readonly CodeLine[],
): Map<number, number> {
  const counts = new Map<number, number>();
  const tally = (some: readonly CodeLine[], step: number) => {
    for (const { tokens } of some)
      for (const { hash, isLocal } of tokens)
        if (!isLocal) counts.set(hash, (counts.get(hash) ?? 0) + step);
  };
  tally(lines, 1);
  tally(others, -1);
  for (const [hash, count] of counts) if (count <= 0) counts.delete(hash);
  return counts;
}
