import type { Model } from "./model.ts";

/** A burst of jumps of one kind, as they stood at `at`. From there they simply decay. */
export interface Jump {
  kind: string;
  context: string;
  /** The times of the first and the last of them. */
  since: number;
  at: number;
  count: number;
  /** By hormone index. */
  amounts: number[];
}

/** Times are Unix milliseconds. */
export interface State {
  at: number;
  /** Laid out as `Model` describes. */
  values: Float64Array;
  mood: number;
  /** The UTC hour, counted from 1970, that `mood` was computed for. */
  moodHour: number | undefined;
  /** The last long break: when it ended, and how restful it was, from 0 to 1. */
  recovery: { at: number; depth: number } | undefined;
  /** The strongest that the bond has been. */
  bondHigh: number;
  lastWriteAt: number;
  writes: number;
  /** By hormone id, the recent releases that count against its habituation budget. */
  releases: Map<string, [at: number, amount: number][]>;
  /** By kind, when it last got a journal row. */
  lastRowAt: Map<string, number>;
  /** Oldest first. Kept only along with the causes. */
  jumps: Jump[];
  suspended: { at: number; drift: number } | undefined;
  resumed: { at: number; awayDays: number } | undefined;
}

export function initialState(model: Model, at: number, withCauses: boolean): State {
  const values = new Float64Array(withCauses ? model.sizeWithCauses : model.sizeWithoutCauses);
  for (const { index, baseline } of model.hormones) values[index] = baseline;
  const bond = model.profile.bond?.start ?? 0;
  values[model.bondRow] = bond;
  return {
    at,
    values,
    mood: 0,
    moodHour: undefined,
    recovery: undefined,
    bondHigh: bond,
    lastWriteAt: at,
    writes: 0,
    releases: new Map(),
    lastRowAt: new Map(),
    jumps: [],
    suspended: undefined,
    resumed: undefined,
  };
}

/** A copy that can be moved through time. Without its causes it moves several times faster. */
export function readCopy(model: Model, state: State, withCauses: boolean): State {
  return {
    ...state,
    values: state.values.slice(0, withCauses ? undefined : model.sizeWithoutCauses),
  };
}

/** A copy that actions can change. They replace the entries of these collections, never edit them. */
export function writeCopy(state: State): State {
  return {
    ...state,
    values: state.values.slice(),
    releases: new Map(state.releases),
    lastRowAt: new Map(state.lastRowAt),
    jumps: [...state.jumps],
  };
}

export function hasCauses(model: Model, state: State): boolean {
  return state.values.length === model.sizeWithCauses;
}

export function levelsOf(model: Model, values: ArrayLike<number>): Record<string, number> {
  const levels: Record<string, number> = {};
  for (const { id, index } of model.hormones) levels[id] = values[index]!;
  return levels;
}
