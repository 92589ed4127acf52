import { clip } from "@x/text";
import type { Hormone, Model } from "./model.ts";
import type { Jump, State } from "./state.ts";
import { HOUR_MS } from "./time.ts";

/** The stored state keeps this many jumps apart, and this much of each one's context. */
const MOST_JUMPS = 12;
const CONTEXT_LENGTH = 80;
/** Below this a jump cannot show in a table with one decimal. */
const FAINT = 0.005;
/** A burst lasts until its first jump has faded to a seventh. */
const BURST_TIME_CONSTANTS = 2;

/** What is left of a jump in one level at `at`. */
export function remainderOf(jump: Jump, { index, decay }: Hormone, at: number): number {
  return jump.amounts[index]! * Math.exp((-decay * (at - jump.at)) / HOUR_MS);
}

/** Records a sudden change of the levels, so that `why` can name it. */
export function recordJump(
  model: Model,
  state: State,
  kind: string,
  context: string,
  amounts: number[],
): void {
  if (amounts.every((amount) => amount === 0)) return;
  const { jumps } = state;
  const { at } = state;
  const newest = { kind, context: clip(context, CONTEXT_LENGTH), since: at, at, count: 1, amounts };
  const sameBurst = jumps.findLastIndex(
    (jump) => jump.context === newest.context && isOneBurst(model, jump, newest),
  );
  jumps.push(newest);
  if (sameBurst !== -1) merge(model, jumps, sameBurst, jumps.length - 1);

  const sizes = jumps.map((jump) =>
    Math.max(...model.hormones.map((hormone) => Math.abs(remainderOf(jump, hormone, state.at)))),
  );
  const faintest = sizes.indexOf(Math.min(...sizes));
  if (sizes[faintest]! < FAINT) forget(model, state, faintest);
  if (jumps.length <= MOST_JUMPS) return;
  // There are too many. Merging two of one burst keeps their kind, so try that before dropping one.
  for (const [older, first] of jumps.entries()) {
    const newer = jumps.findIndex((jump, index) => index > older && isOneBurst(model, first, jump));
    if (newer === -1) continue;
    merge(model, jumps, older, newer);
    return;
  }
  forget(model, state, faintest);
}

/** Whether two jumps can be shown as one: they moved the same levels, and the older has not faded. */
function isOneBurst(model: Model, older: Jump, newer: Jump): boolean {
  if (older.kind !== newer.kind) return false;
  const hours = (newer.at - Math.min(older.since, newer.since)) / HOUR_MS;
  return model.hormones.every(({ index, decay }) =>
    older.amounts[index] === 0
      ? newer.amounts[index] === 0
      : newer.amounts[index] !== 0 && decay * hours <= BURST_TIME_CONSTANTS,
  );
}

function merge(model: Model, jumps: Jump[], olderIndex: number, newerIndex: number): void {
  const older = jumps[olderIndex]!;
  const newer = jumps[newerIndex]!;
  jumps[newerIndex] = {
    ...newer,
    context: newer.context === older.context ? newer.context : "",
    since: Math.min(older.since, newer.since),
    count: older.count + newer.count,
    amounts: model.hormones.map(
      (hormone) => newer.amounts[hormone.index]! + remainderOf(older, hormone, newer.at),
    ),
  };
  jumps.splice(olderIndex, 1);
}

function forget(model: Model, state: State, index: number): void {
  const [jump] = state.jumps.splice(index, 1);
  for (const hormone of model.hormones) {
    state.values[hormone.causeRows.earlierEvents]! += remainderOf(jump!, hormone, state.at);
  }
}
