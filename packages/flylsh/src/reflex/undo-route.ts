// The undo route: does an edit take a fix out? It looks for the fix in the code before the edit, and
// not for the bug in the code after it, so it does not matter how the neighbours have changed.
import { Kind } from "../code/cursor.ts";
import { offsetOf, type Tokens } from "../code/lexer.ts";
import { lineAt } from "../code/lines.ts";
import {
  addedIn,
  definesFunction,
  type Place,
  removedIn,
  type Statement,
  type TokenCount,
  tokenChanges,
} from "../code/statements.ts";
import { wordSet } from "../code/vocabulary.ts";
import { type Difference, foreignWords, isWord } from "./difference.ts";
import { isFixTakenOut, mayTakeFixOut, SAME_STATEMENT, type UndoSignals } from "./rules.ts";

/** What is known of a lesson, apart from its text. */
export type LessonFacts = Pick<UndoSignals, "isOwnFile" | "isInferred">;

/** The places of an edit that concern a fix, and the token of the old code that they start at. */
interface Site {
  places: Place[];
  at: number;
  reach: number;
}

/** In tokens: how far from a fix its neighbours are read, and how far they may since have moved. */
const NEIGHBOURS = 40;
const REACH = 80;
/** The most sites that are tried for one fix. Only very repetitive code has more. */
const MAX_SITES = 8;
/** Among neighbours, a local's name says more than it does in a statement. */
const NEIGHBOUR_WEIGHT = { [Kind.Name]: 30, [Kind.Local]: 10, [Kind.String]: 10 } as Record<
  number,
  number
>;
/** A guard often brings no name, but only one of these. */
const GUARD_WORDS = wordSet(
  "nil null None NULL undefined try catch except rescue finally ensure defer await",
);

/** The line of the new code where the edit takes the fix out, and how much of it, from 0 to 1. */
export function findUndoing(
  fix: Difference,
  edit: Difference,
  facts: LessonFacts,
): { line: number; similarity: number } | undefined {
  const overall = {
    explainedInAll: share(reversedIn(fix, edit.changes), sizeOf(edit.changes)),
    deletesItsHelper: edit.vocabulary.deletedFunctions.some(
      (name) => (fix.changes.get(name)?.count ?? 0) > 0,
    ),
  };
  if (!mayTakeFixOut(overall)) return undefined;
  for (const site of sitesOf(fix, edit)) {
    const signals = {
      ...facts,
      ...overall,
      ...identitySignals(fix, edit, site),
      ...reversalSignals(fix, edit, site),
      ...rewriteSignals(fix, edit, site),
    };
    if (isFixTakenOut(signals))
      return { line: lineOf(site, edit), similarity: signals.undoneShare };
  }
  return undefined;
}

/** Where the edit removes what the fix wrote; or for a fix that only deleted, writes that again. */
function sitesOf(fix: Difference, edit: Difference): Site[] {
  const [brought, tookOut] = [addedIn(fix.places), removedIn(fix.places)];
  const among = (own: Statement[]) => (other: Statement) =>
    own.some((one) => likeness(one, other) > 0);
  const restoring = edit.places.filter(({ added }) => added.some(among(tookOut)));
  const removing = edit.places.filter(({ removed }) => removed.some(among(brought)));
  const concerned = edit.places.filter(
    (place) => restoring.includes(place) || removing.includes(place),
  );
  const reach = REACH + (fix.places.at(-1)?.afterFrom ?? 0) - (fix.places[0]?.afterFrom ?? 0);
  return (brought.length > 0 ? removing : restoring).slice(0, MAX_SITES).flatMap((centre) => {
    const at = centre.removed.find(among(brought))?.from ?? centre.from;
    const near = concerned.filter(({ from }) => Math.abs(from - centre.from) <= reach);
    // The places nearby are the rest of this fix, or else the same fix made again.
    return (near.length > 1 ? [near, [centre]] : [near]).map((places) => ({ places, at, reach }));
  });
}

/** Is this the fix's own code, and not a statement like it somewhere else? */
function identitySignals(fix: Difference, edit: Difference, { places, at, reach }: Site) {
  const [brought, removed] = [addedIn(fix.places), removedIn(places)];
  const removedWeight = sum(
    brought,
    (own) => own.weight * Math.max(0, ...removed.map((other) => likeness(own, other))),
  );
  const last = fix.places.at(-1)!;
  const end = last.removed.at(-1)?.to ?? last.from;
  const neighbours = wordsIn(fix.before, fix.places[0]!.from - NEIGHBOURS, end + NEIGHBOURS);
  for (const { tokens, from, to } of [...brought, ...removedIn(fix.places)])
    for (const word of wordsIn(tokens, from, to).keys()) neighbours.delete(word);
  const today = wordsIn(edit.before, at - reach, at + reach);
  return {
    removedWeight,
    removedShare: share(
      removedWeight,
      sum(brought, ({ weight }) => weight),
    ),
    neighbourShare: share(
      sum([...neighbours], ([word, weight]) => (today.has(word) ? weight : 0)),
      sum([...neighbours], ([, weight]) => weight),
    ),
  };
}

