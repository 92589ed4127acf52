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

/*
 * What a check needs of one lesson, packed so that it loads without parsing:
 *
 *   [ header | hash, details | hash, details | ... | failing tokens | fixed tokens ]
 *
 * Positions count tokens from the start of the lesson's window:
 *
 *   | context      | core: the change and its statements |      context |
 */
export type Pattern = Int32Array;

export const Header = {
  /** Tokens in the window. */
  Length: 0,
  CoreFrom: 1,
  CoreTo: 2,
  ChangeFrom: 3,
  ChangeTo: 4,
  /** How many tokens longer the fix is. */
  Growth: 5,
  /** 1 when the fix only added statements. */
  Insertion: 6,
  /** 1 when all of the failing code stood alone, as a function does, and so says something by itself. */
  SelfContained: 7,
  /** 0 when no fix is known. Then all of the window is core, and no tokens follow. */
  HasFix: 8,
  /** How many lines above the token at `ChangeFrom` the fix starts; negative, inside a long string. */
  LinesAbove: 9,
  FeaturesEnd: 10,
  Size: 11,
} as const;

export const Role = {
  Context: 0,
  Core: 1,
  /** In the core, and gone from the fix. */
  BugOnly: 2,
  /** Only in the fix. */
  FixOnly: 3,
} as const;

export const lastOf = (details: number) => details & 1023;
export const firstOf = (details: number) => lastOf(details) - ((details >>> 10) & 63);
export const weightOf = (details: number) => (details >>> 16) & 255;
export const tierOf = (details: number) => (details >>> 24) & 3;
export const roleOf = (details: number) => (details >>> 26) & 3;
/** Whether the same feature comes earlier in the pattern. */
export const isRepeat = (details: number) => details >>> 28 !== 0;

/** A token is its hash, with these two flags in place of the lowest bits. */
export const isRenamable = (token: number) => (token & 1) !== 0;
export const startsLine = (token: number) => (token & 2) !== 0;

export function sideOf(pattern: Pattern, side: "bug" | "fix"): Int32Array {
  const from = pattern[Header.FeaturesEnd]!;
  const middle = from + pattern[Header.Length]!;
  return side === "bug" ? pattern.subarray(from, middle) : pattern.subarray(middle);
}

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
    return { pattern: new Int32Array(Header.Size), tag: tagOf(failing) };
  }

  const [coreFrom, coreTo] = coreAround(failing.tokens, changeFrom, changeTo, insertion);
  const from = Math.max(0, coreFrom - CONTEXT_TOKENS);
  const to = Math.min(length, coreTo + CONTEXT_TOKENS);
  const inFailing = hashesIn(failing, from, to);
  const inFixed = hashesIn(fixed, from, to + growth);

  const places = [to, coreFrom, coreTo, changeFrom, changeTo].map((token) => token - from);
  const selfContained = Number(line === 1 && isSelfContained(failing.tokens));
  const firstNewLine = narrow(failingText, fixedText, 0).line;
  const linesAbove = lineAt(failingText, offsetOf(failing.tokens, changeFrom)) - firstNewLine;
  const inString = failing.tokens.kind[changeFrom] === Kind.String;
  const above =
    changeFrom === changeTo ? Math.max(0, linesAbove) : inString ? Math.min(0, linesAbove) : 0;
  const { packed, pack } = packer(
    [...places, growth, Number(insertion), selfContained, 1, above, 0],
    from,
  );
  for (let feature = failing.featureAt[from]!; feature < failing.featureAt[to]!; feature++) {
    const first = failing.first[feature]!;
    if (first < from) continue;
    if (first < coreTo && failing.last[feature]! >= coreFrom) {
      pack(failing, feature, inFixed.has(failing.hash[feature]!) ? Role.Core : Role.BugOnly);
    } else if (failing.tier[feature] !== Tier.Order) pack(failing, feature, Role.Context);
  }
  for (let feature = fixed.featureAt[from]!; feature < fixed.featureAt[to + growth]!; feature++) {
    const isNew = !inFailing.has(fixed.hash[feature]!) && fixed.first[feature]! >= from;
    const isNear = fixed.first[feature]! < coreTo + growth && fixed.last[feature]! >= coreFrom;
    if (isNew && isNear) pack(fixed, feature, Role.FixOnly);
  }
  packed[Header.FeaturesEnd] = packed.length;
  packTokens(packed, failing.tokens, from, to);
  packTokens(packed, fixed.tokens, from, to + growth);
  return { pattern: new Int32Array(packed), tag: tagOf(failing, from, to) };
}

/** Compiles the start of a failure whose fix is not known. */
export function compileFailure(code: Code): Pattern {
  const to = Math.min(code.tokens.length, MAX_CHANGED_TOKENS);
  const { packed, pack } = packer([to, 0, to, 0, to, 0, 0, 0, 0, 0, 0], 0);
  for (let feature = 0; feature < code.featureAt[to]!; feature++) {
    if (code.tier[feature]! <= Tier.Shape) pack(code, feature, Role.Core);
  }
  packed[Header.FeaturesEnd] = packed.length;
  return new Int32Array(packed);
}

function packTokens(packed: number[], tokens: Tokens, from: number, to: number): void {
  const { source, text, kind, start, end } = tokens;
  // A callback is a local too, though it is called.
  const locals = new Set(text.filter((_, at) => kind[at] === Kind.Local));
  for (let at = from; at < to; at++) {
    const renamable =
      kind[at] === Kind.Local ||
      (kind[at] === Kind.Name && locals.has(text[at]!) && !ACCESSORS.has(text[at - 1]!));
    const opensLine =
      at === 0 ||
      source.slice(end[at - 1], start[at]).includes("\n") ||
      start[at - 1] === start[at];
    packed.push((text[at]! & ~3) | (Number(opensLine) << 1) | Number(renamable));
  }
}

function packer(packed: number[], origin: number) {
  const seen = new Set<number>();
  const pack = (code: Code, feature: number, role: number): void => {
    const hash = code.hash[feature]!;
    const span = Math.min(63, code.last[feature]! - code.first[feature]!);
    packed.push(
      hash,
      (code.last[feature]! - origin) |
        (span << 10) |
        (code.weight[feature]! << 16) |
        (code.tier[feature]! << 24) |
        (role << 26) |
        (Number(seen.has(hash)) << 28),
    );
    seen.add(hash);
  };
  return { packed, pack };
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
