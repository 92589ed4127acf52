// The stored state is synapsen 0.1.0's JSON file, with our additions under one more key. Its times
// are Unix seconds. Everything is keyed by id, so a profile can be edited under a living state.

import { HindbrainError, InputError } from "@x/store/errors";
import { redact } from "@x/store/redact";
import { LIMITS } from "../limits.ts";
import { changeBond } from "../model/bond.ts";
import type { Dynamics } from "../model/dynamics.ts";
import { remainderOf } from "../model/jumps.ts";
import { amountOf, CAUSES, clamp, type Hormone, hasFatigue, type Model } from "../model/model.ts";
import { initialState, levelsOf, restingValue, type State } from "../model/state.ts";
import { HOUR_MS, LATEST_MS } from "../model/time.ts";
import {
  finiteNumber,
  listOf,
  mapOf,
  mismatch,
  name,
  numberIn,
  object,
  optional,
  parseJson,
  type Reader,
  record,
  text,
} from "../shape.ts";

const FORMAT = 1;
const MANY = 100_000;

const seconds = numberIn(0, LATEST_MS / 1000);
const time: Reader<number> = (value, place) => Math.round(seconds(value, place) * 1000);
const number = numberIn(-1e15, 1e15);
const maybe = <Value>(reader: Reader<Value>) => optional(reader, undefined);
const numbers: Reader<Record<string, number>> = optional(mapOf(number, MANY), {});
const grant: Reader<[number, number]> = (value, place) => {
  if (!Array.isArray(value)) throw mismatch(place, "[time, amount]", value);
  return [time(value[0], `${place}[0]`), number(value[1], `${place}[1]`)];
};

const valueFields = {
  hormones: numbers,
  drift: numbers,
  bias: maybe(number),
  bond: maybe(number),
  bond_high: maybe(number),
  adenosine: optional(number, 0),
};
const recovery = maybe(record({ at: time, depth: number }));
const readValues = record(valueFields);
const readCheckpoint = record({ ...valueFields, recovery });

const readAdditions = record({
  profile: name,
  at: time,
  writes: finiteNumber,
  causes: mapOf(numbers, LIMITS.hormones),
  couplings: mapOf(numbers, LIMITS.hormones),
  jumps: listOf(
    record({
      kind: name,
      // It may have been stored under older rules.
      context: (value, path) => redact(text(value, path)),
      since: maybe(time),
      at: time,
      count: number,
      amounts: numbers,
    }),
    MANY,
  ),
  recovery,
  suspended: maybe(record({ at: time, drift: number })),
  resumed: maybe(record({ at: time, away_days: number })),
});

const readDocument = record({
  ...valueFields,
  last_update: maybe(time),
  recent: optional(mapOf(listOf(grant, MANY), MANY), {}),
  debounce: optional(mapOf(time, MANY, text), {}),
  hindbrain: maybe(readAdditions),
});

export interface StoredState {
  state: State;
  /** The document as it was read. Keys that we do not know are written back. */
  document: Record<string, unknown>;
}

/** `fallbackAt` is the time of a document that states none. */
export function parseState(model: Model, source: string, fallbackAt: number): StoredState {
  const document = object(parseJson(source), "The state");
  refuseNewer(document);
  const stored = readDocument(document, "");
  const ours = stored.hindbrain;
  refuseForeign(model, ours?.profile, Object.keys(stored.hormones));

  const state = stateFrom(model, stored, stored.last_update ?? fallbackAt, true);
  // An earlier version may have let the bond fall below what it now keeps.
  if (model.profile.bond) changeBond(model, state, 0);
  state.granted = new Map(Object.entries(stored.recent));
  state.journalled = new Map(Object.entries(stored.debounce));
  if (ours) {
    state.writes = ours.writes;
    state.recovery = ours.recovery;
    state.suspended = ours.suspended;
    state.resumed = ours.resumed && { at: ours.resumed.at, awayDays: ours.resumed.away_days };
  }
  // A program that does not know our key keeps it as it was, and so leaves its causes behind.
  if (ours?.at === state.at) restoreCauses(model, state, ours);
  for (const hormone of model.hormones) carryOver(hormone, state);
  return { state, document };
}

