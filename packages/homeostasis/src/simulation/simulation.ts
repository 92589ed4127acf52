import { InputError } from "@x/store/errors";
import { LIMITS } from "../limits.ts";
import { type CheckedAction, labelOf } from "../model/actions.ts";
import type { Dynamics } from "../model/dynamics.ts";
import { STEP_IN_TIME_CONSTANTS } from "../model/linear-system.ts";
import { addToMood, type MoodHour } from "../model/mood.ts";
import { type Reading, readingOf, stateFormula } from "../model/readings.ts";
import { initialState, type State } from "../model/state.ts";
import { Write } from "../model/write.ts";
import type { Profile } from "../profile/types.ts";
import { numberIn, unknownName } from "../shape.ts";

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
  /** One value for each sample. A state may also be given by its translated name. */
  series(key: Hormone | (string & {})): number[];
  samples(): Sample<Hormone>[];
  /** The same run with more samples: one at each action, and `count` more at even steps. */
  denser(count: number): Simulation<Hormone>;
}

/** A run from a fresh state and an empty journal. */
export class Run implements Simulation {
  readonly title: string;
  readonly profile: Profile;
  readonly hours: readonly number[];
  journalRows = 0;
  readonly #plan: Plan;
  /** For each sample, the state's values and then its mood. */
  readonly #table: Float64Array;
  readonly #width: number;

  constructor(plan: Plan) {
    const { dynamics, start, actions, sampleAt } = plan;
    refuseOverwork(plan);
    this.title = plan.title;
    this.profile = dynamics.model.profile;
    this.hours = sampleAt.map((seconds) => seconds / 3600);
    this.#plan = plan;
    this.#width = dynamics.model.sizeWithoutCauses + 1;
    this.#table = new Float64Array(sampleAt.length * this.#width);

    const state = initialState(dynamics.model, start, false);
    const moodHours: MoodHour[] = [];
    const write = new Write(dynamics, state, (_kind, _context, severity, repeats) => {
      if (repeats !== undefined) return;
      this.journalRows++;
      addToMood(moodHours, state.at, severity);
    });
    let done = 0;
    const actUntil = (seconds: number): void => {
      for (let next = actions[done]; next && next.at <= seconds; next = actions[++done]) {
        dynamics.advance(state, start + next.at * 1000, moodHours);
        write.apply(next.action);
      }
    };
    for (let sample = 0; sample < sampleAt.length; sample++) {
      actUntil(sampleAt[sample]!);
      dynamics.advance(state, start + sampleAt[sample]! * 1000, moodHours);
      this.#table.set(state.values, sample * this.#width);
      this.#table[(sample + 1) * this.#width - 1] = state.mood;
    }
    actUntil(Number.POSITIVE_INFINITY);
  }

  get timeZone(): string | undefined {
    return this.#plan.dynamics.zone.name;
  }

  get marks(): Simulation["marks"] {
    return this.#plan.actions.map(({ at, action }) => ({
      hours: at / 3600,
      kind: labelOf(action),
    }));
  }

  get keys(): string[] {
    const { hormones, states } = this.profile;
    return [
      ...Object.keys(hormones),
      ...states.map(({ name }) => name),
      "bond",
      "adenosine",
      "bias",
    ];
  }

  series(key: string): number[] {
    const { model, zone } = this.#plan.dynamics;
    const column = (row: number): number[] =>
      this.hours.map((_, sample) => this.#table[sample * this.#width + row]!);
    const hormone = model.byId.get(key);
    if (hormone) return column(hormone.index);
    const { states, translations } = this.profile;
    const spec =
      states.find(({ name }) => name === key) ??
      states.find(({ name }) => Object.values(translations).some((words) => words[name] === key));
    if (spec) {
      const formula = stateFormula(model, spec);
      const state = initialState(model, 0, false);
      return this.hours.map((_, sample) =>
        formula.value(this.#load(state, sample).values, zone.hour(state.at)),
      );
    }
    if (key === "bond") return column(model.bondRow);
    if (key === "adenosine" || key === "fatigue") return column(model.fatigueRow);
    if (key === "bias") return column(this.#width - 1);
    throw unknownName("key", key, this.keys);
  }

  samples(): Sample[] {
    const { dynamics, sampleAt } = this.#plan;
    const state = initialState(dynamics.model, 0, false);
    return sampleAt.map((at, sample) => ({
      at,
      ...readingOf(dynamics, this.#load(state, sample)),
    }));
  }

  denser(count: number): Run {
    const { sampleAt, actions } = this.#plan;
    const end = sampleAt.at(-1)!;
    const length = numberIn(0, LIMITS.samples)(count, "The count");
    const even = Array.from({ length }, (_, step) => (end * step) / length);
    const times = new Set([...sampleAt, ...even, ...actions.map(({ at }) => Math.min(at, end))]);
    return new Run({ ...this.#plan, sampleAt: [...times].sort((a, b) => a - b) });
  }

  #load(state: State, sample: number): State {
    const first = sample * this.#width;
    for (let row = 0; row < state.values.length; row++)
      state.values[row] = this.#table[first + row]!;
    state.mood = this.#table[first + this.#width - 1]!;
    state.at = this.#plan.start + this.#plan.sampleAt[sample]! * 1000;
    return state;
  }
}

function refuseOverwork({ dynamics: { model }, actions, sampleAt }: Plan): void {
  const figures = sampleAt.length * (model.sizeWithoutCauses + model.profile.states.length);
  if (figures > LIMITS.sampledFigures) {
    throw new InputError(
      "too_large",
      `${sampleAt.length} samples of this profile are ${figures} figures, and the limit is ${LIMITS.sampledFigures}. Take fewer samples.`,
    );
  }
  const hours = Math.max(sampleAt.at(-1) ?? 0, actions.at(-1)?.at ?? 0) / 3600;
  const steps =
    hours * Math.max(1, model.fastestRate / STEP_IN_TIME_CONSTANTS) +
    actions.length +
    sampleAt.length;
  if (steps * (model.hormones.length + model.profile.couplings.length / 4) <= LIMITS.simulationWork)
    return;
  throw new InputError(
    "too_large",
    `This would take ${Math.round(steps).toLocaleString("en-US")} steps, which is over the limit for a profile of this size. Simulate fewer days, or lower the fastest decay.`,
  );
}
