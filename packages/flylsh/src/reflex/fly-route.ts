// The fly route: is a small piece of code a rewrite of a lesson's bug? The thresholds come from
// bench/quality/reflex.ts, run on its tuning repositories.

import { isWholeBlock } from "../code/digest.ts";
import { type Code, Tier } from "../code/features.ts";
import type { Tokens } from "../code/lexer.ts";
import { Evidence, type Share } from "./evidence.ts";
import { Header, isRepeat, type Pattern, Role, roleOf, tierOf, weightOf } from "./pattern.ts";
import { compareRuns, runAnywhere } from "./runs.ts";

/** Above this, a tag is a blur of several functions. */
export const MAX_FLY_TOKENS = 250;

/** What a small piece of code has in common with a lesson, wherever it stands. */
export interface Resemblance {
  verdict: "bug" | "fix" | "neither";
  toBug: number;
  toFix: number;
  /** The token that looks most like the bug. */
  token: number;
}

/** The features of a piece of code, by hash. */
export class FeatureBag {
  readonly features = new Map<number, number>();
  readonly shapeWeight: number;

  constructor(readonly code: Code) {
    let weight = 0;
    for (let feature = 0; feature < code.hash.length; feature++) {
      if (this.features.has(code.hash[feature]!)) continue;
      this.features.set(code.hash[feature]!, feature);
      if (code.tier[feature]! <= Tier.Shape) weight += code.weight[feature]!;
    }
    this.shapeWeight = weight;
  }
}

export function resemblance(pattern: Pattern, bag: FeatureBag): Resemblance {
  const evidence = new Evidence();
  let token = 0;
  let bestClue = 0;
  for (let at = Header.Size; at < pattern[Header.FeaturesEnd]!; at += 2) {
    const details = pattern[at + 1]!;
    if (isRepeat(details)) continue;
    const feature = bag.features.get(pattern[at]!);
    evidence.note(details, feature !== undefined);
    if (feature === undefined || roleOf(details) === Role.FixOnly) continue;
    const clue = roleOf(details) * 1000 - tierOf(details) * 100 + weightOf(details);
    if (clue > bestClue) [bestClue, token] = [clue, bag.code.last[feature]!];
  }
  const shared = evidence.of(Role.Context).plus(evidence.of(Role.Core));
  const dice = ({ found, sought }: Share) => (2 * found) / (sought + bag.shapeWeight || 1);
  const toBug = dice(shared.plus(evidence.of(Role.BugOnly)));
  const toFix = dice(shared.plus(evidence.of(Role.FixOnly)));
  const isBug =
    looksLikeBug(pattern, evidence, toBug, toFix) && !holdsFix(pattern, bag.code.tokens);
  const verdict = isBug ? "bug" : looksLikeFix(evidence, toBug, toFix) ? "fix" : "neither";
  return { verdict, toBug, toFix, token };
}

function looksLikeFix(evidence: Evidence, toBug: number, toFix: number): boolean {
  const fixSide = evidence.contrast(Role.FixOnly) ?? 1;
  const bugSide = evidence.contrast(Role.BugOnly) ?? 0;
  return toFix >= Math.max(0.5, toBug) && fixSide >= 0.7 && bugSide <= 0.3;
}

function looksLikeBug(pattern: Pattern, evidence: Evidence, toBug: number, toFix: number): boolean {
  const bugOnly = evidence.of(Role.BugOnly);
  const shapesDiffer = bugOnly.sought + evidence.of(Role.FixOnly).sought > 0;
  const fixSide = evidence.contrast(Role.FixOnly) ?? 0;
  if (!shapesDiffer || toBug <= toFix - 0.05 || fixSide > 0.2) return false;

  const core = evidence.of(Role.Core).plus(bugOnly);
  // Lines cut from a file have siblings all over their project, so they must be nearly the same.
  if (!pattern[Header.SelfContained]) {
    return toBug >= 0.6 && core.ratio >= 0.6 && (evidence.contrast(Role.BugOnly) ?? 0) >= 0.5;
  }
  const covered = core.plus(evidence.of(Role.Context)).ratio;
  if (bugOnly.sought === 0) return toBug >= 0.4 && covered >= 0.45;
  if (toBug >= 0.3 && covered >= 0.27 && bugOnly.ratio >= 0.15) return true;
  // A thorough rewrite keeps little but what the fix took out.
  return toBug >= 0.25 && toBug - toFix >= 0.12 && bugOnly.ratio >= 0.2 && bugOnly.found >= 60;
}

function holdsFix(pattern: Pattern, tokens: Tokens): boolean {
  const fix = runAnywhere(pattern, "fix", tokens);
  if (!fix) return false;
  const bug = runAnywhere(pattern, "bug", tokens);
  // A whole function that stops short of the fix lacks it; a fragment may just not show it.
  if (!fix.hasChange && isWholeBlock(tokens)) return false;
  return !bug || compareRuns(fix, bug) >= 0;
}
