import { numberArgument } from "../input.ts";
import { LIMITS } from "../limits.ts";
import type { AnyProfile } from "../profile/types.ts";
import { hormoneOf } from "./actions.ts";
import { usableModel } from "./dynamics.ts";
import { Integrator } from "./integrator.ts";
import { clamp, type Model } from "./model.ts";
import { initialState, levelsOf, type State } from "./state.ts";

export const SETTLING_HOURS = 720;

export interface EquilibriumOptions<Hormone extends string = string> {
  /** Resting values to use in place of the baselines. */
  resting?: { [Id in Hormone]?: number };
  /** Held at this value. Default 0. */
  fatigue?: number;
}

export interface Equilibrium<Hormone extends string = string> {
  values: Record<Hormone, number>;
  /** False if the levels still moved after 720 hours; `values` are then where they were. */
  converged: boolean;
  atBounds: Hormone[];
}

export interface ImpulseResponse<Hormone extends string = string> {
  /** The hormone's largest distance from its equilibrium, with its sign. */
  peak: number;
  /** When it was back within half of that; undefined if it never was. */
  halfLifeHours: number | undefined;
  end: Record<Hormone, number>;
  /** The largest move of every other hormone that moved by more than 0.05. */
  sideEffects: { [Id in Hormone]?: number };
}

const number = (value: unknown, subject: string): number =>
  numberArgument(value, subject, -LIMITS.magnitude, LIMITS.magnitude);

/** Where the levels come to rest with no events, rhythm or mood. */
export function equilibrium<Hormone extends string>(
  profile: AnyProfile<Hormone>,
  options: EquilibriumOptions<NoInfer<Hormone>> = {},
): Equilibrium<Hormone> {
  return equilibriumOf(usableModel(profile), options) as Equilibrium<Hormone>;
}

export function equilibriumOf(model: Model, options: EquilibriumOptions = {}): Equilibrium {
  const { state, converged } = settle(model, options);
  const atBounds = model.hormones.filter(
    ({ index, floor, ceiling }) =>
      Math.min(state.values[index]! - floor, ceiling - state.values[index]!) < 1e-6,
  );
  return {
    values: levelsOf(model, state.values),
    converged,
    atBounds: atBounds.map(({ id }) => id),
  };
}

/** What follows when `amount` of one hormone is added at the equilibrium. */
export function impulseResponse<Hormone extends string>(
  profile: AnyProfile<Hormone>,
  id: NoInfer<Hormone>,
  { amount = 50, hours = 48 }: { amount?: number; hours?: number } = {},
): ImpulseResponse<Hormone> {
  const model = usableModel(profile);
  const { index, floor, ceiling } = hormoneOf(model, id);
  const samples = 960;
  const step = numberArgument(hours, "The hours", 0, SETTLING_HOURS) / samples;
  const { state, integrator } = settle(model, {});
  const { values } = state;
  const rest = values.slice();
  values[index] = clamp(rest[index]! + number(amount, "The amount"), floor, ceiling);

  const peaks = model.hormones.map((_, at) => values[at]! - rest[at]!);
  const isHalfGone = (now: Float64Array): boolean =>
    Math.abs(now[index]! - rest[index]!) < Math.abs(peaks[index]!) / 2;
  let halfLifeHours: number | undefined;
  for (let sample = 0; sample < samples; sample++) {
    const before = { ...state, values: values.slice() };
    integrator.run(state, step, 0);
    for (const [at, peak] of peaks.entries()) {
      if (Math.abs(values[at]! - rest[at]!) > Math.abs(peak)) peaks[at] = values[at]! - rest[at]!;
    }
    if (halfLifeHours === undefined && isHalfGone(values)) {
      halfLifeHours = sample * step + hoursUntil(isHalfGone, integrator, before, step);
    }
  }
  const others = model.hormones.filter(
    (other) => other.index !== index && Math.abs(peaks[other.index]!) > 0.05,
  );
  return {
    peak: peaks[index]!,
    halfLifeHours,
    end: levelsOf(model, values),
    sideEffects: Object.fromEntries(others.map((other) => [other.id, peaks[other.index]!])),
  } as ImpulseResponse<Hormone>;
}

