import * as z from "zod/mini";
import { listOf, mapOf, name, numberIn, parse, text } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { profiles } from "./bundled.ts";
import { withDefaults } from "./defaults.ts";
import type { Profile, ProfileSpec } from "./types.ts";

const profileSchema = z.lazy(() => {
  const most = LIMITS.profileEntries;
  const number = numberIn(-LIMITS.magnitude, LIMITS.magnitude);
  const numbers = mapOf(number, most);
  const numbersOrNull = z.pipe(
    z.transform((value) => value ?? {}),
    numbers,
  );
  /** An object with keys that it must have, and keys that may be left out or null. Others are dropped later. */
  const part = (required: z.core.$ZodShape, optional: z.core.$ZodShape) => {
    const others = Object.entries(optional).map(([key, schema]) => [key, z.nullish(schema)]);
    return z.looseObject({ ...required, ...Object.fromEntries(others) });
  };
  const hormone = part(
    { baseline: number, decay: number, ceiling: number },
    { floor: number, baseline_ceiling: number, baseline_floor: number, label: text },
  );
  const coupling = part(
    { source: name, target: name, gain: number },
    { threshold: number, per: number, note: text },
  );
  // The doctor names a wrong valence among its other findings.
  const state = part(
    { name },
    { weights: numbers, scale: number, invert: numbers, valence: name, description: text },
  );
  const habituation = part({}, { window_seconds: number, budget: number, softness: number });
  const bond = part(
    {},
    {
      name,
      start: number,
      floor: number,
      ceiling: number,
      decay_per_hour: number,
      drives: name,
      drive_gain: number,
      drive_offset: number,
      contact: numbers,
      events: numbers,
    },
  );
  return part(
    { name, hormones: mapOf(hormone, LIMITS.hormones) },
    {
      description: text,
      couplings: listOf(coupling, most),
      states: listOf(state, LIMITS.states),
      circadian: listOf(
        z.tuple([number, number, numbersOrNull], "[from, to, {hormone: shift}]"),
        most,
      ),
      adenosine_per_minute: number,
      adenosine_ceiling: number,
      adenosine_threshold: number,
      adenosine_clear_hours: number,
      rest_hours: z.tuple([number, number], "[from, to]"),
      fatigue_gain: number,
      fatigue_targets: numbers,
      fatigue_per_event: numbers,
      habituation: mapOf(habituation, most),
      bond,
      jitter: number,
      jitter_targets: numbers,
      bias_targets: numbers,
      recovery: numbers,
      events: mapOf(numbersOrNull, most),
      prompt: z.enum(["full", "bands"]),
      translations: mapOf(mapOf(text, 4 * most, text), most),
    },
  );
});

/**
 * Checks a profile's shape and fills in its defaults. Whether it makes sense is the doctor's
 * question. A bundled profile needs no check, which spares each hook from building the schema.
 */
export function readProfile(value: unknown): Profile {
  const bundled = Object.values<Profile>(profiles).find((profile) => profile === value);
  return (
    bundled ?? withDefaults(parse(profileSchema, value, "A profile") as unknown as ProfileSpec)
  );
}

/** Fills in a profile's defaults, and lets TypeScript check its hormone and event names. */
export function defineProfile<Hormone extends string, Event extends string = never>(
  spec: ProfileSpec<Hormone, Event>,
): Profile<Hormone, Event> {
  return readProfile(spec) as Profile<Hormone, Event>;
}
