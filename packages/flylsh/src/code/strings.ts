import { hashText } from "../hash.ts";
import {
  APOSTROPHE,
  BACKSLASH,
  BACKTICK,
  CLOSE_BRACE,
  type Cursor,
  DOLLAR,
  HASH,
  isLetter,
  isWordChar,
  Kind,
  NEWLINE,
  OPEN_BRACE,
  QUOTE,
  RETURN,
} from "./cursor.ts";

/** Scans the code inside an interpolation. */
export type ScanInner = (from: number, to: number) => void;

const PLUS = hashText("+");
const MAX_INTERPOLATION_CHARS = 300;

const LIFETIME = /'(?:[a-z_]\w{0,11})(?=[\s,>:+)])/y;

/** Adds the string that opens at `open`, and returns where it ends. */
export function scanString(
  cursor: Cursor,
  open: number,
  to: number,
  prefix: string,
  scanInner: ScanInner | undefined,
): number {
  const { source } = cursor;
  const quote = source.charCodeAt(open);
  const triple =
    quote !== BACKTICK &&
    source.charCodeAt(open + 1) === quote &&
    source.charCodeAt(open + 2) === quote;
  if (triple && !cursor.sawBlock && !prefix && closesDocstring(cursor, open)) {
    return cursor.restart(open + 3);
  }
  if (quote === APOSTROPHE && !prefix && isLifetime(cursor, open)) {
    return cursor.slice(
      source.startsWith("'static", open) ? Kind.Keyword : Kind.Local,
      open,
      LIFETIME.lastIndex,
    );
  }
  const width = triple ? 3 : 1;
  const close = triple
    ? cursor.find(source.slice(open, open + 3), open + 3, to)
    : closingQuote(cursor, open, to);
  if (close < 0) return cursor.slice(Kind.Symbol, open, open + 1);
  cursor.sawBlock ||= triple;
  if (triple && cursor.indent >= 0 && !cursor.afterOneOf("(,=[+")) return close + 3;

  const bracesInterpolate = /[f$]/i.test(prefix);
  let piece = open + width;
  let start = open;
  const interpolates = scanInner && (quote !== APOSTROPHE || bracesInterpolate);
  for (let at = piece; interpolates && at < close; at++) {
    const char = source.charCodeAt(at);
    const braceNext = source.charCodeAt(at + 1) === OPEN_BRACE;
    let inner = at;
    let innerEnd = at;
    if (char === BACKSLASH || (char === OPEN_BRACE && braceNext)) at++;
    else if (
      bracesInterpolate ? char === OPEN_BRACE : braceNext && (char === DOLLAR || char === HASH)
    ) {
      inner = at + (bracesInterpolate ? 1 : 2);
      innerEnd = closingBrace(cursor, inner, close);
    } else if (char === DOLLAR && quote === QUOTE && isLetter(source.charCodeAt(at + 1))) {
      for (innerEnd++; innerEnd < close && isWordChar(source.charCodeAt(innerEnd)); ) innerEnd++;
    }
    if (innerEnd <= inner) continue;
    if (at > piece || start === open) {
      if (start !== open) cursor.push(Kind.Symbol, start, start, PLUS);
      cursor.push(Kind.String, start, at, hashText(source, piece, at));
    }
    cursor.push(Kind.Symbol, at, at, PLUS);
    scanInner(inner, innerEnd);
    cursor.indent = -1;
    start = piece = inner === at ? innerEnd : innerEnd + 1;
    at = piece - 1;
  }
  if (start === open || piece < close) {
    if (start !== open) cursor.push(Kind.Symbol, start, start, PLUS);
    cursor.push(Kind.String, start, close + width, hashWithoutReturns(source, piece, close));
  }
  return close + width;
}

/**
 * The quote that closes this one on its line, or -1. A template of several lines is thus read as
 * code: a fragment cut from its middle could be read no other way, and the two must agree.
 */
function closingQuote(cursor: Cursor, open: number, to: number): number {
  const { source } = cursor;
  const quote = source.charCodeAt(open);
  for (let at = open + 1; at < to; at++) {
    const char = source.charCodeAt(at);
    if (char === quote) return at;
    if (char === BACKSLASH) at += source.charCodeAt(at + 1) === RETURN ? 2 : 1;
    else if (char === NEWLINE) break;
    else if (quote === BACKTICK && char === DOLLAR && source.charCodeAt(at + 1) === OPEN_BRACE) {
      at = Math.max(at, closingBrace(cursor, at + 2, to));
    }
  }
  return -1;
}

function closingBrace(cursor: Cursor, from: number, to: number): number {
  const limit = Math.min(to, from + MAX_INTERPOLATION_CHARS);
  for (let at = from, open = 1; at < limit; at++) {
    const char = cursor.source.charCodeAt(at);
    if (char === NEWLINE) break;
    if (char === OPEN_BRACE) open++;
    else if (char === CLOSE_BRACE && --open === 0) return at;
  }
  return -1;
}

function isLifetime(cursor: Cursor, at: number): boolean {
  const { kind, start } = cursor.tokens;
  const before = cursor.source[at - 1];
  const inList = kind.at(-2) !== Kind.String && cursor.source[start.at(-2)!] === "'";
  return (before === "&" || before === "<" || inList) && cursor.matches(LIFETIME, at);
}

/** Whether the first triple quote of a fragment ends a docstring that began above it. */
function closesDocstring(cursor: Cursor, at: number): boolean {
  const { source } = cursor;
  const [, afterFirst = "", ...rest] = source.slice(at).split(source.slice(at, at + 3));
  if (!/^[ \t]*(?:\r?\n|$)/.test(afterFirst)) return false;
  // If they pair up, it takes a second one that plainly opens to say otherwise.
  if (rest.length % 2 === 1) return afterFirst.trimEnd().endsWith(":");
  return !cursor.afterOneOf(":(,=[+") && !cursor.afterWord("return");
}

function hashWithoutReturns(source: string, start: number, end: number): number {
  return hashText(source.slice(start, end).replaceAll("\r", ""));
}
