import type { Profile } from "../profile/types.ts";
import type { Dynamics } from "./dynamics.ts";
import type { Model } from "./model.ts";
import { levelsOf, restingValue, type State } from "./state.ts";

/** Everything that can be read off a state at one moment. */
export interface Reading<Hormone extends string = string> {
  hormones: Record<Hormone, number>;
  /** The resting values: baseline, rhythm, mood and drift, within their caps. */
  baselines: Record<Hormone, number>;
  states: Record<string, number>;
  bond: number;
  fatigue: number;
  /** The mood of the past week. Positive is a bad week. */
  bias: number;
}

type StateSpec = Profile["states"][number];

/** `felt` are the values that states are computed from, when jitter makes them differ. */
export function readingOf({ model, zone }: Dynamics, state: State, felt = state.values): Reading {
  const hour = zone.hour(state.at);
  const states: Reading["states"] = {};
  for (const spec of model.profile.states)
    states[spec.name] = stateFormula(model, spec).value(felt, hour);
  return {
    hormones: levelsOf(model, state.values),
    baselines: levelsOf(
      model,
      model.hormones.map((hormone) => restingValue(hormone, state, hour)),
    ),
    states,
    bond: state.values[model.bondRow]!,
    fatigue: state.values[model.fatigueRow]!,
    bias: state.mood,
  };
}

/** A derived state as a sum of terms, each `factor × (its input − origin)`. */
class StateFormula {
  readonly #terms: { key: string; row: number; factor: number; origin: number }[] = [];

  constructor(model: Model, { weights, invert, scale }: StateSpec) {
    for (const [key, weight] of Object.entries(weights)) {
      const row = key === "_adenosine" ? model.fatigueRow : (model.byId.get(key)?.index ?? -1);
      this.#terms.push({ key, row, factor: weight / scale, origin: 0 });
    }
    for (const [key, weight] of Object.entries(invert)) {
      const { index, baseline } = model.byId.get(key)!;
      this.#terms.push({ key, row: index, factor: -weight / scale, origin: baseline });
    }
  }

  value(values: Float64Array, hour: number): number {
    let sum = 0;
    for (const { key, row, factor, origin } of this.#terms) {
      sum += factor * ((row < 0 ? specialValue(key, hour) : values[row]!) - origin);
    }
    return sum;
  }

  /** What each key adds to the value. */
  terms(values: Float64Array, hour: number): Map<string, number> {
    const sums = new Map<string, number>();
    for (const { key, row, factor, origin } of this.#terms) {
      const input = row < 0 ? specialValue(key, hour) : values[row]!;
      sums.set(key, (sums.get(key) ?? 0) + factor * (input - origin));
    }
    return sums;
  }
}

const formulas = new WeakMap<StateSpec, StateFormula>();

/** Each model has its own copy of its profile, so a spec stands for its model too. */
export function stateFormula(model: Model, spec: StateSpec): StateFormula {
  let formula = formulas.get(spec);
  if (!formula) {
    formula = new StateFormula(model, spec);
    formulas.set(spec, formula);
  }
  return formula;
}

function specialValue(key: string, hour: number): number {
  if (key === "_const") return 1;
  if (hour < 6 || hour >= 18) return 5;
  return hour < 9 ? 35 : hour < 12 ? 20 : 12;
}
