// A profile has the same shape in TypeScript as in its JSON file. All rates are per hour.

export type Valence = "positive" | "negative" | "neutral";

/** What a state may weigh beside hormones: 1, fatigue, and the freshness of the hour of day. */
export type SpecialValue = "_const" | "_adenosine" | "_morning";

export type Amounts<Key extends string = string> = { [Id in Key]?: number };

export interface HormoneSpec {
  baseline: number;
  /** How fast the level returns to rest. Its half-life is ln 2 / decay hours. */
  decay: number;
  ceiling: number;
  floor?: number;
  /** Caps on the resting value, which rhythm, mood and drift move. */
  baseline_ceiling?: number | null;
  baseline_floor?: number;
  label?: string;
}

/** Moves `target` by `gain` an hour for every `per` units that `source` is above `threshold`. */
export interface Coupling<Hormone extends string = string> {
  source: Hormone;
  target: Hormone;
  gain: number;
  threshold?: number;
  per?: number;
  note?: string;
}

/** (Σ weight × value + Σ invert × (baseline − level)) / scale. 1 is normal, over 2 extreme. */
export interface DerivedState<Hormone extends string = string> {
  name: string;
  weights?: Amounts<Hormone | SpecialValue>;
  invert?: Amounts<Hormone>;
  scale?: number;
  valence?: Valence;
  description?: string;
}

export interface HabituationSpec {
  window_seconds?: number;
  budget?: number;
  softness?: number;
}

export interface BondSpec<Hormone extends string = string, Event extends string = string> {
  name?: string;
  start?: number;
  /** Once the bond has reached this, it never falls below it. It always keeps half of its peak. */
  floor?: number;
  /** Events grow it toward this. Default: 1.5 times the largest of `start`, `floor` and 100. */
  ceiling?: number;
  decay_per_hour?: number;
  /** The hormone whose resting value follows the bond. */
  drives?: Hormone;
  drive_gain?: number;
  drive_offset?: number;
  contact?: Amounts<Hormone>;
  /** What each event adds to the bond. Default: half the severity of the warm and the harsh ones. */
  events?: Amounts<Event>;
}

/** A profile as people write it. */
export interface ProfileSpec<Hormone extends string = string, Event extends string = string> {
  name: string;
  description?: string;
  hormones: Record<Hormone, HormoneSpec>;
  couplings?: readonly Coupling<NoInfer<Hormone>>[];
  states?: readonly DerivedState<NoInfer<Hormone>>[];
  /** Local hours `[from, to)`, and what they add to resting values. */
  circadian?: readonly (readonly [from: number, to: number, shifts: Amounts<NoInfer<Hormone>>])[];
  adenosine_per_minute?: number;
  adenosine_ceiling?: number;
  adenosine_threshold?: number;
  adenosine_clear_hours?: number;
  rest_hours?: readonly [from: number, to: number];
  fatigue_gain?: number;
  fatigue_targets?: Amounts<NoInfer<Hormone>>;
  /** With any entry here, fatigue comes from these events and not from the clock. */
  fatigue_per_event?: Amounts<NoInfer<Event>>;
  habituation?: { [Id in NoInfer<Hormone>]?: HabituationSpec };
  bond?: BondSpec<NoInfer<Hormone>, NoInfer<Event>>;
  jitter?: number;
  jitter_targets?: Amounts<NoInfer<Hormone>>;
  bias_targets?: Amounts<NoInfer<Hormone>>;
  /** What a long break takes back of the shift that the worst of weeks gives a resting value. */
  recovery?: Amounts<NoInfer<Hormone>>;
  events?: Record<Event, Amounts<NoInfer<Hormone> | "severity">>;
  /** `bands` is a short block without numbers, which changes only when a state changes band. */
  prompt?: "full" | "bands";
  /** By language, what to show in place of a name or description of this profile. */
  translations?: Record<string, Record<string, string>>;
}

type Numbers = Record<string, number>;

/** A profile with every default filled in. */
export interface Profile<Hormone extends string = string, Event extends string = string> {
  name: string;
  description: string;
  hormones: Record<Hormone, Required<HormoneSpec>>;
  couplings: readonly Required<Coupling<Hormone>>[];
  states: readonly (Required<Omit<DerivedState, "weights" | "invert">> & {
    weights: Numbers;
    invert: Numbers;
  })[];
  circadian: readonly (readonly [from: number, to: number, shifts: Numbers])[];
  adenosine_per_minute: number;
  adenosine_ceiling: number;
  adenosine_threshold: number;
  adenosine_clear_hours: number;
  rest_hours: readonly [from: number, to: number];
  fatigue_gain: number;
  fatigue_targets: Numbers;
  fatigue_per_event: Numbers;
  habituation: Record<string, Required<HabituationSpec>>;
  bond: Bond<Hormone> | undefined;
  jitter: number;
  jitter_targets: Numbers;
  bias_targets: Numbers;
  recovery: Numbers;
  events: Record<Event, Numbers>;
  prompt: "full" | "bands";
  translations: Record<string, Record<string, string>>;
}

export interface Bond<Hormone extends string = string>
  extends Required<Omit<BondSpec, "drives" | "contact" | "events">> {
  drives: Hormone | undefined;
  contact: Numbers;
  events: Numbers | undefined;
}

export type AnyProfile<Hormone extends string = string, Event extends string = string> =
  Profile<Hormone, Event> | ProfileSpec<Hormone, Event>;
