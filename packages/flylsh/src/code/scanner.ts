import { hashText } from "../hash.ts";
import type { Dialect } from "./dialect.ts";

export const Kind = {
  /** A name that a rewrite is free to change. The scanner calls every word this. */
  Local: 0,
  /** A name that carries meaning: a member, a callee, a type, a key. */
  Name: 1,
  Keyword: 2,
  Number: 3,
  String: 4,
  Symbol: 5,
} as const;

/** Tokens as parallel arrays. */
export interface Scan {
  kind: number[];
  /** A hash of the token's text; for a string, of what is between its quotes. */
  text: number[];
  start: number[];
  end: number[];
  /** The indentation of a token that is the first on its line, else -1. */
  indent: number[];
}

const PLUS = hashText("+");
const MAX_NESTING = 8;
const MAX_REGEX_CHARS = 300;
const MAX_INTERPOLATION_CHARS = 300;
const OPERATOR =
  /===|!==|\.\.[.=]?|<<=?|>>=|\*\*=?|&&=?|\|\|=?|\?\?=?|\?\.|=>|->|::|\+\+|--|[-+*/%&|^<>=!:]=/y;
const STRING_PREFIX = /^(?:[rbuf]|[rb]f|f[rb]|rb|br|\$)$/i;
const LIFETIME = /'(?:[a-z_]\w{0,11})(?=[\s,>:+)])/y;
const FLOOR_DIVISION = /\/\/(?:=| ?(?:\d+|\(.{1,60}\)|len\(.{1,40}\)) ?(?:[-+*)\],:]|\r?$))/my;

const SPACED_DIRECTIVE =
  /#[ \t]{1,12}(?:(?:define|undef|ifn?def) +[_A-Za-z]{0,20}[_A-Z]|include ?[<"]|(?:el)?if !?(?:defined|\(|[_A-Z]{3})|endif|else\r?$|pragma )/my;

const code = (char: string) => char.charCodeAt(0);
const [TAB, NEWLINE, SPACE, HASH, DOLLAR, STAR, MINUS, DOT, SLASH, BACKSLASH] = [
  ..."\t\n #$*-./\\",
].map(code);
const [QUOTE, APOSTROPHE, BACKTICK, OPEN_BRACE, CLOSE_BRACE] = [..."\"'`{}"].map(code);

const isDigit = (char: number) => char >= 48 && char <= 57;
const isBlank = (char: number) => char <= 32 || char === 0xa0 || char === 0xfeff;
const isLetter = (char: number) =>
  ((char | 32) >= 97 && (char | 32) <= 122) || char === 95 || (char > 0xa0 && char !== 0xfeff);
export const isWordChar = (char: number) => isLetter(char) || isDigit(char);

/**
 * Splits any text into tokens in linear time, dropping comments, docstrings and quote style.
 * An interpolated string comes out as the concatenation that it stands for.
 */
export function scan(source: string, dialect: Dialect): Scan {
  const scanner = new Scanner(source, dialect);
  scanner.run(0, source.length, 0);
  return scanner.tokens;
}

class Scanner {
  readonly tokens: Scan = { kind: [], text: [], start: [], end: [], indent: [] };
  private indent = 0;
  /** Until one has been seen, the end of a comment or docstring means that we began inside it. */
  private sawBlock = false;

  constructor(
    private readonly source: string,
    private readonly dialect: Dialect,
  ) {}

  run(from: number, to: number, depth: number): void {
    const { source } = this;
    for (let at = from; at < to; ) {
      const char = source.charCodeAt(at);
      if (isBlank(char)) {
        if (char === NEWLINE) this.indent = 0;
        else if (this.indent >= 0) this.indent += char === TAB ? 4 : char === SPACE ? 1 : 0;
        at++;
      } else if (isLetter(char) || char === DOLLAR) at = this.word(at, to, depth);
      else if (isDigit(char)) at = this.number(at, to);
      else if (char === QUOTE || char === APOSTROPHE || char === BACKTICK) {
        at = this.string(at, to, depth, "");
      } else at = this.comment(at, to) || this.regex(at, to) || this.symbol(at);
    }
  }

  private push(kind: number, start: number, end: number, text: number): number {
    const { tokens } = this;
    tokens.kind.push(kind);
    tokens.text.push(text);
    tokens.start.push(start);
    tokens.end.push(Math.min(end, this.source.length));
    tokens.indent.push(this.indent);
    this.indent = -1;
    return end;
  }

  private slice(kind: number, start: number, end: number): number {
    return this.push(kind, start, end, hashText(this.source, start, end));
  }

