import { Kind } from "../code/cursor.ts";
import type { Dialect } from "../code/dialect.ts";
import { isSelfContained } from "../code/digest.ts";
import { type Code, readCode, Tier, tagOf } from "../code/features.ts";
import { offsetOf, statementAt, type Tokens } from "../code/lexer.ts";
import { lineAt, narrow } from "../code/lines.ts";
import { statementHashes } from "../code/statements.ts";
import { ACCESSORS } from "../code/vocabulary.ts";
import type { Tag } from "../fly/tag.ts";
import { type Excerpt, MAX_CHANGED_TOKENS, sharedEnds } from "./hunks.ts";

/**
 * What a check needs of one lesson. Positions count tokens from the start of its window:
 *
 *   | context      | core: the change and its statements |      context |
 */
export interface Pattern {
  /** Tokens in the window. */
  length: number;
  changeFrom: number;
  changeTo: number;
  /** How many tokens longer the fix is. */
  growth: number;
  /** The fix only added statements. */
  isInsertion: boolean;
  /** All of the failing code stood alone, as a function does, and so says something by itself. */
  isSelfContained: boolean;
  /** Without a known fix, all of the window is core, and there are no tokens. */
  hasFix: boolean;
  /** How many lines above the token at `changeFrom` the fix starts; negative, inside a long string. */
  linesAbove: number;
  features: Feature[];
  /** The window before the fix, and after it. */
  bug: PatternToken[];
  fix: PatternToken[];
}

export const Role = {
  Context: 0,
  Core: 1,
  /** In the core, and gone from the fix. */
  BugOnly: 2,
  /** Only in the fix. */
  FixOnly: 3,
} as const;

export interface Feature {
  hash: number;
  /** The tokens that it spans, both included. */
  first: number;
  last: number;
  weight: number;
  tier: number;
  role: (typeof Role)[keyof typeof Role];
  /** The same feature comes earlier in the pattern. */
  isRepeat: boolean;
}

export interface PatternToken {
  text: number;
  isRenamable: boolean;
  startsLine: boolean;
}

const NOTHING: Pattern = {
  length: 0,
  changeFrom: 0,
  changeTo: 0,
  growth: 0,
  isInsertion: false,
  isSelfContained: false,
  hasFix: false,
  linesAbove: 0,
  features: [],
  bug: [],
  fix: [],
};

const CORE_MARGIN = 10;
const CONTEXT_TOKENS = 30;

/** Compiles an excerpt. If its two sides are the same code, or differ too much, it never matches. */
export function compileLesson(
  { failing: failingText, fixed: fixedText, line }: Excerpt,
  dialect: Dialect,
): { pattern: Pattern; tag: Tag } {
  const failing = readCode(failingText, dialect);
  const fixed = readCode(fixedText, dialect);
  const { length } = failing.tokens;
  const growth = fixed.tokens.length - length;
  const { changeFrom, changeTo, insertion } = locateChange(failing.tokens, fixed.tokens);
  const size = changeTo - changeFrom + Math.max(0, growth);
  if (size === 0 || size > MAX_CHANGED_TOKENS || length === 0) {
    return { pattern: NOTHING, tag: tagOf(failing) };
  }

  const [coreFrom, coreTo] = coreAround(failing.tokens, changeFrom, changeTo, insertion);
  const from = Math.max(0, coreFrom - CONTEXT_TOKENS);
  const to = Math.min(length, coreTo + CONTEXT_TOKENS);
  const inFailing = hashesIn(failing, from, to);
  const inFixed = hashesIn(fixed, from, to + growth);

  const { features, add } = featureList(from);
  for (let feature = failing.featureAt[from]!; feature < failing.featureAt[to]!; feature++) {
    const first = failing.first[feature]!;
    if (first < from) continue;
    if (first < coreTo && failing.last[feature]! >= coreFrom) {
      add(failing, feature, inFixed.has(failing.hash[feature]!) ? Role.Core : Role.BugOnly);
    } else if (failing.tier[feature] !== Tier.Order) add(failing, feature, Role.Context);
  }
  for (let feature = fixed.featureAt[from]!; feature < fixed.featureAt[to + growth]!; feature++) {
    const isNew = !inFailing.has(fixed.hash[feature]!) && fixed.first[feature]! >= from;
    const isNear = fixed.first[feature]! < coreTo + growth && fixed.last[feature]! >= coreFrom;
    if (isNew && isNear) add(fixed, feature, Role.FixOnly);
  }

  const firstNewLine = narrow(failingText, fixedText, 0).line;
  const above = lineAt(failingText, offsetOf(failing.tokens, changeFrom)) - firstNewLine;
  const inString = failing.tokens.kind[changeFrom] === Kind.String;
  const pattern: Pattern = {
    length: to - from,
    changeFrom: changeFrom - from,
    changeTo: changeTo - from,
    growth,
    isInsertion: insertion,
    isSelfContained: line === 1 && isSelfContained(failing.tokens),
    hasFix: true,
    linesAbove: changeFrom === changeTo ? Math.max(0, above) : inString ? Math.min(0, above) : 0,
    features,
    bug: patternTokens(failing.tokens, from, to),
    fix: patternTokens(fixed.tokens, from, to + growth),
  };
  return { pattern, tag: tagOf(failing, from, to) };
}

