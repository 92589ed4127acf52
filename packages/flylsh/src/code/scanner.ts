import { hashText } from "../hash.ts";
import {
  APOSTROPHE,
  BACKSLASH,
  BACKTICK,
  COLON,
  Cursor,
  DOLLAR,
  DOT,
  HASH,
  isBlank,
  isDigit,
  isLetter,
  isWordChar,
  Kind,
  MINUS,
  NEWLINE,
  OPEN_SQUARE,
  QUOTE,
  RETURN,
  type Scan,
  SLASH,
  SPACE,
  STAR,
  TAB,
} from "./cursor.ts";
import type { Dialect } from "./dialect.ts";
import { type ScanInner, scanString } from "./strings.ts";

const MAX_NESTING = 8;
/** A line that no comment has, whose lines start with a star or hold prose. */
const STATEMENT_LINE = /^[ \t]{0,80}[^\s*].{0,200}(?:\{|\);)\r?$/m;

const OPERATOR =
  /===|!==|\.\.[.=]?|<<=?|>>=|\*\*=?|&&=?|\|\|=?|\?\?=?|\?\.|=>|->|::|\+\+|--|[-+*/%&|^<>=!:]=/y;
const STRING_PREFIX = /^(?:[rbuf]|[rb]f|f[rb]|rb|br|\$)$/i;
const FLOOR_DIVISION = /\/\/(?:=| ?(?:\d+|\(.{1,60}\)|len\(.{1,40}\)) ?(?:[-+*)\],:]|\r?$))/my;
const SPACED_DIRECTIVE =
  /#[ \t]{1,12}(?:(?:define|undef|ifn?def) +[_A-Za-z]{0,20}[_A-Z]|include ?[<"]|(?:el)?if !?(?:defined|\(|[_A-Z]{3})|endif|else\r?$|pragma )/my;

/**
 * Splits any text into tokens in linear time, dropping comments, docstrings and quote style.
 * An interpolated string comes out as the concatenation that it stands for.
 */
export function scan(source: string, dialect: Dialect): Scan {
  const cursor = new Cursor(source, dialect);
  scanRange(cursor, 0, source.length, 0);
  return cursor.tokens;
}

/** Each part below adds the token at a place, and returns where it ends. */
function scanRange(cursor: Cursor, from: number, to: number, depth: number): void {
  const { source } = cursor;
  const scanInner: ScanInner | undefined =
    depth < MAX_NESTING ? (start, end) => scanRange(cursor, start, end, depth + 1) : undefined;
  for (let at = from; at < to; ) {
    const char = source.charCodeAt(at);
    if (isBlank(char)) {
      if (char === NEWLINE) cursor.indent = 0;
      else if (cursor.indent >= 0) cursor.indent += char === TAB ? 4 : char === SPACE ? 1 : 0;
      at++;
    } else if (isLetter(char) || char === DOLLAR) at = word(cursor, at, to, scanInner);
    else if (isDigit(char)) at = number(cursor, at, to);
    else if (char === QUOTE || char === APOSTROPHE || char === BACKTICK) {
      at = scanString(cursor, at, to, "", scanInner);
    } else at = comment(cursor, at, to) || regex(cursor, at, to) || symbol(cursor, at);
  }
}

function word(cursor: Cursor, start: number, to: number, scanInner: ScanInner | undefined): number {
  const { source } = cursor;
  let end = start + 1;
  while (end < to && isWordChar(source.charCodeAt(end))) end++;
  const next = source.charCodeAt(end);
  if ((next === QUOTE || next === APOSTROPHE) && end - start <= 2 && end < to) {
    const prefix = source.slice(start, end);
    if (STRING_PREFIX.test(prefix)) {
      // `b"a"` and `"a"` are different values, and that difference is a common fix.
      if (/b/i.test(prefix)) cursor.slice(Kind.Keyword, start, end);
      return scanString(cursor, end, to, prefix, scanInner);
    }
  }
  if (cursor.dialect !== "sql") return cursor.slice(Kind.Local, start, end);
  return cursor.push(Kind.Local, start, end, hashText(source.slice(start, end).toLowerCase()));
}

