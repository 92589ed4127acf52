import { type Code, occursNear, Tier } from "../code/features.ts";
import { type Feature, type Pattern, Role } from "./pattern.ts";
import type { FeatureSignals } from "./rules.ts";

/** How far from its expected place, in tokens, a feature still counts. */
export const TOLERANCE = 16;
const TIERS = Object.values(Tier);
const ROLES = Object.values(Role);

/** The weight of features that could have been seen, and of those that were. */
export interface Share {
  sought: number;
  found: number;
}

export const ratio = ({ sought, found }: Share, ifNone = 0): number =>
  sought > 0 ? found / sought : ifNone;

/** What was found of a lesson's features, by role and tier. */
export class Evidence {
  readonly #shares = ROLES.map(() => TIERS.map((): Share => ({ sought: 0, found: 0 })));

  note({ role, tier, weight }: Feature, isFound: boolean): void {
    const share = this.#shares[role]![tier]!;
    share.sought += weight;
    if (isFound) share.found += weight;
  }

  /** By default, of the tiers that survive renaming and reordering. */
  of(roles: number[], fromTier: number = Tier.Word, toTier: number = Tier.Shape): Share {
    const sum = { sought: 0, found: 0 };
    for (const role of roles) {
      for (let tier = fromTier; tier <= toTier; tier++) {
        sum.sought += this.#shares[role]![tier]!.sought;
        sum.found += this.#shares[role]![tier]!.found;
      }
    }
    return sum;
  }

  /** In the most robust tier that has anything to find. */
  contrast(role: number): Share {
    let share = this.of([role]);
    for (let tier = Tier.Order; share.sought === 0 && tier <= Tier.Naming; tier++)
      share = this.of([role], tier, tier);
    return share;
  }

  signals(): FeatureSignals {
    const core = this.of([Role.Core, Role.BugOnly]);
    const total = this.of([Role.Context, Role.Core, Role.BugOnly]);
    const bugSide = this.contrast(Role.BugOnly);
    const bugShape = this.of([Role.BugOnly]);
    return {
      coreShare: ratio(core, 1),
      coreWeight: core.found,
      contextShare: ratio(this.of([Role.Context])),
      totalShare: ratio(total),
      totalWeight: total.found,
      bugShare: ratio(bugSide),
      fixShare: ratio(this.contrast(Role.FixOnly)),
      hasBugSide: bugSide.sought > 0,
      bugShapeShare: ratio(bugShape),
      bugShapeWeight: bugShape.found,
      hasBugShape: bugShape.sought > 0,
    };
  }
}

/** Looks for each feature of a lesson near where it belongs, if the window starts at `offset`. */
export function gather(pattern: Pattern, code: Code, offset: number): Evidence {
  const evidence = new Evidence();
  for (const feature of pattern.features) {
    const { hash, role, tier, first, last } = feature;
    const tolerance = TOLERANCE + (role === Role.FixOnly ? Math.abs(pattern.growth) : 0);
    const isFound = occursNear(code, hash, offset + last, tolerance);
    // What would lie outside a fragment is unknown, not missing. But the bug itself must be there.
    const isInView = offset + first >= 0 && offset + last < code.tokens.length;
    const isRequired = role === Role.FixOnly || (role === Role.BugOnly && tier <= Tier.Shape);
    if (isFound || isInView || isRequired) evidence.note(feature, isFound);
  }
  return evidence;
}
