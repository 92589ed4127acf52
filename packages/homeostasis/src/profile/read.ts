import { LIMITS } from "../limits.ts";
import {
  listOf,
  mapOf,
  mismatch,
  name,
  numberIn,
  type OnUnknownKey,
  object,
  oneOf,
  optional,
  type Reader,
  record,
  text,
} from "../shape.ts";
import type { Bond, Profile, ProfileSpec, Valence } from "./types.ts";

const number = numberIn(-LIMITS.magnitude, LIMITS.magnitude);
const numberOr = (fallback: number) => optional(number, fallback);
const textOr = optional(text, "");
const numbers = optional(mapOf(number, LIMITS.profileEntries), {});
const list = <Item>(item: Reader<Item>) => optional(listOf(item, LIMITS.profileEntries), []);
const map = <Item>(item: Reader<Item>) => optional(mapOf(item, LIMITS.profileEntries), {});

const hourWindow: Reader<[number, number]> = (value, place) => {
  if (!Array.isArray(value) || value.length !== 2) throw mismatch(place, "[from, to]", value);
  return [number(value[0], `${place}[0]`), number(value[1], `${place}[1]`)];
};

const circadianWindow: Reader<Profile["circadian"][number]> = (value, place) => {
  if (!Array.isArray(value) || value.length !== 3) {
    throw mismatch(place, "[from, to, {hormone: shift}]", value);
  }
  return [...hourWindow(value.slice(0, 2), place), numbers(value[2], `${place}[2]`)];
};

/**
 * Checks a profile's shape and fills in its defaults. Whether it makes sense is the doctor's
 * question.
 */
export function readProfile(value: unknown, onUnknownKey?: OnUnknownKey): Profile {
  const fields: typeof record = (readers) => record(readers, onUnknownKey);
  const { $schema: _forEditors, ...keys } = object(value, "A profile");
  const hormone = fields({
    baseline: number,
    decay: number,
    ceiling: number,
    floor: numberOr(0),
    baseline_ceiling: optional(number, null),
    baseline_floor: numberOr(0),
    label: textOr,
  });
  const coupling = fields({
    source: name,
    target: name,
    gain: number,
    threshold: numberOr(0),
    per: numberOr(50),
    note: textOr,
  });
  const state = fields({
    name,
    weights: numbers,
    scale: numberOr(50),
    invert: numbers,
    // The doctor names a wrong valence among its other findings.
    valence: optional(name as Reader<Valence>, "neutral"),
    description: textOr,
  });
  const habituation = fields({
    window_seconds: numberOr(3600),
    budget: numberOr(15),
    softness: numberOr(6),
  });
  const bondFields = fields({
    name: optional(name, "bond"),
    start: numberOr(50),
    floor: numberOr(0),
    decay_per_hour: numberOr(1),
    drives: optional(name, undefined),
    drive_gain: numberOr(0.6),
    drive_offset: numberOr(50),
    contact: optional(mapOf(number, LIMITS.profileEntries), undefined),
    ceiling: optional(number, undefined),
    events: optional(mapOf(number, LIMITS.profileEntries), undefined),
  });
  const bond: Reader<Bond | undefined> = (entry, place) => {
    if (Object.keys(object(entry, place)).length === 0) return undefined;
    const { contact, ceiling, ...read } = bondFields(entry, place);
    return {
      ...read,
      ceiling: ceiling ?? 1.5 * Math.max(100, read.start, read.floor),
      contact: contact ?? (read.drives ? { [read.drives]: 1.5 } : {}),
    };
  };
  return fields<Profile>({
    name,
    description: textOr,
    hormones: mapOf(hormone, LIMITS.hormones),
    couplings: list(coupling),
    states: optional(listOf(state, LIMITS.states), []),
    circadian: list(circadianWindow),
    adenosine_per_minute: numberOr(0.6),
    adenosine_ceiling: numberOr(180),
    adenosine_threshold: numberOr(60),
    adenosine_clear_hours: numberOr(2),
    rest_hours: optional(hourWindow, [23, 7]),
    fatigue_gain: numberOr(0.08),
    fatigue_targets: numbers,
    fatigue_per_event: numbers,
    habituation: map(habituation),
    bond: optional(bond, undefined),
    jitter: numberOr(4),
    jitter_targets: numbers,
    bias_targets: numbers,
    recovery: numbers,
    events: map(numbers),
    prompt: optional(oneOf(["full", "bands"]), "full"),
    translations: map(mapOf(text, 4 * LIMITS.profileEntries, text)),
  })(keys, "");
}

/** Fills in a profile's defaults, and lets TypeScript check its hormone and event names. */
export function defineProfile<Hormone extends string, Event extends string = never>(
  spec: ProfileSpec<Hormone, Event>,
): Profile<Hormone, Event> {
  return readProfile(spec) as Profile<Hormone, Event>;
}