/** By bisection, given that `test` holds after `within` hours. */
function hoursUntil(
  test: (values: Float64Array) => boolean,
  integrator: Integrator,
  from: State,
  within: number,
): number {
  let hours = within;
  for (let stride = within / 2; stride > 1e-10; stride /= 2) {
    const trial = { ...from, values: from.values.slice() };
    integrator.run(trial, hours - stride, 0);
    if (test(trial.values)) hours -= stride;
  }
  return hours;
}

function settle(model: Model, { resting = {}, fatigue = 0 }: EquilibriumOptions) {
  const constant = constantModel(model, resting);
  const integrator = new Integrator(constant);
  const state = initialState(constant, 0, false);
  for (const { index, baseline, floor, ceiling } of constant.hormones) {
    state.values[index] = clamp(baseline, floor, ceiling);
  }
  state.values[constant.fatigueRow] = number(fatigue, "The fatigue");
  integrator.run(state, SETTLING_HOURS / 2, 0);
  const halfway = state.values.slice();
  integrator.run(state, SETTLING_HOURS / 2, 0);

  // A slow level is still creeping toward its rest, so solve for where it is heading.
  const target = fixedPoint(constant, integrator, state);
  const distance = (from: Float64Array, to: Float64Array): number =>
    Math.max(...constant.hormones.map(({ index }) => Math.abs(from[index]! - to[index]!)));
  const probe = { ...state, values: target.slice() };
  integrator.run(probe, 1, 0);
  const left = distance(state.values, target);
  const isNearing = left < 0.1 && left < distance(halfway, target);
  const converged = distance(probe.values, target) < 1e-6 && (left < 1e-6 || isNearing);
  if (converged) state.values = target;
  return { state, integrator, converged };
}

/** The model with constant resting values and fatigue. */
function constantModel(model: Model, resting: object): Model {
  const chosen = new Map(
    Object.entries(resting).map(([id, value]) => [
      hormoneOf(model, id),
      number(value, `resting.${id}`),
    ]),
  );
  return {
    ...model,
    profile: { ...model.profile, bond: undefined },
    driven: undefined,
    fatigueByHour: [{ rise: 0, rate: 0 }],
    hormones: model.hormones.map((hormone) => ({
      ...hormone,
      baseline: chosen.get(hormone) ?? hormone.baseline,
      circadian: new Float64Array(1),
      restingFloor: -Number.MAX_VALUE,
      restingCeiling: Number.MAX_VALUE,
    })),
  };
}

/** Solves the equations that hold at `state` for their standstill, by Gauss-Jordan elimination. */
function fixedPoint(model: Model, integrator: Integrator, state: State): Float64Array {
  const { system } = integrator;
  const size = model.hormones.length;
  integrator.writeEquations(state, 0);
  // The unknowns are the moves that remain. A level that is held at a bound has none.
  const rows = model.hormones.map(({ index }) =>
    system.canMove[index]
      ? [...system.matrixRow(index, size), -system.rate(index, state.values)]
      : Array.from({ length: size + 1 }, (_, column) => Number(column === index)),
  );
  for (let column = 0; column < size; column++) {
    const rest = rows.splice(column).sort((a, b) => Math.abs(b[column]!) - Math.abs(a[column]!));
    rows.push(...rest);
    const pivot = rest[0]!;
    if (Math.abs(pivot[column]!) < 1e-12) return state.values.slice();
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[column]! / pivot[column]!;
      for (let at = column; at <= size; at++) row[at]! -= factor * pivot[at]!;
    }
  }
  const target = state.values.slice();
  for (const { index, floor, ceiling } of model.hormones) {
    target[index] = clamp(
      target[index]! + rows[index]![size]! / rows[index]![index]!,
      floor,
      ceiling,
    );
  }
  return target;
}
