import type { Profile } from "../profile/types.ts";
import { bondEvents } from "./bond-events.ts";
import { inWindow } from "./time.ts";

/** The causes of a level that act over time. Each coupling's source is one more. */
export const CAUSES = [
  "circadian",
  "mood",
  "recovery",
  "drift",
  "restingClamp",
  "fatigue",
  "bound",
  "earlierEvents",
  "carriedOver",
] as const;

export type Cause = (typeof CAUSES)[number];

/** `[index of a hormone, amount]` */
export type Effects = readonly (readonly [hormone: number, amount: number])[];

export interface Hormone {
  id: string;
  /** Its place in the profile, which is also the row of its level. */
  index: number;
  driftRow: number;
  causeRows: Record<Cause, number>;
  /** By source id. */
  couplingRows: Map<string, number>;
  baseline: number;
  decay: number;
  floor: number;
  ceiling: number;
  restingFloor: number;
  restingCeiling: number;
  moodWeight: number;
  /** What a full break adds to its resting value, at the worst mood. */
  recovery: number;
  /** How fast each unit of fatigue above the threshold lowers it. */
  fatigueDrag: number;
  /** What each local hour adds to its resting value. */
  circadian: Float64Array;
  inputs: { source: number; slope: number; threshold: number; causeRow: number }[];
}

/**
 * A profile, arranged for computing. All that changes over time is one vector:
 *
 *     [ levels | drifts | fatigue | bond | the causes of level 0 | of level 1 | ... ]
 *
 * A copy that is only read for its levels leaves the causes off.
 */
export interface Model {
  profile: Profile;
  hormones: Hormone[];
  byId: Map<string, Hormone>;
  fatigueRow: number;
  bondRow: number;
  sizeWithoutCauses: number;
  sizeWithCauses: number;
  /** The hormone whose resting value follows the bond. */
  driven: Hormone | undefined;
  /** Fatigue' = rise − rate × fatigue, by local hour. */
  fatigueByHour: { rise: number; rate: number }[];
  /** Whether the hour of day, or the mood, can move anything. */
  followsClock: boolean;
  followsMood: boolean;
  events: Map<string, { effects: Effects; severity: number; fatigue: number; bond: number }>;
  /** The fastest rate in the system, which sets the step. */
  fastestRate: number;
  /** After this long, the levels and fatigue no longer depend on where they started. May be infinite. */
  convergenceHours: number;
  /** The size of the largest level, which sets the tolerances. */
  magnitude: number;
}

