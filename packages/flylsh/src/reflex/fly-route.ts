// The fly route: is a small piece of code a rewrite of a lesson's bug?
import { isWholeBlock } from "../code/digest.ts";
import { type Code, placesOf, Tier } from "../code/features.ts";
import type { Tokens } from "../code/lexer.ts";
import { Evidence } from "./evidence.ts";
import { type Feature, type Pattern, Role } from "./pattern.ts";
import { isLikeBug, isLikeFailure, isLikeFix } from "./rules.ts";
import { compareRuns, runAnywhere } from "./runs.ts";

/** Above this, a tag is a blur of several functions. */
export const MAX_FLY_TOKENS = 250;

/** What a small piece of code has in common with a record, wherever it stands. */
export interface Resemblance {
  resembles: "bug" | "fix" | "failure" | undefined;
  toBug: number;
  toFix: number;
  /** The token that looks most like the bug. */
  token: number;
}

/** The weight of the code's distinct features, of the tiers that survive a rewrite. */
export function shapeWeightOf(code: Code): number {
  let weight = 0;
  for (const [first] of placesOf(code).values()) {
    if (code.tier[first!]! <= Tier.Shape) weight += code.weight[first!]!;
  }
  return weight;
}

export function resemblance(pattern: Pattern, code: Code, shapeWeight: number): Resemblance {
  const evidence = new Evidence();
  const places = placesOf(code);
  let clue: Feature | undefined;
  for (const feature of pattern.features) {
    if (feature.isRepeat) continue;
    const isFound = places.has(feature.hash);
    evidence.note(feature, isFound);
    if (isFound && feature.role !== Role.FixOnly && isBetterClue(feature, clue)) clue = feature;
  }
  const token = clue ? code.last[places.get(clue.hash)![0]!]! : 0;
  // Dice's coefficient, between the code and one side of the lesson.
  const likenessTo = (side: number) => {
    const { found, sought } = evidence.of([Role.Context, Role.Core, side]);
    return (2 * found) / (sought + shapeWeight || 1);
  };
  const [toBug, toFix] = [likenessTo(Role.BugOnly), likenessTo(Role.FixOnly)];
  const as = (resembles: Resemblance["resembles"]) => ({ resembles, toBug, toFix, token });
  if (!pattern.hasFix) return as(isLikeFailure({ toBug }) ? "failure" : undefined);

  const signals = Object.assign(evidence.signals(), {
    toBug,
    toFix,
    lead: toBug - toFix,
    shapesDiffer: evidence.of([Role.BugOnly, Role.FixOnly]).sought > 0,
    isSelfContained: pattern.isSelfContained,
    hasFixSide: evidence.contrast(Role.FixOnly).sought > 0,
  });
  if (isLikeBug(signals) && !holdsFix(pattern, code.tokens)) return as("bug");
  return as(isLikeFix(signals) ? "fix" : undefined);
}

/** Nearer to the bug itself, then more robust, then heavier. */
function isBetterClue(feature: Feature, best: Feature | undefined): boolean {
  if (!best) return true;
  return (feature.role - best.role || best.tier - feature.tier || feature.weight - best.weight) > 0;
}

function holdsFix(pattern: Pattern, tokens: Tokens): boolean {
  const fix = runAnywhere(pattern, "fix", tokens);
  if (!fix) return false;
  const bug = runAnywhere(pattern, "bug", tokens);
  // A whole function that stops short of the fix lacks it; a fragment may just not show it.
  if (!fix.hasChange && isWholeBlock(tokens)) return false;
  return !bug || compareRuns(fix, bug) >= 0;
}
