import { hashText } from "../hash.ts";
import { Kind } from "./cursor.ts";
import { dialectOf } from "./dialect.ts";
import { lex } from "./lexer.ts";

export interface CodeToken {
  /** As written. */
  text: string;
  /** Equal for equal tokens, whatever their quotes. */
  hash: number;
  offset: number;
  isString: boolean;
  /** A variable, which a rewrite is free to rename. */
  isLocal: boolean;
  startsStatement: boolean;
}

/** Comments, one-line strings and regular expressions, so that a backtick in one opens nothing. */
const TEMPLATES =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|(?<=[(,=] ?)\/(?:\\.|[^/\\\n]){1,300}\/|(`(?:\\[\s\S]|[^`\\])*`?)/g;
const RUST_STRINGS = /\/\/.*|'\\?"'|(\br(#+)"[\s\S]*?(?:"\2|$)|"(?:\\[\s\S]|[^"\\])*"?)/g;

/** The lexer must also read fragments, so it ends a string with its line. A whole file need not. */
function withOneLineStrings(source: string, path: string): string {
  const pattern = path.endsWith(".rs")
    ? RUST_STRINGS
    : /\.(?:[cm]?[jt]sx?|go)$/.test(path) && TEMPLATES;
  if (!pattern) return source;
  return source.replace(pattern, (text, string) => (string ? text.replace(/[\r\n]/g, " ") : text));
}

/** A file in any language, without its layout, comments, semicolons and trailing commas. */
export function codeTokens(source: string, path: string): CodeToken[] {
  const { kind, text, start, end, statements } = lex(
    withOneLineStrings(source, path),
    dialectOf(path) ?? "general",
  );
  const starts = new Set(statements);
  const tokens: CodeToken[] = [];
  for (const [at, hash] of text.entries()) {
    const written = source.slice(start[at], end[at]);
    if (written === "") continue;
    tokens.push({
      text: written,
      // A string of several lines is indented with the code around it.
      hash: written.includes("\n") ? hashText(written.replace(/\s/g, "")) : hash,
      offset: start[at]!,
      isString: kind[at] === Kind.String,
      isLocal: kind[at] === Kind.Local,
      startsStatement: starts.has(at),
    });
  }
  return tokens;
}
