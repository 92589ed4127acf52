import { redact } from "@x/secrets/redact";
import { type Dialect, dialectOf } from "../code/dialect.ts";
import { lex, offsetOf, type Tokens } from "../code/lexer.ts";
import { type Change, narrow, withLineFeeds } from "../code/lines.ts";
import { isMachineMade, isSourcePath } from "../code/source-files.ts";
import { LIMITS } from "../limits.ts";
import {
  type Excerpt,
  excerptOf,
  findHunks,
  type Hunk,
  MAX_CHANGED_TOKENS,
  sizeOf,
} from "./hunks.ts";

/** One file, before and after a change that may have been a fix. */
export interface FilePair {
  /** Relative to the project's root. */
  path: string;
  failing: string;
  fixed: string;
}

export type NotAFix = "not-source" | "generated" | "no-change" | "too-large" | "feature";

export type FixJudgement =
  { isFix: true; dialect: Dialect; excerpts: Excerpt[] } | { isFix: false; reason: NotAFix };

const MAX_HUNKS = 8;
const MAX_FIX_TOKENS = 500;
/** More than this, added where little was, is new behaviour and not a guard. */
const MAX_ADDED_TOKENS = 150;
/** Lines around a change that are read with it. Enough for an excerpt. */
const MARGIN_LINES = 22;

const DEFINITION =
  /^(?:@.{0,200}\s+)?(?:(?:export|default|pub(?:\(\w+\))?|public|private|protected|static|async|abstract|final)\s+){0,4}(?:def|function|func|fn|class|struct|enum|interface|trait|impl)\s|^(?:public|private|protected|static)\s[^=;(]{1,100}\(|^export const \w+ = (?:async )?\(/;
const STUB = /not.?(?:yet.?)?implemented|unimplemented|\btodo!|["'`]todo\b/i;

/**
 * Does this look like a small fix to source code, and not a test, a generated file or a feature?
 * If so, gives each of its changes as an excerpt, with secrets redacted.
 */
export function judgeFix(pair: FilePair): FixJudgement {
  const { path } = pair;
  const [failing, fixed] = [withLineFeeds(pair.failing), withLineFeeds(pair.fixed)];
  const refuse = (reason: NotAFix): FixJudgement => ({ isFix: false, reason });
  if (!isSourcePath(path)) return refuse("not-source");
  if (Math.max(failing.length, fixed.length) > LIMITS.file) return refuse("too-large");
  if (isMachineMade(failing) || isMachineMade(fixed)) return refuse("generated");
  if (failing === fixed) return refuse("no-change");
  if (failing.trim() === "" || fixed.trim() === "") return refuse("feature");

  const dialect = dialectOf(path)!;
  const change = redactedChange(failing, fixed, MARGIN_LINES);
  const before = lex(change.before, dialect);
  const after = lex(change.after, dialect);
  const hunks = findHunks(before, after);
  if (hunks?.length === 0) return refuse("no-change");

  if (!hunks || hunks.length > MAX_HUNKS) return refuse("too-large");
  if (hunks.reduce((sum, hunk) => sum + sizeOf(hunk), 0) > MAX_FIX_TOKENS)
    return refuse("too-large");

  const excerpts = hunks
    .filter((hunk) => sizeOf(hunk) <= MAX_CHANGED_TOKENS && !isFeature(before, after, hunk))
    .map((hunk) => excerptOf(before, after, hunk))
    .map((excerpt) => ({ ...excerpt, line: excerpt.line + change.line - 1 }));
  return excerpts.length > 0 ? { isFix: true, dialect, excerpts } : refuse("feature");
}

/** The changed stretch of a file, without its secrets. */
export function redactedChange(before: string, after: string, marginLines: number): Change {
  // A key is known by its first line, which may lie above the stretch.
  const prepare = (text: string) => (text.includes("PRIVATE KEY") ? redact(text) : text);
  const change = narrow(prepare(before), prepare(after), marginLines);
  return { ...change, before: redact(change.before), after: redact(change.after) };
}

function isFeature(before: Tokens, after: Tokens, hunk: Hunk): boolean {
  const removed = before.source.slice(offsetOf(before, hunk.from), offsetOf(before, hunk.to));
  const added = after.source.slice(offsetOf(after, hunk.fixedFrom), offsetOf(after, hunk.fixedTo));
  if (STUB.test(removed) && !STUB.test(added)) return true;
  if (hunk.from === hunk.to && DEFINITION.test(added.replace(/^[\s}]+/, ""))) return true;
  return hunk.fixedTo - hunk.fixedFrom - (hunk.to - hunk.from) > MAX_ADDED_TOKENS;
}
