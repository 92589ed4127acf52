import { Kind } from "../code/cursor.ts";
import type { Dialect } from "../code/dialect.ts";
import { functionNames } from "../code/functions.ts";
import { lex, type Tokens } from "../code/lexer.ts";
import {
  addedIn,
  changedPlaces,
  type Place,
  removedIn,
  type Statement,
  statementHashes,
  type TokenCount,
  tokenChanges,
} from "../code/statements.ts";
import { hashText, mix, widen } from "../hash.ts";
import { sharedEnds } from "./hunks.ts";

/** A fix, or an edit: where two versions differ, and in what. */
export class Difference {
  readonly places: Place[];
  readonly changes: Map<number, TokenCount>;
  #vocabulary: { known: Set<number>; deletedFunctions: number[] } | undefined;

  constructor(
    readonly before: Tokens,
    readonly after: Tokens,
  ) {
    this.places = changedPlaces(before, after);
    this.changes = tokenChanges(this.places);
  }

  /** The words that the code had or now defines, and the functions that it has lost. By hash. */
  get vocabulary() {
    if (this.#vocabulary) return this.#vocabulary;
    const functionsIn = ({ source }: Tokens) => functionNames(source).map((name) => hashText(name));
    const defined = new Set(functionsIn(this.after));
    this.#vocabulary = {
      known: new Set([...this.before.text, ...defined]),
      deletedFunctions: functionsIn(this.before).filter((name) => !defined.has(name)),
    };
    return this.#vocabulary;
  }
}

export function fixOf(lesson: { failing: string; fixed: string; dialect: Dialect }): Difference {
  return new Difference(lex(lesson.failing, lesson.dialect), lex(lesson.fixed, lesson.dialect));
}

/** Equal for fixes that make the same change, whatever code stands around it. */
export function changeKey(failing: Tokens, fixed: Tokens): number {
  const [before, after] = [statementHashes(failing), statementHashes(fixed)];
  const [head, tail] = sharedEnds(before, after);
  const changed = (hashes: number[]) => hashes.slice(head, hashes.length - tail).reduce(mix, 1);
  return widen(changed(before), mix(changed(before), changed(after)));
}

/** Keys by which a fix is found from an edit that may take it out, most telling first. */
export function keysOfFix({ places }: Difference): number[] {
  const [added, removed] = [addedIn(places), removedIn(places)];
  const brought = keysOnlyIn(added, removed);
  // A fix that only deleted is undone by writing, and not by removing.
  return brought.length > 0 ? brought : keysOnlyIn(removed, added).map((key) => ~key);
}

export function keysOfEdit({ places }: Difference): number[] {
  const written = [...keysOf(addedIn(places)).keys()];
  return [...keysOf(removedIn(places)).keys(), ...written.map((key) => ~key)];
}

function keysOnlyIn(own: Statement[], other: Statement[]): number[] {
  const shared = keysOf(other);
  return [...keysOf(own)]
    .filter(([key]) => !shared.has(key))
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);
}

/** Each statement whole, and each pair of its tokens, which outlives small edits. With weights. */
function keysOf(statements: Statement[]): Map<number, number> {
  const keys = new Map<number, number>();
  for (const { tokens, from, to, hash, weight } of statements) {
    keys.set(hash, weight);
    for (let at = from + 1; at < to; at++) {
      const pair = mix(tokens.text[at - 1]!, tokens.text[at]!);
      keys.set(pair, tokens.weight[at - 1]! + tokens.weight[at]!);
    }
  }
  return keys;
}

/** A name or a string: what a rewrite of the same behaviour has no reason to change. */
export const isWord = ({ kind }: TokenCount) => kind === Kind.Name || kind === Kind.String;

/**
 * How many words an edit brings to these places from outside: the code did not have them, the edit
 * does not define them, and they are not the old bug's. With such words, a fix may live on.
 */
export function foreignWords(edit: Difference, places: readonly Place[], fix: Difference): number {
  const { known } = edit.vocabulary;
  return [...tokenChanges(places)].filter(
    ([key, token]) =>
      token.count > 0 && isWord(token) && !known.has(key) && !fix.before.text.includes(key),
  ).length;
}
