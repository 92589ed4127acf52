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

/** A file in any language, without its layout, comments, semicolons and trailing commas. */
export function codeTokens(source: string, path: string): CodeToken[] {
  const { kind, text, start, end, statements } = lex(source, dialectOf(path) ?? "general");
  const starts = new Set(statements);
  return text
    .map((hash, at) => ({
      text: source.slice(start[at], end[at]),
      hash,
      offset: start[at]!,
      isString: kind[at] === Kind.String,
      isLocal: kind[at] === Kind.Local,
      startsStatement: starts.has(at),
    }))
    .filter((token) => token.text !== "");
}
