import { type Code, Tier } from "../code/features.ts";
import {
  firstOf,
  Header,
  lastOf,
  type Pattern,
  Role,
  roleOf,
  tierOf,
  weightOf,
} from "./pattern.ts";

/** How far from its expected place, in tokens, a feature still counts. */
const TOLERANCE = 16;
const TIERS = 4;

/** The weight of a lesson's features that could be seen, and that were, by role and tier. */
export class Evidence {
  readonly sought = new Int32Array(4 * TIERS);
  readonly found = new Int32Array(4 * TIERS);

  soughtIn(role: number, fromTier: number, toTier = fromTier): number {
    return sum(this.sought, role * TIERS + fromTier, role * TIERS + toTier);
  }

  foundIn(role: number, fromTier: number, toTier = fromTier): number {
    return sum(this.found, role * TIERS + fromTier, role * TIERS + toTier);
  }

  /** The share found in the most robust tier that has anything to find. */
  contrast(role: number): number | undefined {
    for (const tier of [Tier.Shape, Tier.Order, Tier.Naming]) {
      const sought = this.soughtIn(role, Tier.Word, tier);
      if (sought > 0) return this.foundIn(role, Tier.Word, tier) / sought;
    }
    return undefined;
  }

  note(details: number, isFound: boolean): void {
    const slot = roleOf(details) * TIERS + tierOf(details);
    this.sought[slot]! += weightOf(details);
    if (isFound) this.found[slot]! += weightOf(details);
  }
}

function sum(values: Int32Array, from: number, to: number): number {
  let total = 0;
  for (let at = from; at <= to; at++) total += values[at]!;
  return total;
}

const BUCKETS = 2048;
const bucketHead = new Int32Array(BUCKETS);
let nextInBucket = new Int32Array(4096);

/** Looks for each feature of a lesson near where it belongs, if the window starts at `offset`. */
export function gather(pattern: Pattern, code: Code, offset: number): Evidence {
  const { length } = code.tokens;
  const growth = pattern[Header.Growth]!;
  const clamp = (token: number) => Math.max(0, Math.min(length, token));
  const reach = TOLERANCE + Math.abs(growth);
  const base = code.featureAt[clamp(offset - reach)]!;
  const end = code.featureAt[clamp(offset + pattern[Header.Length]! + reach)]!;
  if (nextInBucket.length < end - base) nextInBucket = new Int32Array(end - base);
  bucketHead.fill(-1);
  for (let feature = base; feature < end; feature++) {
    const bucket = code.hash[feature]! & (BUCKETS - 1);
    nextInBucket[feature - base] = bucketHead[bucket]!;
    bucketHead[bucket] = feature;
  }

  const evidence = new Evidence();
  for (let at = Header.Size; at < pattern.length; at += 2) {
    const hash = pattern[at]!;
    const details = pattern[at + 1]!;
    const role = roleOf(details);
    const expected = offset + lastOf(details);
    const tolerance = role === Role.FixOnly ? reach : TOLERANCE;
    let feature = bucketHead[hash & (BUCKETS - 1)]!;
    while (
      feature >= 0 &&
      (code.hash[feature] !== hash || Math.abs(code.last[feature]! - expected) > tolerance)
    ) {
      feature = nextInBucket[feature - base]!;
    }
    // What would lie outside a fragment is unknown, not missing. But the bug itself must be there.
    const visible = offset + firstOf(details) >= 0 && expected < length;
    const required =
      role === Role.FixOnly || (role === Role.BugOnly && tierOf(details) <= Tier.Shape);
    if (feature >= 0 || visible || required) evidence.note(details, feature >= 0);
  }
  return evidence;
}

/** How fully the code at `offset` is the lesson's bug, from 0 to 1; 0 unless it is an alarm. */
export function exactMatch(pattern: Pattern, code: Code, offset: number): number {
  const evidence = gather(pattern, code, offset);
  const shape = (weights: "soughtIn" | "foundIn", role: number) =>
    evidence[weights](role, Tier.Word, Tier.Shape);
  const coreSought = shape("soughtIn", Role.Core) + shape("soughtIn", Role.BugOnly);
  const coreFound = shape("foundIn", Role.Core) + shape("foundIn", Role.BugOnly);
  const contextSought = shape("soughtIn", Role.Context);
  const contextFound = shape("foundIn", Role.Context);
  const context = contextSought > 0 ? contextFound / contextSought : 0;
  const bug = evidence.contrast(Role.BugOnly);
  const fix = evidence.contrast(Role.FixOnly) ?? 0;
  if (coreFound < 0.75 * coreSought || fix > 0.4) return 0;
  if (bug === undefined ? context < 0.8 : bug < 0.7) return 0;

  if (contextSought > 20) {
    const standsAlone = !pattern[Header.Insertion] && coreFound >= 250;
    if (coreFound + contextFound < 250 || (context < 0.5 && !standsAlone)) return 0;
  } else {
    const names = (weights: "soughtIn" | "foundIn") =>
      evidence[weights](Role.Core, Tier.Naming) + evidence[weights](Role.BugOnly, Tier.Naming);
    if (coreFound < 250 && (names("foundIn") < 0.9 * names("soughtIn") || coreFound < 60)) return 0;
  }
  return (coreFound + contextFound) / (coreSought + contextSought);
}

/** The share of a lone failure's code that stands at `offset`. */
export function presence(pattern: Pattern, code: Code, offset: number): number {
  const evidence = gather(pattern, code, offset);
  let total = 0;
  for (let at = Header.Size; at < pattern.length; at += 2) total += weightOf(pattern[at + 1]!);
  return evidence.foundIn(Role.Core, Tier.Word, Tier.Shape) / total;
}
