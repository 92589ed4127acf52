// What the scanner's parts share: the characters, and the tokens found so far.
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

const code = (char: string) => char.charCodeAt(0);
export const [
  TAB,
  NEWLINE,
  RETURN,
  SPACE,
  HASH,
  DOLLAR,
  STAR,
  MINUS,
  DOT,
  COLON,
  SLASH,
  BACKSLASH,
] = [..."\t\n\r #$*-.:/\\"].map(code);
export const [QUOTE, APOSTROPHE, BACKTICK, OPEN_SQUARE, OPEN_BRACE, CLOSE_BRACE] = [
  ..."\"'`[{}",
].map(code);

export const isDigit = (char: number) => char >= 48 && char <= 57;
export const isBlank = (char: number) => char <= 32 || char === 0xa0 || char === 0xfeff;
export const isLetter = (char: number) =>
  ((char | 32) >= 97 && (char | 32) <= 122) || char === 95 || (char > 0xa0 && char !== 0xfeff);
export const isWordChar = (char: number) => isLetter(char) || isDigit(char);

export class Cursor {
  readonly tokens: Scan = { kind: [], text: [], start: [], end: [], indent: [] };
  /** The indentation of the next token if it is the first on its line, or else -1. */
  indent = 0;
  /**
   * Whether a block comment or docstring has been seen. If not, a closing mark means that the text
   * began inside one.
   */
  sawBlock = false;
  /** A slash that nothing closed has been tried up to here. Trying again would take quadratic time. */
  noRegexBefore = 0;

  constructor(
    readonly source: string,
    readonly dialect: Dialect,
  ) {}

  /** Adds a token, and returns where it ends. */
  push(kind: number, start: number, end: number, text: number): number {
    const { tokens } = this;
    tokens.kind.push(kind);
    tokens.text.push(text);
    tokens.start.push(start);
    tokens.end.push(Math.min(end, this.source.length));
    tokens.indent.push(this.indent);
    this.indent = -1;
    return end;
  }

  slice(kind: number, start: number, end: number): number {
    return this.push(kind, start, end, hashText(this.source, start, end));
  }

  /** Everything so far was the inside of a comment. */
  restart(at: number): number {
    // After 1,000 tokens, a stray closing mark is likelier than so long a comment.
    if (this.tokens.kind.length < 1000)
      for (const column of Object.values(this.tokens)) column.length = 0;
    this.sawBlock = true;
    return at;
  }

  afterValue(): boolean {
    const kind = this.tokens.kind.at(-1);
    if (kind === Kind.Symbol) return this.afterOneOf(")]}");
    return kind !== undefined && !this.afterWord("return");
  }

  afterOneOf(symbols: string): boolean {
    const { kind, end } = this.tokens;
    return kind.at(-1) === Kind.Symbol && symbols.includes(this.source[end.at(-1)! - 1]!);
  }

  afterWord(word: string): boolean {
    return this.tokens.text.at(-1) === hashText(word);
  }

  matches(sticky: RegExp, at: number): boolean {
    sticky.lastIndex = at;
    return sticky.test(this.source);
  }

  find(needle: string, from: number, to: number): number {
    if (to === this.source.length) {
      const found = this.source.indexOf(needle, from);
      return found < 0 ? to : found;
    }
    // Inside an interpolation, searching on to the end of the text would take quadratic time.
    const found = this.source.slice(from, to).indexOf(needle);
    return found < 0 ? to : from + found;
  }
}