export function formatState({ model, zone }: Dynamics, { state, document }: StoredState): string {
  const { values, suspended, resumed } = state;
  const hour = zone.hour(state.at);
  const byHormone = (rowsOf: (hormone: Hormone) => Iterable<[string, number]>) => {
    const result: Record<string, Record<string, number>> = {};
    for (const hormone of model.hormones) {
      const amounts: Record<string, number> = {};
      for (const [key, row] of rowsOf(hormone)) if (values[row] !== 0) amounts[key] = values[row]!;
      result[hormone.id] = amounts;
    }
    return result;
  };
  const current = valuesOf(model, state);
  return JSON.stringify({
    ...document,
    ...current,
    // A hormone that was taken out of the profile keeps its level, in case it comes back.
    hormones: { ...(document.hormones as object), ...current.hormones },
    last_update: state.at / 1000,
    recent: Object.fromEntries(
      Array.from(state.granted, ([id, grants]) => [
        id,
        grants.map(([at, amount]) => [at / 1000, amount]),
      ]),
    ),
    debounce: Object.fromEntries(Array.from(state.journalled, ([kind, at]) => [kind, at / 1000])),
    baselines: levelsOf(
      model,
      model.hormones.map((hormone) => restingValue(hormone, state, hour)),
    ),
    hindbrain: {
      format: FORMAT,
      profile: model.profile.name,
      at: state.at / 1000,
      writes: state.writes,
      causes: byHormone(({ causeRows }) => Object.entries(causeRows)),
      couplings: byHormone(({ couplingRows }) => couplingRows),
      jumps: state.jumps.map((jump) => ({
        ...jump,
        since: jump.since < jump.at ? jump.since / 1000 : undefined,
        at: jump.at / 1000,
        amounts: levelsOf(model, jump.amounts),
      })),
      recovery: recoveryOf(state),
      suspended: suspended && { at: suspended.at / 1000, drift: suspended.drift },
      resumed: resumed && { at: resumed.at / 1000, away_days: resumed.awayDays },
    },
  });
}

/** A checkpoint holds only what moves between writes. */
export function formatCheckpoint(model: Model, state: State): string {
  return JSON.stringify({ ...valuesOf(model, state), recovery: recoveryOf(state) });
}

export function parseCheckpoint(model: Model, source: string, at: number): State {
  const stored = readCheckpoint(parseJson(source), "");
  return { ...stateFrom(model, stored, at, false), recovery: stored.recovery };
}

function recoveryOf({ recovery }: State) {
  return recovery && { at: recovery.at / 1000, depth: recovery.depth };
}

function valuesOf(model: Model, { values, mood, bondHigh }: State) {
  return {
    hormones: levelsOf(model, values),
    drift: levelsOf(
      model,
      model.hormones.map(({ driftRow }) => values[driftRow]!),
    ),
    bias: mood,
    bond: values[model.bondRow]!,
    bond_high: bondHigh,
    adenosine: values[model.fatigueRow]!,
  };
}

function stateFrom(
  model: Model,
  stored: ReturnType<typeof readValues>,
  at: number,
  withCauses: boolean,
): State {
  const state = initialState(model, at, withCauses);
  const { values } = state;
  const { profile, bondRow, fatigueRow } = model;
  for (const { id, index, driftRow, floor, ceiling } of model.hormones) {
    if (Object.hasOwn(stored.hormones, id))
      values[index] = clamp(stored.hormones[id]!, floor, ceiling);
    values[driftRow] = amountOf(stored.drift, id);
  }
  if (hasFatigue(profile))
    values[fatigueRow] = clamp(stored.adenosine, 0, profile.adenosine_ceiling);
  if (profile.bond) {
    values[bondRow] = stored.bond ?? profile.bond.start;
    state.bondHigh = Math.max(stored.bond_high ?? profile.bond.start, values[bondRow]);
  }
  if (stored.bias !== undefined) {
    state.mood = stored.bias;
    state.moodHour = Math.floor(at / HOUR_MS);
  }
  return state;
}

function refuseNewer({ hindbrain }: { hindbrain?: { format?: number } }): void {
  const format = hindbrain?.format ?? FORMAT;
  if (format <= FORMAT) return;
  throw new HindbrainError(
    "store_newer",
    `It was written by a newer version (format ${format}; this one reads up to ${FORMAT}).`,
  );
}

function refuseForeign({ profile, byId }: Model, owner: string | undefined, ids: string[]): void {
  const strangers = ids.filter((id) => !byId.has(id));
  if (owner === undefined ? strangers.length === 0 : owner === profile.name) return;
  const reason = owner
    ? `It belongs to the profile ${owner}, not to ${profile.name}.`
    : `It holds ${strangers.slice(0, 5).join(", ")}, which the profile ${profile.name} does not have.`;
  throw new InputError("wrong_profile", reason);
}

function restoreCauses(model: Model, state: State, ours: ReturnType<typeof readAdditions>): void {
  for (const { id, causeRows, couplingRows } of model.hormones) {
    for (const cause of CAUSES)
      state.values[causeRows[cause]] = amountOf(ours.causes[id] ?? {}, cause);
    for (const [source, row] of couplingRows)
      state.values[row] = amountOf(ours.couplings[id] ?? {}, source);
  }
  state.jumps = ours.jumps.map((jump) => ({
    ...jump,
    since: jump.since ?? jump.at,
    amounts: model.hormones.map(({ id }) => amountOf(jump.amounts, id)),
  }));
}

/** Whatever the causes do not explain was there before: it was imported, or the profile changed. */
function carryOver(hormone: Hormone, { values, jumps, at }: State): void {
  let unexplained = values[hormone.index]! - hormone.baseline;
  for (const row of [...Object.values(hormone.causeRows), ...hormone.couplingRows.values()]) {
    unexplained -= values[row]!;
  }
  for (const jump of jumps) unexplained -= remainderOf(jump, hormone, at);
  if (Math.abs(unexplained) > 1e-10) values[hormone.causeRows.carriedOver]! += unexplained;
}
