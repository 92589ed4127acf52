// Features are a bag, so they cannot tell `f(a, b)` from `f(b, a)`, or one of two equal lines from
// both. A run can: it is the stretch of code that repeats one side of a lesson token for token.

import { Kind } from "../code/cursor.ts";
import { COMMA, type Tokens } from "../code/lexer.ts";
import { Renaming } from "../code/renaming.ts";
import type { Pattern, PatternToken } from "./pattern.ts";

export interface Run {
  /** Where the lesson's window starts in the code. */
  offset: number;
  /** The run's own tokens in the code. */
  from: number;
  to: number;
  /** How many of them are locals under another name. */
  renamed: number;
  /** Whether it goes on, both ways, until the window or the code ends. */
  isUnbroken: boolean;
  /** False when the code is a fragment that shows only part of the change, or none. */
  hasChange: boolean;
}

/** Tokens that must agree on each side of the change, where there are any. */
const MIN_MARGIN = 2;
/** Shorter runs happen by chance, and sooner where the code ends before the change does. */
export const MIN_RUN = 8;
const MIN_CUT_RUN = 12;

/** The longest run through the change, for a window that starts between `from` and `to`. */
export function longestRun(
  pattern: Pattern,
  side: "bug" | "fix",
  tokens: Tokens,
  from: number,
  to: number,
): Run | undefined {
  const expected = pattern[side];
  const { changeFrom } = pattern;
  const changeTo = pattern.changeTo + (side === "fix" ? pattern.growth : 0);
  // A comma that ends a fragment may be one that the lexer drops before a bracket.
  const end = tokens.length - Number(tokens.text.at(-1) === COMMA);
  let best: Run | undefined;
  for (
    let offset = Math.max(from, 0 - changeTo);
    offset <= Math.min(to, end - changeFrom);
    offset++
  ) {
    const first = offset < 0 ? -offset : 0;
    const last = Math.min(expected.length, end - offset);
    const cutBefore = first > 0 && first >= changeFrom;
    const cutAfter = last < expected.length && last <= changeTo;
    // Fragments are cut between lines, so one that stops short of the fix within a line lacks it.
    if (side === "fix" && cutBefore && !expected[first]?.startsLine) continue;
    if (side === "fix" && cutAfter && !expected[last]!.startsLine && end === tokens.length)
      continue;

    const names = new Renaming();
    let right = Math.max(first, changeFrom);
    while (right < last && agrees(expected[right]!, tokens, offset + right, names)) right++;
    if (right < Math.min(last, changeTo + MIN_MARGIN)) continue;
    let left = Math.max(first, Math.min(last, changeFrom));
    while (left > first && agrees(expected[left - 1]!, tokens, offset + left - 1, names)) left--;
    if (left > Math.max(first, changeFrom - MIN_MARGIN) || right <= left) continue;
    const isUnbroken = left === first && right === last;
    if (!isUnbroken && right - left < (cutBefore || cutAfter ? MIN_CUT_RUN : MIN_RUN)) continue;

    let renamed = 0;
    for (let at = left; at < right; at++) {
      if (expected[at]!.text !== tokens.text[offset + at]) renamed++;
    }
    const hasChange =
      changeFrom === changeTo ? !cutBefore && !cutAfter : first <= changeFrom && last >= changeTo;
    const run = { offset, from: offset + left, to: offset + right, renamed, isUnbroken, hasChange };
    if (!best || compareRuns(run, best) > 0) best = run;
  }
  return best;
}

/** The longest run of one side, anywhere in a small piece of code. */
export function runAnywhere(
  pattern: Pattern,
  side: "bug" | "fix",
  tokens: Tokens,
): Run | undefined {
  return longestRun(pattern, side, tokens, -pattern[side].length, tokens.length);
}

/** Longer is better, and then the one that keeps more names. */
export function compareRuns(a: Run, b: Run): number {
  return a.to - a.from - (b.to - b.from) || b.renamed - a.renamed;
}

function agrees(expected: PatternToken, tokens: Tokens, at: number, names: Renaming): boolean {
  const isSame = expected.text === tokens.text[at];
  if (!expected.isRenamable) return isSame;
  const isWord = tokens.kind[at] === Kind.Local || tokens.kind[at] === Kind.Name;
  return (isSame || isWord) && names.pair(expected.text, tokens.text[at]!);
}
