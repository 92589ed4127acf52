import { type CodeToken, codeTokens } from "@x/flylsh";

export interface Token extends CodeToken {
  line: number;
  /** Only if it is the first on its line. */
  indent?: number;
  /** For a bracket, where the other of the pair is. */
  partner?: number;
}

const OPENERS = new Set("([{");
const CLOSERS = new Set(")]}");

/** A test file as tokens, with what the readers of its tests and assertions both need. */
export class TestCode {
  readonly tokens: Token[];

  constructor(
    readonly source: string,
    readonly path: string,
  ) {
    this.tokens = codeTokens(source, path) as Token[];
    const open: number[] = [];
    let [line, lineStart, nextBreak] = [1, 0, source.indexOf("\n")];
    for (const [at, token] of this.tokens.entries()) {
      const lineBefore = at === 0 ? 0 : line;
      while (nextBreak >= 0 && nextBreak < token.offset) {
        [line, lineStart] = [line + 1, nextBreak + 1];
        nextBreak = source.indexOf("\n", lineStart);
      }
      token.line = line;
      if (line > lineBefore) {
        token.indent = source.slice(lineStart, token.offset).replaceAll("\t", "    ").length;
      }
      if (OPENERS.has(token.text)) open.push(at);
      else if (CLOSERS.has(token.text) && open.length > 0) {
        const opener = open.pop()!;
        token.partner = opener;
        this.tokens[opener]!.partner = at;
      }
    }
  }

  /** Empty for a string, so that no text is taken for code. */
  word(at: number): string {
    const token = this.tokens[at];
    return !token || token.isString ? "" : token.text;
  }

  /** The token after this one, or after the whole group if this one opens it. */
  after(at: number): number {
    return Math.max(at, this.tokens[at]?.partner ?? at) + 1;
  }

  /** Just past the statement that `at` is in, or where the brackets around `at` close. */
  endOfStatement(at: number): number {
    let end = this.after(at);
    while (end < this.tokens.length && !CLOSERS.has(this.word(end))) {
      if (this.tokens[end]!.startsStatement) break;
      end = this.after(end);
    }
    return end;
  }

  /** The words from `start` up to `end`, with spaces between, for patterns. */
  words(start: number, end: number): string {
    let words = this.word(start) || '"';
    for (let at = start + 1; at < end; at++) words += ` ${this.word(at) || '"'}`;
    return words;
  }
}