  private word(start: number, to: number, depth: number): number {
    const { source } = this;
    let end = start + 1;
    while (end < to && isWordChar(source.charCodeAt(end))) end++;
    const next = source.charCodeAt(end);
    if ((next === QUOTE || next === APOSTROPHE) && end - start <= 2 && end < to) {
      const prefix = source.slice(start, end);
      if (STRING_PREFIX.test(prefix)) {
        // `b"a"` and `"a"` are different values, and that difference is a common fix.
        if (/b/i.test(prefix)) this.slice(Kind.Keyword, start, end);
        return this.string(end, to, depth, prefix);
      }
    }
    if (this.dialect !== "sql") return this.slice(Kind.Local, start, end);
    return this.push(Kind.Local, start, end, hashText(source.slice(start, end).toLowerCase()));
  }

  private number(start: number, to: number): number {
    const { source } = this;
    let end = start + 1;
    for (; end < to; end++) {
      const char = source.charCodeAt(end);
      if (!isWordChar(char) && !(char === DOT && isDigit(source.charCodeAt(end + 1)))) break;
    }
    return this.slice(Kind.Number, start, end);
  }

  private symbol(start: number): number {
    const { source } = this;
    const char = source.charCodeAt(start);
    const next = source.charCodeAt(start + 1);
    if (char === BACKSLASH) {
      if (next !== NEWLINE && next !== 13) return this.slice(Kind.Symbol, start, start + 2);
      return start + (next === 13 ? 3 : 2);
    }
    if (char === SLASH && next === SLASH) return this.slice(Kind.Symbol, start, start + 2);
    const mayBeLonger = !isBlank(next) && !isWordChar(next);
    const long = mayBeLonger && this.matches(OPERATOR, start);
    return this.slice(Kind.Symbol, start, long ? OPERATOR.lastIndex : start + 1);
  }

  /** The end of the comment at `at`, or 0 if there is none. */
  private comment(at: number, to: number): number {
    const { source, dialect } = this;
    const char = source.charCodeAt(at);
    if (char !== HASH && char !== SLASH && char !== STAR && char !== MINUS) return 0;
    const next = source.charCodeAt(at + 1);
    const afterBlank = at === 0 || isBlank(source.charCodeAt(at - 1));
    const hashComments = dialect === "python" || dialect === "shell";
    if (char === HASH) {
      const isCode = isLetter(next) || next === code("[") || this.matches(SPACED_DIRECTIVE, at);
      const opens = dialect === "python" || (afterBlank && (hashComments || !isCode));
      return opens ? this.find("\n", at, to) : 0;
    }
    if (char === MINUS) {
      const opensLine = this.indent >= 0 && source.charCodeAt(at + 2) === SPACE;
      return next === MINUS && (dialect === "sql" || opensLine) ? this.find("\n", at, to) : 0;
    }
    if (hashComments) return 0;
    if (char === STAR) {
      const closes = next === SLASH && !this.sawBlock && !(source.charCodeAt(at + 2) > 32);
      return closes ? this.restart(at + 2) : 0;
    }
    if (next === SLASH) {
      const isUrl = source.charCodeAt(at - 1) === code(":");
      const divides = this.indent < 0 && this.afterValue() && this.matches(FLOOR_DIVISION, at);
      return isUrl || divides ? 0 : this.find("\n", at, to);
    }
    if (next !== STAR || isWordChar(source.charCodeAt(at - 1))) return 0;
    this.sawBlock = true;
    return this.find("*/", at + 2, to) + 2;
  }

  /** The end of the regular expression at `at`, or 0 if there is none. */
  private regex(at: number, to: number): number {
    const { source } = this;
    if (source.charCodeAt(at) !== SLASH || this.dialect !== "general") return 0;
    if (this.afterValue() || source[at - 1] === "<" || "/ >".includes(source[at + 1]!)) return 0;
    let inClass = false;
    for (let end = at + 1; end < Math.min(to, at + MAX_REGEX_CHARS); end++) {
      const char = source[end];
      if (char === "\n") break;
      if (char === "\\") end++;
      else if (char === "[" || char === "]") inClass = char === "[";
      else if (char === "/" && !inClass) {
        do end++;
        while (end < to && isLetter(source.charCodeAt(end)));
        return this.slice(Kind.String, at, end);
      }
    }
    return 0;
  }

