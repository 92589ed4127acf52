import type { Profile } from "../profile/types.ts";
import type { Dynamics } from "./dynamics.ts";
import type { Model } from "./model.ts";
import { restingValue } from "./resting.ts";
import { levelsOf, type State } from "./state.ts";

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

/** With jitter, the states are computed from `jittered`, and the levels are still the true ones. */
export function readingOf(
  { model, zone }: Dynamics,
  state: State,
  jittered = state.values,
): Reading {
  const hour = zone.hour(state.at);
  const states: Reading["states"] = {};
  for (const spec of model.profile.states)
    states[spec.name] = sumOf(stateTerms(model, spec, jittered, hour));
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

/** What each hormone or special value adds to a state. A hormone can appear twice. */
export function stateTerms(
  model: Model,
  { weights, invert, scale }: StateSpec,
  values: Float64Array,
  hour: number,
): [key: string, amount: number][] {
  const terms: [string, number][] = [];
  for (const key in weights) {
    const row = key === "_adenosine" ? model.fatigueRow : model.byId.get(key)?.index;
    const input = row === undefined ? specialValue(key, hour) : values[row]!;
    terms.push([key, (weights[key]! * input) / scale]);
  }
  for (const key in invert) {
    const { index, baseline } = model.byId.get(key)!;
    terms.push([key, (invert[key]! * (baseline - values[index]!)) / scale]);
  }
  return terms;
}

export function sumOf(terms: [key: string, amount: number][]): number {
  return terms.reduce((sum, term) => sum + term[1], 0);
}

function specialValue(key: string, hour: number): number {
  if (key === "_const") return 1;
  if (hour < 6 || hour >= 18) return 5;
  return hour < 9 ? 35 : hour < 12 ? 20 : 12;
}
