import { digest } from "@x/text/digest";
import type { Dynamics } from "../model/dynamics.ts";
import { amountOf, clamp, type Model } from "../model/model.ts";
import { type Reading, readingOf } from "../model/readings.ts";
import type { State } from "../model/state.ts";
import { HOUR_MS } from "../model/time.ts";
import type { Profile, Valence } from "../profile/types.ts";

/** How long after a return the prompt still mentions the absence. */
const ABSENCE_SHOWN_MS = 12 * HOUR_MS;

export type Dominant = [name: string, value: number];

export interface Snapshot<Hormone extends string = string> extends Reading<Hormone> {
  profile: Profile;
  /** Unix milliseconds. */
  at: number;
  /** The local hour of day. */
  hour: number;
  sessionMinutes: number;
  /** The highest state of each valence, or `["", 0]` if the profile has none. */
  dominantPositive: Dominant;
  dominantNegative: Dominant;
  /** Set for half a day after a `resume` that ended an absence. */
  awayDays: number | undefined;
}

export function snapshotOf(
  dynamics: Dynamics,
  state: State,
  sessionMinutes: number,
  jitterSeed: number | undefined,
): Snapshot {
  const { model, zone } = dynamics;
  const { profile } = model;
  const { at, resumed } = state;
  const values = jitterSeed === undefined ? state.values : jittered(model, state, jitterSeed);
  const reading = readingOf(dynamics, state, values);
  const dominant = (wanted: Valence): Dominant => {
    let best: Dominant | undefined;
    for (const { name, valence } of profile.states) {
      const value = reading.states[name]!;
      if (valence === wanted && (!best || value > best[1])) best = [name, value];
    }
    return best ?? ["", 0];
  };
  return {
    profile,
    at,
    hour: zone.hour(at),
    sessionMinutes,
    ...reading,
    dominantPositive: dominant("positive"),
    dominantNegative: dominant("negative"),
    awayDays: resumed && at - resumed.at < ABSENCE_SHOWN_MS ? resumed.awayDays : undefined,
  };
}

/** One draw for each hour and write, so that reading twice gives one answer. */
function jittered({ profile, hormones }: Model, state: State, seed: number): Float64Array {
  const bits = digest(`${seed} ${state.writes} ${Math.floor(state.at / HOUR_MS)}`).slice(0, 8);
  const draw = profile.jitter * (Number.parseInt(bits, 16) / 2 ** 31 - 1);
  const values = state.values.slice();
  for (const { id, index, floor, ceiling } of hormones) {
    values[index] = clamp(
      values[index]! + draw * amountOf(profile.jitter_targets, id),
      floor,
      ceiling,
    );
  }
  return values;
}
