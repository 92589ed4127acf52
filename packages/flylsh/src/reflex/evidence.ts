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
export const TOLERANCE = 16;
const TIERS = 4;
const NOTHING: number[] = Array.from({ length: 4 * TIERS }, () => 0);

/** Weights in tenths: of features that could have been seen, and of those that were. */
export class Share {
  constructor(
    readonly sought: number,
    readonly found: number,
  ) {}

  /** 0 when there was nothing to find. */
  get ratio(): number {
    return this.sought > 0 ? this.found / this.sought : 0;
  }

  plus(other: Share): Share {
    return new Share(this.sought + other.sought, this.found + other.found);
  }
}

/** What was found of a lesson's features, by role and tier. */
export class Evidence {
  readonly #sought = NOTHING.slice();
  readonly #found = NOTHING.slice();

  note(details: number, isFound: boolean): void {
    const slot = roleOf(details) * TIERS + tierOf(details);
    this.#sought[slot]! += weightOf(details);
    if (isFound) this.#found[slot]! += weightOf(details);
  }

  /** By default, of the tiers that survive renaming and reordering. */
  of(role: number, fromTier: number = Tier.Word, toTier: number = Tier.Shape): Share {
    let sought = 0;
    let found = 0;
    for (let slot = role * TIERS + fromTier; slot <= role * TIERS + toTier; slot++) {
      sought += this.#sought[slot]!;
      found += this.#found[slot]!;
    }
    return new Share(sought, found);
  }

  /** The ratio found in the most robust tier that has anything to find. */
  contrast(role: number): number | undefined {
    for (let tier: number = Tier.Shape; tier < TIERS; tier++) {
      const share = this.of(role, Tier.Word, tier);
      if (share.sought > 0) return share.ratio;
    }
    return undefined;
  }
}

const BUCKETS = 1024;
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
  for (let at = Header.Size; at < pattern[Header.FeaturesEnd]!; at += 2) {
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
