// Which open failures does a success fix? Nobody said, so it goes by likeness, place and time.

import type { recall, Scope } from "../checks/recall.ts";
import { type Code, profileOf, readCode, Tier, tagOf } from "../code/features.ts";
import { functionNames, functionsAround } from "../code/functions.ts";
import { tagOverlap } from "../fly/tag.ts";
import { sharedEnds } from "../reflex/hunks.ts";
import type { Outcome } from "../store/events.ts";
import type { Ledger } from "../store/ledger.ts";

const PAIRING_CANDIDATES = 3;
const MIN_LIKENESS = { samePath: 0.2, latest: 0.25, older: 0.4 };
/** Functions of one name that are tried in a file, such as the same method of several classes. */
const MAX_NAMESAKES = 20;

/** The open failure most like the code, and any other attempts at the same function. */
export function failuresFixedBy(
  ledger: Ledger,
  scope: Scope,
  code: Code,
  { bugs, others, successes }: ReturnType<typeof recall>,
): { failure: Outcome; fix: Code }[] {
  const pending = ledger.index(scope.projects[0]!).openFailures();
  if (pending.length === 0) return [];
  const tag = tagOf(code);
  const nearest = pending
    .map((row) => ({ row, overlap: tagOverlap(tag, row.tag) }))
    .sort((a, b) => b.overlap - a.overlap)
    .slice(0, PAIRING_CANDIDATES)
    .map(({ row }) => row);
  // A file's tag says little of one function in it, but the exact route finds that.
  const inside = pending.filter(({ ref }) => others.some(({ row }) => row.ref === ref));
  const profile = profileOf(code, Tier.Naming);
  const names = functionNames(code.tokens.source);
  const rows = new Set([pending[0]!, ...nearest, ...inside.slice(0, PAIRING_CANDIDATES)]);
  const candidates = [...rows].flatMap((row) => {
    const failure = ledger.recordOf<Outcome>(row);
    const bothPlaced = failure.path !== undefined && scope.path !== undefined;
    if (failure.truncated || (bothPlaced && failure.path !== scope.path)) return [];
    const ownNames = functionNames(failure.code);
    const isOtherFunction =
      ownNames.length > 0 && names.length > 0 && !ownNames.some((name) => names.includes(name));
    if (isOtherFunction || bugs.some((hit) => hit.row.ref === row.ref)) return [];

    const failing = readCode(failure.code, failure.dialect);
    const own = profileOf(failing, Tier.Naming);
    const part = names.length > ownNames.length ? namesakeIn(code, failing, own) : undefined;
    if (part) return [{ failure, ...part, sameFunction: true }];
    const likeness = cosine(profile, own);
    const sameFunction = opensAlike(failing, code);
    const isFresh = row === pending[0] && successes === 0;
    const needed =
      MIN_LIKENESS[sameFunction || bothPlaced ? "samePath" : isFresh ? "latest" : "older"];
    return likeness >= needed || (isFresh && isSmallEdit(failing, code))
      ? [{ failure, fix: code, likeness, sameFunction }]
      : [];
  });
  return candidates
    .sort((a, b) => Number(b.sameFunction) - Number(a.sameFunction) || b.likeness - a.likeness)
    .filter(({ sameFunction, likeness }, rank) => rank === 0 || (sameFunction && likeness >= 0.5));
}

/** Where the failure is one function: the function of that name in a file that is most like it. */
function namesakeIn(
  { tokens }: Code,
  { tokens: { source } }: Code,
  profile: Map<number, number>,
): { fix: Code; likeness: number } | undefined {
  const [name] = functionNames(source);
  if (!name || functionsAround(source.trim(), 0, 0)[0]?.text !== source.trim()) return undefined;
  return functionsAround(tokens.source, 0, Number.POSITIVE_INFINITY)
    .filter(({ text }) => functionNames(text.split("\n", 1)[0]!)[0] === name)
    .slice(0, MAX_NAMESAKES)
    .map(({ text }) => readCode(text, tokens.dialect))
    .map((fix) => ({ fix, likeness: cosine(profile, profileOf(fix, Tier.Naming)) }))
    .filter(({ likeness }) => likeness >= MIN_LIKENESS.older)
    .sort((a, b) => b.likeness - a.likeness)[0];
}

/** A line or two has too few features to compare, but its fix keeps most of its tokens. */
function isSmallEdit({ tokens: a }: Code, { tokens: b }: Code): boolean {
  const [head, tail] = sharedEnds(a.text, b.text);
  return head + tail >= Math.max(a.length, b.length, 4) / 2;
}

/** Whether both start with the same statement, such as a function's header. */
function opensAlike({ tokens: a }: Code, { tokens: b }: Code): boolean {
  const length = a.statements[1] ?? 0;
  return length >= 4 && a.text.slice(0, length).every((text, at) => text === b.text[at]);
}

function cosine(a: Map<number, number>, b: Map<number, number>): number {
  let [shared, sumA, sumB] = [0, 0, 0];
  for (const weight of b.values()) sumB += weight;
  for (const [hash, weight] of a) {
    sumA += weight;
    if (b.has(hash)) shared += weight;
  }
  return shared / (Math.sqrt(sumA * sumB) || 1);
}