/** Compiles the start of a failure whose fix is not known. */
export function compileFailure(code: Code): Pattern {
  const length = Math.min(code.tokens.length, MAX_CHANGED_TOKENS);
  const { features, add } = featureList(0);
  for (let feature = 0; feature < code.featureAt[length]!; feature++) {
    if (code.tier[feature]! <= Tier.Shape) add(code, feature, Role.Core);
  }
  return { ...NOTHING, length, changeTo: length, features };
}

function patternTokens(tokens: Tokens, from: number, to: number): PatternToken[] {
  const { source, text, kind, start, end } = tokens;
  // A callback is a local too, though it is called.
  const locals = new Set(text.filter((_, at) => kind[at] === Kind.Local));
  return text.slice(from, to).map((_, index) => {
    const at = from + index;
    return {
      text: text[at]!,
      isRenamable:
        kind[at] === Kind.Local ||
        (kind[at] === Kind.Name && locals.has(text[at]!) && !ACCESSORS.has(text[at - 1]!)),
      startsLine:
        at === 0 ||
        source.slice(end[at - 1], start[at]).includes("\n") ||
        start[at - 1] === start[at],
    };
  });
}

/** Collects features, with their positions counted from the token `origin`. */
function featureList(origin: number) {
  const features: Feature[] = [];
  const seen = new Set<number>();
  const add = (code: Code, feature: number, role: Feature["role"]): void => {
    const hash = code.hash[feature]!;
    features.push({
      hash,
      first: code.first[feature]! - origin,
      last: code.last[feature]! - origin,
      weight: code.weight[feature]!,
      tier: code.tier[feature]!,
      role,
      isRepeat: seen.has(hash),
    });
    seen.add(hash);
  };
  return { features, add };
}

/** Trims equal statements first, so that an added statement is not seen as an edit of its twin. */
function locateChange(failing: Tokens, fixed: Tokens) {
  const [head, tail] = sharedEnds(statementHashes(failing), statementHashes(fixed));
  const from = failing.statements[head]!;
  const to = failing.statements.at(-1 - tail)!;
  const [tokenHead, tokenTail] = sharedEnds(
    failing.text.slice(from, to),
    fixed.text.slice(from, fixed.statements.at(-1 - tail)),
  );
  return { changeFrom: from + tokenHead, changeTo: to - tokenTail, insertion: from === to };
}

function coreAround(
  tokens: Tokens,
  from: number,
  to: number,
  insertion: boolean,
): [number, number] {
  const { statements, length } = tokens;
  const wide: [number, number] = [
    Math.max(0, from - CORE_MARGIN),
    Math.min(length, to + CORE_MARGIN),
  ];
  if (insertion) return wide;
  // Tokens added between two statements may belong to either.
  const first = statementAt(tokens, from === to ? Math.max(0, from - 1) : from);
  const last = statementAt(tokens, from === to ? to : to - 1);
  return [Math.max(wide[0], statements[first]!), Math.min(wide[1], statements[last + 1]!)];
}

function hashesIn(code: Code, from: number, to: number): Set<number> {
  return new Set(code.hash.slice(code.featureAt[from], code.featureAt[to]));
}
