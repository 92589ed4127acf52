import type { Dynamics } from "../model/dynamics.ts";
import { remainderOf } from "../model/jumps.ts";
import { CAUSES, type Cause, type Hormone, hasFatigue, type Model } from "../model/model.ts";
import { stateTerms, sumOf } from "../model/readings.ts";
import { restingValue } from "../model/resting.ts";
import type { State } from "../model/state.ts";
import { recentReleases } from "../model/write.ts";

/** One part of a level. */
export type LevelCause = { amount: number } & (
  | { cause: "baseline" | Cause }
  | { cause: "coupling"; source: string }
  /** `count` events of one kind, the last of them at `at`. */
  | { cause: "event"; kind: string; context: string; at: number; count: number }
);

export interface LevelExplanation<Id extends string = string> {
  hormone: Id;
  value: number;
  baseline: number;
  /** Where it is heading now, before couplings and fatigue. */
  resting: number;
  /** The baseline, then the largest first. Their amounts add up to `value`. */
  causes: LevelCause[];
}

export interface StateExplanation {
  name: string;
  value: number;
  /** The largest first. `key` is a hormone or a special value. They add up to `value`. */
  terms: { key: string; amount: number }[];
}

export interface Explanation<Id extends string = string> {
  /** Unix milliseconds. */
  at: number;
  /** The local hour of day. */
  hour: number;
  levels: LevelExplanation<Id>[];
  states: StateExplanation[];
  notes: string[];
}

const bySize = (a: { amount: number }, b: { amount: number }): number =>
  Math.abs(b.amount) - Math.abs(a.amount);

export function explain({ model, zone }: Dynamics, state: State, clockTime: number): Explanation {
  const hour = zone.hour(state.at);
  const levels = model.hormones.map((hormone) => ({
    hormone: hormone.id,
    value: state.values[hormone.index]!,
    baseline: hormone.baseline,
    resting: restingValue(hormone, state, hour),
    causes: causesOf(hormone, state),
  }));
  const states = model.profile.states.map((spec) => {
    const parts = stateTerms(model, spec, state.values, hour);
    const terms = Array.from(new Set(parts.map(([key]) => key)), (key) => ({
      key,
      amount: sumOf(parts.filter((part) => part[0] === key)),
    }));
    return { name: spec.name, value: sumOf(parts), terms: terms.sort(bySize) };
  });
  return { at: state.at, hour, levels, states, notes: [...notesOn(model, state, clockTime)] };
}

function causesOf(hormone: Hormone, { values, jumps, at: now }: State): LevelCause[] {
  const causes: LevelCause[] = [];
  for (const cause of CAUSES) causes.push({ cause, amount: values[hormone.causeRows[cause]]! });
  for (const [source, row] of hormone.couplingRows)
    causes.push({ cause: "coupling", source, amount: values[row]! });
  for (const jump of jumps) {
    const { kind, context, at, count } = jump;
    causes.push({
      cause: "event",
      kind,
      context,
      at,
      count,
      amount: remainderOf(jump, hormone, now),
    });
  }
  const acting = causes.filter(({ amount }) => Math.abs(amount) > 1e-12);
  return [{ cause: "baseline", amount: hormone.baseline }, ...acting.sort(bySize)];
}

function* notesOn(model: Model, state: State, clockTime: number): Generator<string> {
  const { profile } = model;
  for (const { id, index, floor, ceiling } of model.hormones) {
    if (state.values[index]! <= floor) yield `${id} is at its floor, and cannot fall further.`;
    if (state.values[index]! >= ceiling) yield `${id} is at its ceiling, and cannot rise further.`;
  }
  if (hasFatigue(profile) && state.values[model.fatigueRow]! >= 0.95 * profile.adenosine_ceiling) {
    yield "Fatigue is close to its ceiling.";
  }
  for (const [id, { budget }] of Object.entries(profile.habituation)) {
    const used = recentReleases(model, state, id).reduce((sum, [, amount]) => sum + amount, 0);
    if (used >= 0.95 * budget)
      yield `${id} is habituated: for now, more of it has almost no effect.`;
  }
  if (state.at - clockTime > 60_000) {
    yield `The clock is behind the last write (${new Date(state.at).toISOString()}). Time stands still until it catches up.`;
  }
}
