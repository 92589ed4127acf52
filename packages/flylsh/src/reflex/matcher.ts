import { type Code, tagOf } from "../code/features.ts";
import { offsetOf, type Tokens } from "../code/lexer.ts";
import { lineAt } from "../code/lines.ts";
import type { Neighbour } from "../fly/fly-index.ts";
import type { Tag } from "../fly/tag.ts";
import { TOLERANCE } from "./evidence.ts";
import { exactMatch, presence } from "./exact-route.ts";
import { MAX_FLY_TOKENS, resemblance, shapeWeightOf } from "./fly-route.ts";
import type { KeyIndex } from "./key-index.ts";
import type { Pattern } from "./pattern.ts";
import { FIX_OUTWEIGHS } from "./rules.ts";
import { runAnywhere } from "./runs.ts";

/** A set of lessons and lone failures, indexed under positive integers. */
export interface LessonIndex {
  keys(): KeyIndex;
  /** The few whose tags are nearest. */
  neighbours(tag: Tag): Neighbour[];
  pattern(ref: number): Pattern;
}

/** A place where the code resembles something remembered. */
export interface Match {
  ref: number;
  /** A side of a lesson, or `either` for a fragment that fits both. A `failure` has no known fix. */
  resembles: "bug" | "fix" | "either" | "failure";
  /** Whether it was found feature for feature in place, or only by overall likeness. */
  inPlace: boolean;
  /** The similarity to the side that `resembles` names. */
  similarity: number;
  /** Of a match with a fix, the similarity to its bug. */
  toBug?: number;
  /** Where the part that the fix changed starts, and ends. */
  token: number;
  changeTo: number;
  /** A missing line belongs this far above that token, if comments or blank lines leave room. */
  linesAbove?: number;
  /** The tokens that the remembered code covers. They may reach outside a fragment. */
  from: number;
  to: number;
}

/** How near a tag must be for its lesson to be compared at all. */
export const LOOSE = { limit: 6, minOverlap: 0.2 };
export const CLOSE = { limit: 6, minOverlap: 0.33 };
/** Places tried for one record in one piece of code. Only very repetitive code has more. */
const MAX_PLACES = { lesson: 64, failure: 2 };

/** Bounds a check of repetitive code; ordinary code stays far below it. */
const candidateBudget = (tokens: number) => 16 + tokens / 16;

/** Runs both routes. The exact route takes any size of code; the fly route, one small piece. */
export function findMatches(lessonIndex: LessonIndex, code: Code): Match[] {
  return matchLoosely(
    lessonIndex,
    code,
    (tag) => lessonIndex.neighbours(tag),
    matchInPlace(lessonIndex, code),
  );
}

/** Adds the fly route's matches to those already `found`. */
export function matchLoosely(
  lessonIndex: LessonIndex,
  code: Code,
  neighbours: LessonIndex["neighbours"],
  found: Match[] = [],
): Match[] {
  const { length } = code.tokens;
  if (length === 0 || length > MAX_FLY_TOKENS) return found;
  const matches = [...found];
  let shapeWeight: number | undefined;
  for (const { id: ref } of neighbours(tagOf(code))) {
    if (found.some((match) => match.ref === ref)) continue;
    shapeWeight ??= shapeWeightOf(code);
    const { resembles, toBug, toFix, token } = resemblance(
      lessonIndex.pattern(ref),
      code,
      shapeWeight,
    );
    if (!resembles) continue;
    const similarity = resembles === "fix" ? toFix : toBug;
    matches.push({
      ref,
      resembles,
      similarity,
      toBug,
      inPlace: false,
      token,
      changeTo: token,
      from: 0,
      to: length,
    });
  }
  const fixes = matches.filter((match) => match.resembles === "fix");
  return matches.filter(
    (match) => !fixes.some((fix) => explainsAway(fix, match, lessonIndex, code)),
  );
}

/** Code that is more like one lesson's fix than like another's bug is no alarm. */
function explainsAway(
  fix: Match,
  match: Match,
  lessonIndex: LessonIndex,
  { tokens }: Code,
): boolean {
  if (match.resembles !== "bug" || match.similarity === 1) return false;
  if (!match.inPlace && fix.similarity > match.similarity + FIX_OUTWEIGHS) return true;
  const run = runAnywhere(lessonIndex.pattern(fix.ref), "fix", tokens);
  return run?.isUnbroken === true && run.from <= match.token && match.token < run.to;
}

export function matchInPlace(
  lessonIndex: Pick<LessonIndex, "keys" | "pattern">,
  code: Code,
): Match[] {
  const { length } = code.tokens;
  const matches: Match[] = [];
  const tried = new Map<number, number>();
  const candidates = lessonIndex.keys().candidates(code).slice(0, candidateBudget(length));
  for (const { id: ref, offset: guess } of candidates) {
    const pattern = lessonIndex.pattern(ref);
    const { hasFix } = pattern;
    const tries = tried.get(ref) ?? 0;
    if (tries === (hasFix ? MAX_PLACES.lesson : MAX_PLACES.failure)) continue;
    tried.set(ref, tries + 1);
    const occurrence = (hasFix ? exactMatch : presence)(pattern, code, guess);
    if (!occurrence) continue;
    const { offset, similarity } = occurrence;
    matches.push({
      ref,
      resembles: hasFix ? (occurrence.isUnsure ? "either" : "bug") : "failure",
      inPlace: true,
      similarity,
      token: Math.max(0, Math.min(length, offset + pattern.changeFrom)),
      changeTo: offset + pattern.changeTo,
      linesAbove: pattern.linesAbove,
      from: offset,
      to: offset + pattern.length,
    });
  }
  // A near miss a statement away can pass too; only the better of the two is the place.
  matches.sort((a, b) => b.similarity - a.similarity);
  const taken = new Map<number, number[]>();
  return matches.filter(({ ref, token }) => {
    const places = taken.get(ref) ?? [];
    if (places.some((other) => Math.abs(other - token) <= TOLERANCE)) return false;
    taken.set(ref, [...places, token]);
    return true;
  });
}

/** The line to point at. */
export function lineOf({ token, linesAbove = 0 }: Match, tokens: Tokens): number {
  const { source, length, end } = tokens;
  if (length === 0) return 1;
  const previous = token > 0 ? lineAt(source, end[token - 1]! - 1) : 1;
  return token < length
    ? Math.max(previous, lineAt(source, offsetOf(tokens, token)) - linesAbove)
    : previous;
}
