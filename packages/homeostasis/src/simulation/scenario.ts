import { LIMITS } from "../limits.ts";
import { type Action, checkAction } from "../model/actions.ts";
import { Dynamics, usableModel } from "../model/dynamics.ts";
import type { Model } from "../model/model.ts";
import { LATEST_MS, Zone } from "../model/time.ts";
import { bundledProfile } from "../profile/bundled.ts";
import { readProfile } from "../profile/read.ts";
import type { AnyProfile, ProfileSpec } from "../profile/types.ts";
import {
  listOf,
  mismatch,
  name,
  numberIn,
  type OnUnknownKey,
  object,
  optional,
  type Reader,
  record,
  text,
  unknownName,
  within,
} from "../shape.ts";
import { everyHour, FIRST_DAY } from "./simulate.ts";
import { type Plan, runPlan, type Simulation } from "./simulation.ts";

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

const seconds = numberIn(0, LIMITS.days * 86_400);
const asIs: Reader<unknown> = (value) => value;
/** Keys that describe a run, or record its results. */
const REMARKS = ["$schema", "description", "step_seconds", "samples", "journal_rows"];

/** A mistyped key would otherwise change the result without a word. */
const refuseUnknownKey: OnUnknownKey = (place, key, known) => {
  if (place !== "" || !REMARKS.includes(key)) throw unknownName("key", key, known);
};

const readScenario = record(
  {
    name: optional(name, "Scenario"),
    profile: optional(asIs, "kira"),
    overrides: optional(object, {}),
    start: optional(text, undefined),
    timezone: optional(name, undefined),
    actions: optional(listOf(object, LIMITS.actions), []),
    sample_at: optional(listOf(seconds, LIMITS.samples), undefined),
  },
  refuseUnknownKey,
);

export function runScenario(scenario: Scenario): Simulation {
  const read = readScenario(scenario, "");
  const base =
    typeof read.profile === "string" ? bundledProfile(read.profile) : readProfile(read.profile);
  const model = usableModel(readProfile({ ...base, ...read.overrides }, refuseUnknownKey));
  const zone = new Zone(read.timezone);
  const start =
    read.start === undefined
      ? zone.instant(`${FIRST_DAY}T09:00`)
      : new Zone("UTC").instant(read.start);
  if (!(start >= 0 && start <= LATEST_MS)) {
    throw mismatch("start", "an ISO time such as 2026-01-05T09:00:00Z", read.start);
  }
  const actions = read.actions.map((action, index) =>
    readAction(model, action, `actions[${index}]`),
  );
  actions.sort((a, b) => a.at - b.at);
  const sampleAt =
    read.sample_at?.toSorted((a, b) => a - b) ?? everyHour((actions.at(-1)?.at ?? 0) + 86_400);
  if (sampleAt.length === 0) throw mismatch("sample_at", "a list of at least one time", []);
  return runPlan({
    title: read.name,
    dynamics: new Dynamics(model, zone),
    start,
    actions,
    sampleAt,
  });
}

function readAction(
  model: Model,
  action: Record<string, unknown>,
  place: string,
): Plan["actions"][number] {
  const at = seconds(action.at, `${place}.at`);
  return within(place, () => {
    refuseStrayKeys(action);
    return { at, action: checkAction(model, action as Action) };
  });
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
