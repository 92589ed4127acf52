import type { Dialect } from "../code/dialect.ts";
import { type Code, profileOf, readCode, Tier } from "../code/features.ts";
import { surroundings } from "./hunks.ts";
import type { Match } from "./matcher.ts";

/** Code that sets a lesson off and is known to be fine. */
export interface Veto {
  code: string;
  path?: string;
}

/** Wider than any excerpt reaches, on either side of a match. */
const REACH = 100;

export function vetoAt(code: Code, match: Match, path: string | undefined): Veto {
  const { tokens } = code;
  const [from, to] = match.inPlace
    ? [match.token, Math.max(match.token, match.changeTo)]
    : [0, tokens.length];
  return { code: tokens.source.slice(...surroundings(tokens, from, to)), path };
}

/**
 * Whether a match is nearer to a harmless look-alike than to the bug itself, judged by what tells
 * the two apart. Where nothing does, only the look-alike's own file is excused.
 */
export function isVetoed(
  lesson: { failing: string; dialect: Dialect },
  vetoes: readonly Veto[],
  code: Code,
  match: Match,
  path: string | undefined,
): boolean {
  if (vetoes.length === 0) return false;
  const profile = (text: string) => profileOf(readCode(text, lesson.dialect), Tier.Naming);
  const from = Math.max(0, match.from - REACH / 2);
  const to = Math.min(code.tokens.length, match.to + REACH / 2);
  const seen = profileOf(code, Tier.Naming, from, to);
  const bug = profile(lesson.failing);
  return vetoes.some((veto) => {
    const harmless = profile(veto.code);
    const lead = shareSeen(harmless, bug, seen) - shareSeen(bug, harmless, seen);
    return lead > 0 || (lead === 0 && path !== undefined && path === veto.path);
  });
}

type Profile = Map<number, number>;

/** Of the features that `own` has and `other` lacks, the share that is in `seen`. */
function shareSeen(own: Profile, other: Profile, seen: Profile): number {
  let total = 0;
  let found = 0;
  for (const [hash, weight] of own) {
    if (other.has(hash)) continue;
    total += weight;
    if (seen.has(hash)) found += weight;
  }
  return total === 0 ? 0 : found / total;
}
