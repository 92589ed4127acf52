import {
  CLOSE_BRACE,
  CLOSE_PAREN,
  OPEN_BRACE,
  offsetOf,
  statementAt,
  type Tokens,
} from "../code/lexer.ts";
import { lineAt, lineEnd, lineStart } from "../code/lines.ts";
import { diffStatements } from "../code/statements.ts";

/** One place where two versions differ, as token ranges: whole statements, unless they are long. */
export interface Hunk {
  from: number;
  to: number;
  fixedFrom: number;
  fixedTo: number;
}

/** One change with its surroundings. The two texts differ in that change alone. */
export interface Excerpt {
  failing: string;
  fixed: string;
  /** The line of the failing file at which the excerpt starts. */
  line: number;
}

/** Changes with no more than this many statements between them are one change. */
const MAX_GAP = 2;
/** More than matching uses today, so that a later algorithm has room. */
const SURROUNDING_TOKENS = 70;
const SURROUNDING_CHARS = 3000;
export const MAX_CHANGED_TOKENS = 400;
const IMPORT =
  /^\s*(?:import\b|from \S+ import|(?:pub )?use |using [\w.]+;|#\s*include|require(?:_once|_relative)?\b|package |(?:const|let|var) [^=\n]{1,200}= require\()/;

/** Where the versions differ, imports aside; undefined if they differ nearly everywhere. */
export function findHunks(failing: Tokens, fixed: Tokens): Hunk[] | undefined {
  const parts = diffStatements(failing, fixed);
  if (!parts) return undefined;
  const hunks: Hunk[] = [];
  let left = 0;
  let right = 0;
  let gap = Number.POSITIVE_INFINITY;
  for (const { added, removed, count } of parts) {
    const from = failing.statements[left]!;
    const fixedFrom = fixed.statements[right]!;
    if (!added) left += count;
    if (!removed) right += count;
    const to = failing.statements[left]!;
    const fixedTo = fixed.statements[right]!;
    if (!added && !removed) gap += count;
    else if (!(added ? onlyImports(fixed, fixedFrom, fixedTo) : onlyImports(failing, from, to))) {
      if (gap <= MAX_GAP) Object.assign(hunks.at(-1)!, { to, fixedTo });
      else hunks.push({ from, to, fixedFrom, fixedTo });
      gap = 0;
    }
  }
  // The far end of a newly wrapped block says nothing that its near end does not.
  const telling = hunks.filter(
    (hunk) =>
      !onlyBraces(failing, hunk.from, hunk.to) || !onlyBraces(fixed, hunk.fixedFrom, hunk.fixedTo),
  );
  if (telling.length > 0 || hunks.length === 0)
    return telling.map((hunk) => tighten(hunk, failing, fixed));
  return [{ ...hunks[0]!, to: hunks.at(-1)!.to, fixedTo: hunks.at(-1)!.fixedTo }];
}

/** A table or a query can be one huge statement, of which a fix changes little. */
function tighten(hunk: Hunk, failing: Tokens, fixed: Tokens): Hunk {
  if (sizeOf(hunk) <= SURROUNDING_TOKENS) return hunk;
  const [head, tail] = sharedEnds(
    failing.text.slice(hunk.from, hunk.to),
    fixed.text.slice(hunk.fixedFrom, hunk.fixedTo),
  );
  return {
    from: hunk.from + head,
    to: hunk.to - tail,
    fixedFrom: hunk.fixedFrom + head,
    fixedTo: hunk.fixedTo - tail,
  };
}

export function sharedEnds(a: number[], b: number[]): [head: number, tail: number] {
  const shorter = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return [head, tail];
}

function onlyBraces({ text }: Tokens, from: number, to: number): boolean {
  return text
    .slice(from, to)
    .every((token) => token === OPEN_BRACE || token === CLOSE_BRACE || token === CLOSE_PAREN);
}

function onlyImports(tokens: Tokens, from: number, to: number): boolean {
  const { source, statements, start } = tokens;
  for (let statement = statementAt(tokens, from); statements[statement]! < to; statement++) {
    let line = lineStart(source, start[statements[statement]!]!);
    // An import may list its names on indented lines below it.
    for (let above = 0; !IMPORT.test(source.slice(line, line + 220)); above++) {
      if (line === 0 || above === 40 || !/[\s})]/.test(source[line]!)) return false;
      line = lineStart(source, line - 1);
    }
  }
  return true;
}

/** The whole lines around the tokens `from` to `to`, as offsets in the source. */
export function surroundings(tokens: Tokens, from: number, to: number): [number, number] {
  const { source, start, end } = tokens;
  const wanted = Math.max(0, from - SURROUNDING_TOKENS);
  let first = Math.max(tokens.statements[statementAt(tokens, wanted)]!, wanted - 40);
  let last = Math.min(tokens.length, to + SURROUNDING_TOKENS) - 1;
  // Characters are limited too, since one string token can be a page long.
  while (first < from - 1 && offsetOf(tokens, from) - start[first]! > SURROUNDING_CHARS) first++;
  while (last > to && end[last]! - offsetOf(tokens, to) > SURROUNDING_CHARS) last--;
  return [lineStart(source, offsetOf(tokens, first)), lineEnd(source, end[last] ?? 0)];
}

/** Every change that is small enough to be a lesson. */
export function excerptsOf(failing: Tokens, fixed: Tokens): Excerpt[] {
  return (findHunks(failing, fixed) ?? [])
    .filter((hunk) => sizeOf(hunk) <= MAX_CHANGED_TOKENS)
    .map((hunk) => excerptOf(failing, fixed, hunk));
}

export function sizeOf({ from, to, fixedFrom, fixedTo }: Hunk): number {
  return Math.max(to - from, fixedTo - fixedFrom);
}

export function excerptOf(failing: Tokens, fixed: Tokens, hunk: Hunk): Excerpt {
  const [start, end] = surroundings(failing, hunk.from, hunk.to);
  // Splice between tokens that both versions have, so that the fix keeps its own layout.
  const from = hunk.from > 0 && hunk.fixedFrom > 0 ? failing.end[hunk.from - 1]! : start;
  const fixedFrom =
    hunk.from > 0 && hunk.fixedFrom > 0
      ? fixed.end[hunk.fixedFrom - 1]!
      : lineStart(fixed.source, offsetOf(fixed, hunk.fixedFrom));
  const to = offsetOf(failing, hunk.to);
  const mended = fixed.source.slice(fixedFrom, offsetOf(fixed, hunk.fixedTo));
  const { source } = failing;
  return {
    failing: source.slice(start, end).trimEnd(),
    fixed: (source.slice(start, from) + mended + source.slice(to, end)).trimEnd(),
    line: lineAt(source, start),
  };
}
