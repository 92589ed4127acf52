import * as z from "zod/mini";
import {
  listOf,
  mismatch,
  name,
  numberIn,
  parse,
  text,
  unknownKeys,
  unknownName,
  within,
} from "../input.ts";
import { LIMITS } from "../limits.ts";
import { type Action, checkAction } from "../model/actions.ts";
import { Dynamics, usableModel } from "../model/dynamics.ts";
import type { Model } from "../model/model.ts";
import { LATEST_MS, Zone } from "../model/time.ts";
import { bundledProfile } from "../profile/bundled.ts";
import { readProfile } from "../profile/schema.ts";
import type { AnyProfile, ProfileSpec } from "../profile/types.ts";
import { everyHour, FIRST_DAY } from "./simulate.ts";
import { runPlan, type Simulation } from "./simulation.ts";

/** A run of one's own. It has the same shape in TypeScript as in its JSON file. */
export interface Scenario {
  name?: string;
  /** A bundled profile's name, or a profile. Default: `kira`. */
  profile?: string | AnyProfile;
  /** Replaces top-level keys of the profile. */
  overrides?: Partial<ProfileSpec>;
  /** An ISO time, in UTC unless it gives an offset. Default: 2026-01-05 09:00 local. */
  start?: string;
  /** The IANA zone whose hours the daily rhythm follows. Default: the machine's. */
  timezone?: string;
  /** `at` is in seconds from the start. */
  actions?: readonly (Action & { at: number })[];
  /** Seconds from the start. Default: every hour, until a day after the last action. */
  sample_at?: readonly number[];
}

/** Keys that describe a run, or record its results. */
const REMARKS = ["$schema", "description", "step_seconds", "samples", "journal_rows"];

export function runScenario(scenario: Scenario): Simulation {
  const seconds = numberIn(0, LIMITS.days * 86_400);
  const schema = z.object({
    name: z.nullish(name),
    profile: z.optional(z.unknown()),
    overrides: z.nullish(z.looseObject({})),
    start: z.nullish(text),
    timezone: z.nullish(name),
    actions: z.nullish(listOf(z.looseObject({ at: seconds }), LIMITS.actions)),
    sample_at: z.nullish(listOf(seconds, LIMITS.samples)),
  });
  const read = parse(schema, scenario, "A scenario");
  // A mistyped key would otherwise change the result without a word.
  const known = Object.keys(schema.shape);
  const stray = Object.keys(scenario).find((key) => ![...known, ...REMARKS].includes(key));
  if (stray !== undefined) throw unknownName("key", stray, known);
  const model = modelOf(read.profile ?? "kira", read.overrides);
  const zone = new Zone(read.timezone ?? undefined);
  const start =
    typeof read.start === "string"
      ? new Zone("UTC").instant(read.start)
      : zone.instant(`${FIRST_DAY}T09:00`);
  if (!(start >= 0 && start <= LATEST_MS)) {
    throw mismatch("start", "an ISO time such as 2026-01-05T09:00:00Z", read.start);
  }
  const actions = (read.actions ?? []).map((action, index) =>
    within(`actions[${index}]`, () => {
      refuseStrayKeys(action);
      return { at: action.at, action: checkAction(model, action as unknown as Action) };
    }),
  );
  actions.sort((a, b) => a.at - b.at);
  const sampleAt =
    read.sample_at?.toSorted((a, b) => a - b) ?? everyHour((actions.at(-1)?.at ?? 0) + 86_400);
  if (sampleAt.length === 0) throw mismatch("sample_at", "a list of at least one time", []);
  return runPlan({
    title: read.name ?? "Scenario",
    dynamics: new Dynamics(model, zone),
    start,
    actions,
    sampleAt,
  });
}

function modelOf(profile: unknown, overrides: unknown): Model {
  const base = typeof profile === "string" ? bundledProfile(profile) : readProfile(profile);
  const model = usableModel({ ...base, ...(overrides as object) });
  const [stray] = unknownKeys(overrides, model.profile);
  if (stray) throw unknownName("key", stray.key, stray.known);
  return model;
}

function refuseStrayKeys(action: Record<string, unknown>): void {
  const [size, otherSize] =
    action.op === "event" ? ["intensity", "amount"] : ["amount", "intensity"];
  const known = ["at", "op", "name", size, "context", "severity", "amounts"];
  for (const [key, value] of Object.entries(action)) {
    const saysNothing = value === null || (key === otherSize && value === 1);
    if (!known.includes(key) && !saysNothing) throw unknownName("key", key, known);
  }
}
