import { diffArrays } from "diff";
import { mix } from "../hash.ts";
import type { Tokens } from "./lexer.ts";

/** Past this many changed statements, it is a rewrite, and diffing would only be slow. */
const MAX_EDITS = 300;

/** One number for each statement, equal for statements with the same tokens. */
export function statementHashes({ text, statements }: Tokens): number[] {
  return statements
    .slice(0, -1)
    .map((from, statement) => text.slice(from, statements[statement + 1]).reduce(mix, 0));
}

/** Runs of statements that were kept, removed or added; undefined if nearly all differ. */
export function diffStatements(before: Tokens, after: Tokens) {
  return diffArrays(statementHashes(before), statementHashes(after), { maxEditLength: MAX_EDITS });
}
