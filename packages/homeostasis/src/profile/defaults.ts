import type { Bond, BondSpec, Profile, ProfileSpec } from "./types.ts";

const REQUIRED = undefined;

/** Fills in a profile's defaults. It checks nothing. */
export function withDefaults<Hormone extends string, Event extends string = never>(
  spec: ProfileSpec<Hormone, Event>,
): Profile<Hormone, Event> {
  const { hormones, couplings, states, habituation, bond } = spec as ProfileSpec;
  const defaults = {
    name: REQUIRED,
    description: "",
    hormones: REQUIRED,
    couplings: [],
    states: [],
    circadian: [],
    adenosine_per_minute: 0.6,
    adenosine_ceiling: 180,
    adenosine_threshold: 60,
    adenosine_clear_hours: 2,
    rest_hours: [23, 7],
    fatigue_gain: 0.08,
    fatigue_targets: {},
    fatigue_per_event: {},
    habituation: {},
    bond: undefined,
    jitter: 4,
    jitter_targets: {},
    bias_targets: {},
    recovery: {},
    events: {},
    prompt: "full",
    translations: {},
  };
  return {
    ...fill(spec, defaults),
    hormones: fillEach(hormones, {
      baseline: REQUIRED,
      decay: REQUIRED,
      ceiling: REQUIRED,
      floor: 0,
      baseline_ceiling: null,
      baseline_floor: 0,
      label: "",
    }),
    couplings: (couplings ?? []).map((one) =>
      fill(one, {
        source: REQUIRED,
        target: REQUIRED,
        gain: REQUIRED,
        threshold: 0,
        per: 50,
        note: "",
      }),
    ),
    states: (states ?? []).map((one) =>
      fill(one, {
        name: REQUIRED,
        weights: {},
        scale: 50,
        invert: {},
        valence: "neutral",
        description: "",
      }),
    ),
    habituation: fillEach(habituation ?? {}, { window_seconds: 3600, budget: 15, softness: 6 }),
    bond: bond && Object.keys(bond).length > 0 ? bondWithDefaults(bond) : undefined,
  } as unknown as Profile<Hormone, Event>;
}

function bondWithDefaults(spec: BondSpec): Bond {
  return fill(spec, {
    name: "bond",
    start: 50,
    floor: 0,
    ceiling: 1.5 * Math.max(100, spec.start ?? 0, spec.floor ?? 0),
    decay_per_hour: 1,
    drives: undefined,
    drive_gain: 0.6,
    drive_offset: 50,
    contact: spec.drives ? { [spec.drives]: 1.5 } : {},
    events: undefined,
  }) as Bond;
}

/** Has exactly the keys of `defaults`, in their order. A key that is null counts as left out. */
function fill(given: object, defaults: object): object {
  const entries = Object.entries(defaults);
  return Object.fromEntries(entries.map(([key, value]) => [key, Reflect.get(given, key) ?? value]));
}

function fillEach(parts: object, defaults: object): object {
  return Object.fromEntries(Object.entries(parts).map(([id, part]) => [id, fill(part, defaults)]));
}
