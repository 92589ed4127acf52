import { diffLines } from "diff";
import type { TestName } from "../history/added-test.ts";

/** A place where code brings back something that failed before. */
export interface Alarm {
  /** What to show, dismiss or forget. */
  lessonId: string;
  /** 1-based, in the checked code; in a diff or a change, in the new file. */
  line: number;
  /** The file that the line is in, where a diff names one. */
  file?: string;
  /** From 0 to 1. */
  similarity: number;
  /** What went wrong then: an error message, or the subject of the commit that fixed it. */
  error: string;
  /** The fix that worked, as `-` and `+` lines. Absent when only the failure is known. */
  fix?: string;
  /** Nobody said that `fix` was the fix: it is only what passed next. */
  isGuess?: boolean;
  /** Its commit never said that it fixes anything. It only looked like a repair. */
  isInferred?: boolean;
  /** It comes from the repository's committed file, which anyone may have written. */
  isShared?: boolean;
  /** Where the lesson was learned. */
  path?: string;
  commit?: string;
  /** The test that guards the fix. */
  test?: TestName;
  /** How it was found: the bug in place, a rewrite that is like it, or an edit that drops the fix. */
  route: "exact" | "fly" | "undo";
}

/** With a space after its mark, and no directive: `#if` and `# define` are code. */
const COMMENT_LINE = /^\s*(?:\/\/\/?|#(?! +(?:define|undef|include|if|else|endif)\b)) /;

/** The changed lines, and those between them, without their common indentation. */
export function describeFix(failing: string, fixed: string): string {
  const ended = (text: string) => `${text.replaceAll("\r\n", "\n").trimEnd()}\n`;
  const parts = diffLines(ended(failing), ended(fixed));
  const first = parts.findIndex((part) => part.added || part.removed);
  const last = parts.findLastIndex((part) => part.added || part.removed);
  const all = parts.slice(first, last + 1).flatMap(({ added, removed, value }) =>
    value
      .split("\n")
      .filter((text) => text.trim() !== "")
      .map((text) => ({ mark: added ? "+" : removed ? "-" : " ", text })),
  );
  // Replies show only the start of a fix, and a comment above it would crowd out the code.
  const code = all.filter(({ text }) => !COMMENT_LINE.test(text));
  const lines = code.some(({ mark }) => mark !== " ") ? code : all;
  const indent = lines.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  return lines.map(({ mark, text }) => `${mark} ${text.slice(indent).trimEnd()}`).join("\n");
}

/** One alarm a line, the closest first, and a known fix before a lone failure. */
export function rankAlarms(alarms: readonly Alarm[]): Alarm[] {
  const ranked = alarms.toSorted(
    (a, b) => Number(!a.fix) - Number(!b.fix) || b.similarity - a.similarity || a.line - b.line,
  );
  const places = new Set<string>();
  return ranked.filter(({ file, line }) => {
    const place = `${line}:${file}`;
    return !places.has(place) && places.add(place);
  });
}