  private string(open: number, to: number, depth: number, prefix: string): number {
    const { source } = this;
    const quote = source.charCodeAt(open);
    const triple =
      quote !== BACKTICK &&
      source.charCodeAt(open + 1) === quote &&
      source.charCodeAt(open + 2) === quote;
    if (triple && !this.sawBlock && !prefix && this.closesDocstring(open)) {
      return this.restart(open + 3);
    }
    if (quote === APOSTROPHE && !prefix && this.isLifetime(open)) {
      return this.slice(Kind.Keyword, open, LIFETIME.lastIndex);
    }
    const width = triple ? 3 : 1;
    const close = triple
      ? this.find(source.slice(open, open + 3), open + 3, to)
      : this.closingQuote(open, to);
    if (close < 0) return this.slice(Kind.Symbol, open, open + 1);
    this.sawBlock ||= triple;
    if (triple && this.indent >= 0 && !this.afterOneOf("(,=[+")) return close + 3;

    const bracesInterpolate = /[f$]/i.test(prefix);
    let piece = open + width;
    let start = open;
    const interpolates = depth < MAX_NESTING && (quote !== APOSTROPHE || bracesInterpolate);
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
        innerEnd = this.closingBrace(inner, close);
      } else if (char === DOLLAR && quote === QUOTE && isLetter(source.charCodeAt(at + 1))) {
        for (innerEnd++; innerEnd < close && isWordChar(source.charCodeAt(innerEnd)); ) innerEnd++;
      }
      if (innerEnd <= inner) continue;
      if (at > piece || start === open) {
        if (start !== open) this.push(Kind.Symbol, start, start, PLUS);
        this.push(Kind.String, start, at, hashText(source, piece, at));
      }
      this.push(Kind.Symbol, at, at, PLUS);
      this.run(inner, innerEnd, depth + 1);
      this.indent = -1;
      start = piece = inner === at ? innerEnd : innerEnd + 1;
      at = piece - 1;
    }
    if (start === open || piece < close) {
      if (start !== open) this.push(Kind.Symbol, start, start, PLUS);
      this.push(Kind.String, start, close + width, hashWithoutReturns(source, piece, close));
    }
    return close + width;
  }

  /** Only backticks may span lines: a stray quote must not swallow the code below it. */
  private closingQuote(open: number, to: number): number {
    const { source } = this;
    const quote = source.charCodeAt(open);
    for (let at = open + 1; at < to; at++) {
      const char = source.charCodeAt(at);
      if (char === quote) return at;
      if (char === BACKSLASH) at += source.charCodeAt(at + 1) === 13 ? 2 : 1;
      else if (quote !== BACKTICK && char === NEWLINE) break;
      else if (quote === BACKTICK && char === DOLLAR && source.charCodeAt(at + 1) === OPEN_BRACE) {
        at = Math.max(at, this.closingBrace(at + 2, to));
      }
    }
    return -1;
  }

  private closingBrace(from: number, to: number): number {
    const limit = Math.min(to, from + MAX_INTERPOLATION_CHARS);
    for (let at = from, open = 1; at < limit; at++) {
      const char = this.source.charCodeAt(at);
      if (char === OPEN_BRACE) open++;
      else if (char === CLOSE_BRACE && --open === 0) return at;
    }
    return -1;
  }

  private isLifetime(at: number): boolean {
    const { kind, start } = this.tokens;
    const before = this.source[at - 1];
    const inList = kind.at(-2) === Kind.Keyword && this.source[start.at(-2)!] === "'";
    return (before === "&" || before === "<" || inList) && this.matches(LIFETIME, at);
  }

  /** Whether the first triple quote of a fragment ends a docstring that began above it. */
  private closesDocstring(at: number): boolean {
    const { source } = this;
    const [, afterFirst = "", ...rest] = source.slice(at).split(source.slice(at, at + 3));
    if (!/^[ \t]*(?:\r?\n|$)/.test(afterFirst)) return false;
    // If they pair up, it takes a second one that plainly opens to say otherwise.
    if (rest.length % 2 === 1) return afterFirst.trimEnd().endsWith(":");
    return !this.afterOneOf(":(,=[+") && !this.afterWord("return");
  }

  /** Everything so far was the inside of a comment. */
  private restart(at: number): number {
    for (const column of Object.values(this.tokens)) column.length = 0;
    this.sawBlock = true;
    return at;
  }

  private afterValue(): boolean {
    const kind = this.tokens.kind.at(-1);
    if (kind === Kind.Symbol) return this.afterOneOf(")]}");
    return kind !== undefined && !this.afterWord("return");
  }

  private afterOneOf(symbols: string): boolean {
    const { kind, end } = this.tokens;
    return kind.at(-1) === Kind.Symbol && symbols.includes(this.source[end.at(-1)! - 1]!);
  }

  private afterWord(word: string): boolean {
    return this.tokens.text.at(-1) === hashText(word);
  }

  private matches(sticky: RegExp, at: number): boolean {
    sticky.lastIndex = at;
    return sticky.test(this.source);
  }

  private find(needle: string, from: number, to: number): number {
    if (to === this.source.length) {
      const found = this.source.indexOf(needle, from);
      return found < 0 ? to : found;
    }
    // Inside an interpolation, searching on to the end of the text would take quadratic time.
    const found = this.source.slice(from, to).indexOf(needle);
    return found < 0 ? to : from + found;
  }
}

function hashWithoutReturns(source: string, start: number, end: number): number {
  return hashText(source.slice(start, end).replaceAll("\r", ""));
}
