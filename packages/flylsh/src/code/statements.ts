import { diffArrays } from "diff";
import { mix } from "../hash.ts";
import { Kind } from "./cursor.ts";
import { functionNames } from "./functions.ts";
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

/** The tokens `from` to `to` of some code, which make up one statement. */
export interface Statement {
  tokens: Tokens;
  from: number;
  to: number;
  hash: number;
  weight: number;
}

/** A closing brace, or Ruby's `end`, weighs no more than this. */
const MAX_EMPTY_WEIGHT = 6;

/** Imports and the ends of blocks do not. */
const saysSomething = ({ weight }: Statement) => weight > MAX_EMPTY_WEIGHT;

function allStatementsOf(tokens: Tokens): Statement[] {
  return statementHashes(tokens).map((hash, index) => {
    const [from, to] = [tokens.statements[index]!, tokens.statements[index + 1]!];
    const weight = tokens.weight.slice(from, to).reduce((sum, one) => sum + one, 0);
    return { tokens, from, to, hash, weight };
  });
}

/** A run of changed statements, which starts at the token `from` before, and `afterFrom` after. */
export interface Place {
  removed: Statement[];
  added: Statement[];
  from: number;
  afterFrom: number;
}

/** Where two versions differ. If that is nearly everywhere, it is one place. */
export function changedPlaces(before: Tokens, after: Tokens): Place[] {
  const [old, now] = [allStatementsOf(before), allStatementsOf(after)];
  const parts = diffStatements(before, after) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: now.length },
  ];
  const places: Place[] = [];
  let place: Place | undefined;
  let [left, right] = [0, 0];
  for (const { removed, added, count } of parts) {
    if (!removed && !added) place = undefined;
    else if (!place) {
      const [from, afterFrom] = [before.statements[left]!, after.statements[right]!];
      place = { removed: [], added: [], from, afterFrom };
      places.push(place);
    }
    if (removed) place!.removed = old.slice(left, left + count).filter(saysSomething);
    if (added) place!.added = now.slice(right, right + count).filter(saysSomething);
    if (!added) left += count;
    if (!removed) right += count;
  }
  return places.filter(({ removed, added }) => removed.length + added.length > 0);
}

export const textOf = ({ tokens, from, to }: Statement) =>
  tokens.source.slice(tokens.start[from], tokens.end[to - 1]);

export const definesFunction = (statement: Statement) =>
  functionNames(textOf(statement)).length > 0;

export const removedIn = (places: readonly Place[]) => places.flatMap(({ removed }) => removed);
export const addedIn = (places: readonly Place[]) => places.flatMap(({ added }) => added);

export interface TokenCount {
  count: number;
  kind: number;
  weight: number;
  /** A string that holds a sentence. */
  isProse: boolean;
}

/** How the count of each token changes across these places. Tokens whose count stays are left out. */
export function tokenChanges(places: readonly Place[]): Map<number, TokenCount> {
  const counts = new Map<number, TokenCount>();
  const tally = ({ tokens, from, to }: Statement, step: number) => {
    const { source, text, kind, weight, start, end } = tokens;
    for (let at = from; at < to; at++) {
      // A local may be spelled like a member, and is still another thing.
      const key = kind[at] === Kind.Local ? ~text[at]! : text[at]!;
      const known = counts.get(key);
      if (known) known.count += step;
      else {
        const isProse = kind[at] === Kind.String && /\w \w/.test(source.slice(start[at], end[at]));
        counts.set(key, { count: step, kind: kind[at]!, weight: weight[at]!, isProse });
      }
    }
  };
  for (const statement of addedIn(places)) tally(statement, 1);
  for (const statement of removedIn(places)) tally(statement, -1);
  for (const [text, { count }] of counts) if (count === 0) counts.delete(text);
  return counts;
}
