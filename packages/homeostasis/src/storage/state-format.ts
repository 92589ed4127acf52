// The stored state is synapsen 0.1.0's JSON file, with our additions under one more key. Its times
// are Unix seconds. Everything is keyed by id, so a profile can be edited under a living state.

import { redact } from "@x/secrets/redact";
import { HindbrainError, InputError } from "@x/store/errors";
import * as z from "zod/mini";
import { name, numberIn, parse, parseJson } from "../input.ts";
import { changeBond } from "../model/bond.ts";
import type { Dynamics } from "../model/dynamics.ts";
import { remainderOf } from "../model/jumps.ts";
import { amountOf, CAUSES, clamp, type Hormone, hasFatigue, type Model } from "../model/model.ts";
import { restingValue } from "../model/resting.ts";
import { initialState, levelsOf, type State } from "../model/state.ts";
import { HOUR_MS, LATEST_MS } from "../model/time.ts";

const FORMAT = 1;

/** Built on first use: a server that is starting reads no state. */
let schemas: ReturnType<typeof makeSchemas> | undefined;

function makeSchemas() {
  const toMs = (seconds: number): number => Math.round(seconds * 1000);
  const time = numberIn(0, LATEST_MS / 1000).check(z.overwrite(toMs));
  const number = numberIn(-1e15, 1e15);
  const numbers = z.record(name, number);
  const maybeNumber = z.nullish(number);
  const recovery = z.optional(z.object({ at: time, depth: number }));
  const values = {
    hormones: z.nullish(numbers),
    drift: z.nullish(numbers),
    bias: maybeNumber,
    bond: maybeNumber,
    bond_high: maybeNumber,
    adenosine: maybeNumber,
  };
  const jump = z.object({
    kind: name,
    context: z.string(),
    since: z.optional(time),
    at: time,
    count: number,
    amounts: numbers,
  });
  const additions = z.object({
    profile: name,
    at: time,
    writes: number,
    causes: z.record(name, numbers),
    couplings: z.record(name, numbers),
    jumps: z.array(jump),
    recovery,
    suspended: z.optional(z.object({ at: time, drift: number })),
    resumed: z.optional(z.object({ at: time, away_days: number })),
  });
  return {
    checkpoint: z.object({ ...values, recovery }),
    document: z.object({
      ...values,
      last_update: z.nullish(time),
      recent: z.nullish(z.record(name, z.array(z.tuple([time, number], "[time, amount]")))),
      debounce: z.nullish(z.record(z.string(), time)),
      hindbrain: z.nullish(additions),
    }),
  };
}

type Schemas = NonNullable<typeof schemas>;
type Additions = NonNullable<z.output<Schemas["document"]>["hindbrain"]>;

export interface StoredState {
  state: State;
  /** The document as it was read. Keys that we do not know are written back. */
  document: Record<string, unknown>;
}

/** `fallbackAt` is the time of a document that states none. */
export function parseState(model: Model, source: string, fallbackAt: number): StoredState {
  const document = parseJson(source) as Record<string, unknown>;
  refuseNewer(document);
  schemas ??= makeSchemas();
  const stored = parse(schemas.document, document, "The state");
  const additions = stored.hindbrain;
  refuseOtherProfile(model, additions?.profile, Object.keys(stored.hormones ?? {}));

  const state = stateFrom(model, stored, stored.last_update ?? fallbackAt, true);
  // An earlier version may have let the bond fall below what it now keeps.
  if (model.profile.bond) changeBond(model, state, 0);
  state.releases = new Map(Object.entries(stored.recent ?? {}));
  state.lastRowAt = new Map(Object.entries(stored.debounce ?? {}));
  if (additions) {
    state.writes = additions.writes;
    state.recovery = additions.recovery;
    state.suspended = additions.suspended;
    state.resumed = additions.resumed && {
      at: additions.resumed.at,
      awayDays: additions.resumed.away_days,
    };
  }
  // If synapsen itself has written since, it kept our key unchanged, and these causes are out of date.
  if (additions?.at === state.at) restoreCauses(model, state, additions);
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
      Array.from(state.releases, ([id, releases]) => [
        id,
        releases.map(([at, amount]) => [at / 1000, amount]),
      ]),
    ),
    debounce: Object.fromEntries(Array.from(state.lastRowAt, ([kind, at]) => [kind, at / 1000])),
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
  schemas ??= makeSchemas();
  const stored = parse(schemas.checkpoint, parseJson(source), "A checkpoint");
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
  stored: z.output<Schemas["checkpoint"]>,
  at: number,
  withCauses: boolean,
): State {
  const state = initialState(model, at, withCauses);
  const { values } = state;
  const { profile, bondRow, fatigueRow } = model;
  for (const { id, index, driftRow, floor, ceiling } of model.hormones) {
    if (stored.hormones && Object.hasOwn(stored.hormones, id))
      values[index] = clamp(stored.hormones[id]!, floor, ceiling);
    values[driftRow] = amountOf(stored.drift ?? {}, id);
  }
  if (hasFatigue(profile))
    values[fatigueRow] = clamp(stored.adenosine ?? 0, 0, profile.adenosine_ceiling);
  if (profile.bond) {
    values[bondRow] = stored.bond ?? profile.bond.start;
    state.bondHigh = Math.max(stored.bond_high ?? profile.bond.start, values[bondRow]);
  }
  if (typeof stored.bias === "number") {
    state.mood = stored.bias;
    state.moodHour = Math.floor(at / HOUR_MS);
  }
  return state;
}

function refuseNewer(document: { hindbrain?: { format?: number } } | null): void {
  const format = document?.hindbrain?.format ?? FORMAT;
  if (format <= FORMAT) return;
  throw new HindbrainError(
    "store_newer",
    `It was written by a newer version (format ${format}; this one reads up to ${FORMAT}).`,
  );
}

function refuseOtherProfile(
  { profile, byId }: Model,
  owner: string | undefined,
  ids: string[],
): void {
  const unknown = ids.filter((id) => !byId.has(id));
  if (owner === undefined ? unknown.length === 0 : owner === profile.name) return;
  const reason = owner
    ? `It belongs to the profile ${owner}, not to ${profile.name}.`
    : `It holds ${unknown.slice(0, 5).join(", ")}, which the profile ${profile.name} does not have.`;
  throw new InputError("wrong_profile", reason);
}

function restoreCauses(model: Model, state: State, additions: Additions): void {
  for (const { id, causeRows, couplingRows } of model.hormones) {
    for (const cause of CAUSES)
      state.values[causeRows[cause]] = amountOf(additions.causes[id] ?? {}, cause);
    for (const [source, row] of couplingRows)
      state.values[row] = amountOf(additions.couplings[id] ?? {}, source);
  }
  state.jumps = additions.jumps.map((jump) => ({
    ...jump,
    // It may have been stored under older rules of redaction.
    context: redact(jump.context),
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