/** Unknown ids are skipped, so that the doctor can still study the rest of a flawed profile. */
export function buildModel(profile: Profile): Model {
  const specs = Object.entries(profile.hormones);
  const fatigueRow = 2 * specs.length;
  const sizeWithoutCauses = fatigueRow + 2;
  let nextRow = sizeWithoutCauses;
  const hormones = specs.map(
    ([id, spec], index): Hormone => ({
      id,
      index,
      driftRow: specs.length + index,
      causeRows: Object.fromEntries(
        CAUSES.map((cause) => [cause, nextRow++]),
      ) as Hormone["causeRows"],
      couplingRows: new Map(),
      baseline: spec.baseline,
      decay: spec.decay,
      floor: spec.floor,
      ceiling: spec.ceiling,
      restingFloor: spec.baseline_floor,
      restingCeiling: spec.baseline_ceiling ?? spec.ceiling,
      moodWeight: amountOf(profile.bias_targets, id),
      recovery: amountOf(profile.recovery, id),
      fatigueDrag: profile.fatigue_gain * amountOf(profile.fatigue_targets, id),
      circadian: circadianByHour(profile, id),
      inputs: [],
    }),
  );
  const byId = new Map(hormones.map((hormone) => [hormone.id, hormone]));
  for (const { source, target, gain, per, threshold } of profile.couplings) {
    const { couplingRows, inputs } = byId.get(target)!;
    if (!couplingRows.has(source)) couplingRows.set(source, nextRow++);
    const causeRow = couplingRows.get(source)!;
    inputs.push({ source: byId.get(source)!.index, slope: gain / per, threshold, causeRow });
  }
  const fatigueByHour = Array.from({ length: 24 }, (_, hour) => fatigueAt(profile, hour));
  const bondByEvent = bondEvents(profile);
  const events = Object.entries(profile.events).map(([name, amounts]) => {
    const severity = amountOf(amounts, "severity");
    const fatigue = amountOf(profile.fatigue_per_event, name);
    const bond = amountOf(bondByEvent, name);
    return [name, { effects: effectsOf(byId, amounts), severity, fatigue, bond }] as const;
  });
  return {
    profile,
    hormones,
    byId,
    fatigueRow,
    bondRow: fatigueRow + 1,
    sizeWithoutCauses,
    sizeWithCauses: nextRow,
    driven: byId.get(profile.bond?.drives ?? ""),
    fatigueByHour,
    followsClock: profile.circadian.length > 0 || fatigueByHour.some(({ rise }) => rise > 0),
    followsMood: hormones.some(({ moodWeight }) => moodWeight !== 0),
    events: new Map(events),
    fastestRate: Math.max(
      0.1,
      ...hormones.map((hormone) => hormone.decay + couplingStrength(hormone)),
      ...fatigueByHour.map(({ rate }) => rate),
    ),
    convergenceHours: convergenceHoursOf(hormones, fatigueByHour),
    magnitude: Math.max(100, ...hormones.flatMap(({ floor, ceiling }) => [-floor, ceiling])),
  };
}

export function effectsOf(byId: Model["byId"], amounts: Record<string, number>): Effects {
  return Object.entries(amounts).flatMap(([id, amount]) => {
    const hormone = byId.get(id);
    return hormone ? [[hormone.index, amount] as const] : [];
  });
}

export function hasFatigue(profile: Profile): boolean {
  return (
    profile.adenosine_ceiling > 0 && (tiresByWork(profile) || profile.adenosine_per_minute > 0)
  );
}

export function amountOf(amounts: Record<string, number>, id: string): number {
  return Object.hasOwn(amounts, id) ? amounts[id]! : 0;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

function tiresByWork(profile: Profile): boolean {
  return Object.keys(profile.fatigue_per_event).length > 0;
}

function fatigueAt(profile: Profile, hour: number): { rise: number; rate: number } {
  if (!hasFatigue(profile)) return { rise: 0, rate: 0 };
  if (tiresByWork(profile) || inWindow(hour, ...profile.rest_hours)) {
    return { rise: 0, rate: 1 / profile.adenosine_clear_hours };
  }
  const rise = 60 * profile.adenosine_per_minute;
  return { rise, rate: rise / profile.adenosine_ceiling };
}

function circadianByHour(profile: Profile, id: string): Float64Array {
  const byHour = new Float64Array(24);
  for (const [from, to, shifts] of profile.circadian) {
    const shift = amountOf(shifts, id);
    for (let hour = 0; hour < 24; hour++) if (inWindow(hour, from, to)) byHour[hour]! += shift;
  }
  return byHour;
}

/**
 * If each level decays faster than its couplings can move it, any two starting points converge, at
 * least at the smallest such margin. After forty time constants they differ by less than a double
 * can hold.
 */
function convergenceHoursOf(hormones: Hormone[], fatigueByHour: Model["fatigueByHour"]): number {
  const margins = hormones.map((hormone) => hormone.decay - couplingStrength(hormone));
  const slowest = Math.min(
    ...margins,
    ...fatigueByHour.map(({ rate }) => rate).filter((rate) => rate > 0),
  );
  return slowest > 0 ? 40 / slowest : Number.POSITIVE_INFINITY;
}

/** How strongly its couplings can act on a level. */
function couplingStrength({ inputs }: Hormone): number {
  return inputs.reduce((sum, { slope }) => sum + Math.abs(slope), 0);
}
