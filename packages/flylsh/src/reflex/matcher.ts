import { type Code, tagOf } from "../code/features.ts";
import type { FlyIndex } from "../fly/fly-index.ts";
import { exactMatch, presence } from "./exact-route.ts";
import { FeatureBag, MAX_FLY_TOKENS, resemblance } from "./fly-route.ts";
import type { KeyIndex } from "./key-index.ts";
import { Header, type Pattern } from "./pattern.ts";

/** A set of lessons and lone failures, indexed under positive integers. */
export interface Shelf {
  keys(): KeyIndex;
  tags(): FlyIndex;
  pattern(ref: number): Pattern;
}

/** A place where the code resembles something remembered. */
export interface Match {
  ref: number;
  /** `bug` and `fix` are the two sides of a lesson; a `failure` has no known fix. */
  resembles: "bug" | "fix" | "failure";
  /** Whether it was found feature for feature in place, or only by overall likeness. */
  inPlace: boolean;
  similarity: number;
  /** The token to point at. */
  token: number;
  /** The tokens that the remembered code covers. They may reach outside a fragment. */
  from: number;
  to: number;
}

const FLY_CANDIDATES = 12;
const MIN_TAG_OVERLAP = 0.2;
const MIN_FAILURE_LIKENESS = 0.25;
const MIN_FAILURE_PRESENCE = 0.6;
/** Bounds a check of repetitive code; ordinary code stays far below it. */
const candidateBudget = (tokens: number) => 24 + tokens / 8;

/** Runs both routes. The exact route takes any size of code; the fly route, one small piece. */
export function findMatches(shelf: Shelf, code: Code): Match[] {
  const matches = matchInPlace(shelf, code);
  const { length } = code.tokens;
  if (length === 0 || length > MAX_FLY_TOKENS || shelf.tags().size === 0) return matches;

  const options = { limit: FLY_CANDIDATES, minOverlap: MIN_TAG_OVERLAP };
  let bag: FeatureBag | undefined;
  for (const { id: ref } of shelf.tags().nearest(tagOf(code), options)) {
    if (matches.some((match) => match.ref === ref)) continue;
    bag ??= new FeatureBag(code);
    const pattern = shelf.pattern(ref);
    const { verdict, toBug, toFix, token } = resemblance(pattern, bag);
    const match = { ref, inPlace: false, token, from: 0, to: length };
    if (!pattern[Header.HasFix]) {
      if (toBug >= MIN_FAILURE_LIKENESS)
        matches.push({ ...match, resembles: "failure", similarity: toBug });
    } else if (verdict !== "neither") {
      matches.push({ ...match, resembles: verdict, similarity: verdict === "bug" ? toBug : toFix });
    }
  }
  return matches;
}

export function matchInPlace(shelf: Pick<Shelf, "keys" | "pattern">, code: Code): Match[] {
  const { length } = code.tokens;
  const matches: Match[] = [];
  for (const { id: ref, offset } of shelf
    .keys()
    .candidates(code)
    .slice(0, candidateBudget(length))) {
    const pattern = shelf.pattern(ref);
    const hasFix = pattern[Header.HasFix] === 1;
    const similarity = (hasFix ? exactMatch : presence)(pattern, code, offset);
    if (similarity === 0 || (!hasFix && similarity < MIN_FAILURE_PRESENCE)) continue;
    matches.push({
      ref,
      resembles: hasFix ? "bug" : "failure",
      inPlace: true,
      similarity,
      token: Math.max(0, Math.min(length - 1, offset + pattern[Header.ChangeFrom]!)),
      from: offset,
      to: offset + pattern[Header.Length]!,
    });
  }
  // A near miss a statement away can pass too; only the better of the two is the place.
  matches.sort((a, b) => b.similarity - a.similarity);
  const taken = new Map<number, number[]>();
  return matches.filter(({ ref, token }) => {
    const places = taken.get(ref) ?? [];
    if (places.some((other) => Math.abs(other - token) <= 16)) return false;
    taken.set(ref, [...places, token]);
    return true;
  });
}
