import { type Code, Tier } from "../code/features.ts";
import { Evidence } from "./exact-route.ts";
import { Header, isRepeat, type Pattern, Role, roleOf, tierOf, weightOf } from "./pattern.ts";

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
  for (let at = Header.Size; at < pattern.length; at += 2) {
    const details = pattern[at + 1]!;
    if (isRepeat(details)) continue;
    const feature = bag.features.get(pattern[at]!);
    evidence.note(details, feature !== undefined);
    if (feature === undefined || roleOf(details) === Role.FixOnly) continue;
    const clue = roleOf(details) * 1000 - tierOf(details) * 100 + weightOf(details);
    if (clue > bestClue) [bestClue, token] = [clue, bag.code.last[feature]!];
  }
  const sought = (role: number) => evidence.soughtIn(role, Tier.Word, Tier.Shape);
  const found = (role: number) => evidence.foundIn(role, Tier.Word, Tier.Shape);
  const sharedSought = sought(Role.Context) + sought(Role.Core);
  const sharedFound = found(Role.Context) + found(Role.Core);
  const dice = (role: number) =>
    (2 * (sharedFound + found(role))) / (sharedSought + sought(role) + bag.shapeWeight || 1);
  const toBug = dice(Role.BugOnly);
  const toFix = dice(Role.FixOnly);
  const cover = (sharedFound + found(Role.BugOnly)) / (sharedSought + sought(Role.BugOnly));
  const bug = sought(Role.BugOnly) > 0 ? found(Role.BugOnly) / sought(Role.BugOnly) : undefined;
  const fix = evidence.contrast(Role.FixOnly);
  const shapesDiffer = sought(Role.BugOnly) + sought(Role.FixOnly) > 0;

  let verdict: Resemblance["verdict"] = "neither";
  if (
    toFix >= 0.5 &&
    toFix >= toBug &&
    (fix ?? 1) >= 0.7 &&
    (evidence.contrast(Role.BugOnly) ?? 0) <= 0.3
  ) {
    verdict = "fix";
  } else if (shapesDiffer && toBug >= 0.3 && toBug - toFix > -0.05 && cover >= 0.35) {
    if ((bug ?? 1) >= 0.15 && (fix ?? 0) <= 0.2) verdict = "bug";
  }
  return { verdict, toBug, toFix, token };
}
