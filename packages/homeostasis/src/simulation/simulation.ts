import { InputError } from "@x/store/errors";
import { numberArgument, unknownName } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { type CheckedAction, labelOf } from "../model/actions.ts";
import type { Dynamics } from "../model/dynamics.ts";
import { STEP_IN_TIME_CONSTANTS } from "../model/linear-system.ts";
import type { Model } from "../model/model.ts";
import { addToMood, type MoodHour } from "../model/mood.ts";
import { type Reading, readingOf } from "../model/readings.ts";
import { initialState } from "../model/state.ts";
import { Write } from "../model/write.ts";
import { findByName } from "../profile/names.ts";
import type { Profile } from "../profile/types.ts";

/** What to simulate. Both lists are in order, and count seconds from `start`. */
export interface Plan {
  title: string;
  dynamics: Dynamics;
  /** Unix milliseconds. */
  start: number;
  actions: readonly { at: number; action: CheckedAction }[];
  sampleAt: readonly number[];
}

/** Taken after the actions of the same instant. `at` is in seconds from the start. */
export type Sample<Hormone extends string = string> = { at: number } & Reading<Hormone>;

export interface Simulation<Hormone extends string = string> {
  readonly title: string;
  readonly profile: Profile;
  /** The zone that was asked for; undefined means the machine's. */
  readonly timeZone: string | undefined;
  /** When each sample was taken, in hours from the start. */
  readonly hours: readonly number[];
  /** When each action was taken, in hours from the start. */
  readonly marks: readonly { hours: number; kind: string }[];
  /** How many rows a journal would have got. */
  readonly journalRows: number;
  /** The hormones, the states, `bond`, `adenosine` and `bias`. */
  readonly keys: readonly string[];
  /** One value for each sample. A key may also be given as it is displayed. */
  series(key: Hormone | (string & {})): number[];
  samples(): Sample<Hormone>[];
  /** The same run with more samples: one at each action, and `count` more at even steps. */
  denser(count: number): Simulation<Hormone>;
}

/** Runs a plan from a fresh state and an empty journal. */
export function runPlan(plan: Plan): Simulation {
  refuseTooLarge(plan);
  const { title, dynamics, actions, sampleAt } = plan;
  const { profile } = dynamics.model;
  const { samples, journalRows } = takeSamples(plan);
  const levels = Object.keys(profile.hormones);
  const states = profile.states.map(({ name }) => name);
  const keys = [...levels, ...states, "bond", "adenosine", "bias"];
  const others = new Map<string, "bond" | "fatigue" | "bias">([
    [profile.bond?.name ?? "bond", "bond"],
    ["bond", "bond"],
    ["adenosine", "fatigue"],
    ["fatigue", "fatigue"],
    ["bias", "bias"],
    ["mood", "bias"],
  ]);
  return {
    title,
    profile,
    timeZone: dynamics.zone.name,
    hours: sampleAt.map((seconds) => seconds / 3600),
    marks: actions.map(({ at, action }) => ({ hours: at / 3600, kind: labelOf(action) })),
    journalRows,
    keys,
    samples: () => samples,
    series(wanted) {
      const key = findByName(profile, [...levels, ...states, ...others.keys()], wanted);
      if (key === undefined) throw unknownName("key", wanted, keys);
      if (levels.includes(key)) return samples.map((sample) => sample.hormones[key]!);
      if (states.includes(key)) return samples.map((sample) => sample.states[key]!);
      return samples.map((sample) => sample[others.get(key)!]);
    },
    denser(count) {
      const end = sampleAt.at(-1)!;
      const length = numberArgument(count, "The count", 0, LIMITS.samples);
      const even = Array.from({ length }, (_, step) => (end * step) / length);
      const times = new Set([...sampleAt, ...even, ...actions.map(({ at }) => Math.min(at, end))]);
      return runPlan({ ...plan, sampleAt: [...times].sort((a, b) => a - b) });
    },
  };
}

function takeSamples({ dynamics, start, actions, sampleAt }: Plan) {
  const state = initialState(dynamics.model, start, false);
  const moodHours: MoodHour[] = [];
  let journalRows = 0;
  const write = new Write(dynamics, state, (_kind, _context, severity, repeats) => {
    if (repeats !== undefined) return;
    journalRows++;
    addToMood(moodHours, state.at, severity);
  });
  let done = 0;
  const actUntil = (seconds: number): void => {
    for (let next = actions[done]; next && next.at <= seconds; next = actions[++done]) {
      dynamics.advance(state, start + next.at * 1000, moodHours);
      write.apply(next.action);
    }
  };
  const samples = sampleAt.map((at): Sample => {
    actUntil(at);
    dynamics.advance(state, start + at * 1000, moodHours);
    return { at, ...readingOf(dynamics, state) };
  });
  actUntil(Number.POSITIVE_INFINITY);
  return { samples, journalRows };
}

/** What it costs to integrate `hours` with so many `stops`, in the unit of `LIMITS.simulationWork`. */
export function workOf(model: Model, hours: number, stops: number): number {
  const steps = hours * Math.max(1, model.fastestRate / STEP_IN_TIME_CONSTANTS) + stops;
  return steps * (model.hormones.length + model.profile.couplings.length / 4);
}

function refuseTooLarge({ dynamics: { model }, actions, sampleAt }: Plan): void {
  const figures = sampleAt.length * (model.sizeWithoutCauses + model.profile.states.length);
  if (figures > LIMITS.sampledFigures) {
    throw new InputError(
      "too_large",
      `${sampleAt.length} samples of this profile are ${figures} figures, and the limit is ${LIMITS.sampledFigures}. Take fewer samples.`,
    );
  }
  const hours = Math.max(sampleAt.at(-1) ?? 0, actions.at(-1)?.at ?? 0) / 3600;
  if (workOf(model, hours, actions.length + sampleAt.length) > LIMITS.simulationWork) {
    throw new InputError(
      "too_large",
      `${Math.ceil(hours / 24)} days are over the limit for a profile of this size and speed. Simulate fewer days, or lower the fastest decay.`,
    );
  }
}