function number(cursor: Cursor, start: number, to: number): number {
  const { source } = cursor;
  let end = start + 1;
  for (; end < to; end++) {
    const char = source.charCodeAt(end);
    if (!isWordChar(char) && !(char === DOT && isDigit(source.charCodeAt(end + 1)))) break;
  }
  return cursor.slice(Kind.Number, start, end);
}

function symbol(cursor: Cursor, start: number): number {
  const { source } = cursor;
  const char = source.charCodeAt(start);
  const next = source.charCodeAt(start + 1);
  if (char === BACKSLASH) {
    if (next !== NEWLINE && next !== RETURN) return cursor.slice(Kind.Symbol, start, start + 2);
    return start + (next === RETURN ? 3 : 2);
  }
  if (char === SLASH && next === SLASH) return cursor.slice(Kind.Symbol, start, start + 2);
  const mayBeLonger = !isBlank(next) && !isWordChar(next);
  const long = mayBeLonger && cursor.matches(OPERATOR, start);
  return cursor.slice(Kind.Symbol, start, long ? OPERATOR.lastIndex : start + 1);
}

/** The end of the comment at `at`, or 0 if there is none. */
function comment(cursor: Cursor, at: number, to: number): number {
  const { source, dialect } = cursor;
  const char = source.charCodeAt(at);
  if (char !== HASH && char !== SLASH && char !== STAR && char !== MINUS) return 0;
  const next = source.charCodeAt(at + 1);
  const afterBlank = at === 0 || isBlank(source.charCodeAt(at - 1));
  const hashComments = dialect === "python" || dialect === "shell";
  if (char === HASH) {
    const isCode = isLetter(next) || next === OPEN_SQUARE || cursor.matches(SPACED_DIRECTIVE, at);
    const opens = dialect === "python" || (afterBlank && (hashComments || !isCode));
    return opens ? cursor.find("\n", at, to) : 0;
  }
  if (char === MINUS) {
    const opensLine = cursor.indent >= 0 && source.charCodeAt(at + 2) === SPACE;
    return next === MINUS && (dialect === "sql" || opensLine) ? cursor.find("\n", at, to) : 0;
  }
  if (hashComments) return 0;
  if (char === STAR) {
    const closes = next === SLASH && !cursor.sawBlock && !(source.charCodeAt(at + 2) > 32);
    if (!closes) return 0;
    cursor.sawBlock = true;
    return STATEMENT_LINE.test(source.slice(0, at)) ? 0 : cursor.restart(at + 2);
  }
  if (next === SLASH) {
    const isUrl = source.charCodeAt(at - 1) === COLON;
    const divides = cursor.indent < 0 && cursor.afterValue() && cursor.matches(FLOOR_DIVISION, at);
    return isUrl || divides ? 0 : cursor.find("\n", at, to);
  }
  if (next !== STAR || isWordChar(source.charCodeAt(at - 1))) return 0;
  cursor.sawBlock = true;
  return cursor.find("*/", at + 2, to) + 2;
}

/** The end of the regular expression at `at`, or 0 if there is none. */
function regex(cursor: Cursor, at: number, to: number): number {
  const { source } = cursor;
  if (source.charCodeAt(at) !== SLASH || cursor.dialect !== "general" || at < cursor.noRegexBefore)
    return 0;
  if (cursor.afterValue() || source[at - 1] === "<" || "/ >".includes(source[at + 1]!)) return 0;
  let inClass = false;
  let end = at + 1;
  for (; end < to; end++) {
    const char = source[end];
    if (char === "\n") break;
    if (char === "\\") end++;
    else if (char === "[" || char === "]") inClass = char === "[";
    else if (char === "/" && !inClass) {
      do end++;
      while (end < to && isLetter(source.charCodeAt(end)));
      return cursor.slice(Kind.String, at, end);
    }
  }
  cursor.noRegexBefore = end;
  return 0;
}