/** How far the edit is the fix backwards, counting the tokens that each adds and removes. */
function reversalSignals(fix: Difference, edit: Difference, { places, at, reach }: Site) {
  const here = tokenChanges(places);
  const near = edit.places.filter(({ from }) => Math.abs(from - at) <= reach);
  return {
    // What the edit adds again elsewhere has only moved.
    undoneShare: share(reversedIn(fix, here, edit.changes), sizeOf(fix.changes)),
    explainedShare: share(reversedIn(fix, here), sizeOf(here)),
    foreignNearby: foreignWords(edit, near, fix),
  };
}

/** The weight of the fix's tokens that each of these changes takes back. */
function reversedIn(fix: Difference, ...edits: Map<number, TokenCount>[]): number {
  return sum([...fix.changes], ([key, { count, weight }]) => {
    const back = edits.map((changes) => -Math.sign(count) * (changes.get(key)?.count ?? 0));
    return weight * Math.max(0, Math.min(Math.abs(count), ...back));
  });
}

const sizeOf = (changes: Map<number, TokenCount>) =>
  sum([...changes.values()], ({ count, weight }) => Math.abs(count) * weight);

/** A fix's marks are the words, numbers and guards that it brought. Does a rewrite drop just those? */
function rewriteSignals(fix: Difference, edit: Difference, { places }: Site) {
  const textsOf = (statements: Statement[]) =>
    new Set(statements.flatMap(({ tokens, from, to }) => tokens.text.slice(from, to)));
  const [removed, written] = [textsOf(removedIn(places)), textsOf(addedIn(edit.places))];
  const isMark = (key: number, token: TokenCount) =>
    token.count > 0 && (isWord(token) || token.kind === Kind.Number || GUARD_WORDS.has(key));
  const marks = [...fix.changes].filter(([key, token]) => isMark(key, token) && removed.has(key));
  const isFewer = (key: number) => (edit.changes.get(key)?.count ?? 0) < 0;
  const isGone = (key: number) => isFewer(key) && !written.has(key);
  return {
    marksKept: marks.filter(([key]) => !isFewer(key)).length,
    marksGone: marks.filter(([key]) => isGone(key)).length,
    otherWordsGone: [...edit.changes].filter(
      ([key, token]) => isWord(token) && isGone(key) && !fix.changes.has(key),
    ).length,
    foreignInAll: foreignWords(edit, edit.places, fix),
    statementsWritten: addedIn(edit.places).length,
    removesFunction: edit.vocabulary.deletedFunctions.length > 0,
    deletesFunctionHere: addedIn(places).length === 0 && removedIn(places).some(definesFunction),
  };
}

/** The share of their tokens that two statements have in common, by weight; 0 if that is little. */
function likeness(a: Statement, b: Statement): number {
  if (a.hash === b.hash) return 1;
  if (2 * Math.min(a.weight, b.weight) < SAME_STATEMENT * (a.weight + b.weight)) return 0;
  const unmatched = new Map<number, number>();
  for (const text of b.tokens.text.slice(b.from, b.to))
    unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  let shared = 0;
  for (let at = a.from; at < a.to; at++) {
    const left = unmatched.get(a.tokens.text[at]!) ?? 0;
    unmatched.set(a.tokens.text[at]!, left - 1);
    if (left > 0) shared += a.tokens.weight[at]!;
  }
  const both = (2 * shared) / (a.weight + b.weight);
  return both >= SAME_STATEMENT ? both : 0;
}

function wordsIn({ text, kind, weight, length }: Tokens, from: number, to: number) {
  const words = new Map<number, number>();
  for (let at = Math.max(0, from); at < Math.min(length, to); at++) {
    const worth = NEIGHBOUR_WEIGHT[kind[at]!];
    if (worth && weight[at]! > 0) words.set(text[at]!, worth);
  }
  return words;
}

function lineOf({ places, at }: Site, { after }: Difference): number {
  const place = places.findLast(({ from }) => from <= at) ?? places[0]!;
  const offset = offsetOf(after, place.added[0]?.from ?? place.afterFrom);
  return lineAt(after.source, Math.min(offset, after.source.trimEnd().length));
}

const share = (part: number, whole: number) => (whole > 0 ? part / whole : 0);

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}
