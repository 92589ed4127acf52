import { LIMITS } from "../limits.ts";
import { type Reading, readingOf } from "../model/readings.ts";
import type { State } from "../model/state.ts";
import type { Mark } from "../storage/contracts.ts";
import { parseCheckpoint } from "../storage/state-format.ts";
import { PROFILE_EDITED, type StateKeeper } from "./keeper.ts";

export interface Timeline<Hormone extends string = string> {
  /**
   * In order. `at` is in Unix milliseconds. There are none from before the first kept write. Each
   * has the levels and states of the profile that held then.
   */
  points: (Reading<Hormone> & { at: number })[];
  /** The period's last writes and journal rows, oldest first. */
  marks: Mark[];
}

/**
 * The exact state at `count` even steps from `from` to `to`, and on both sides of each mark, so
 * that a jump is drawn as a jump. Each point is computed from the last write before it.
 */
export function timelineOf(keeper: StateKeeper, from: number, to: number, count: number): Timeline {
  const { journal } = keeper;
  const latest = keeper.latest();
  const marks = marksOf(keeper, from, to);
  // An edit since the last write is not in the journal yet.
  if (latest.at > latest.lastWriteAt && latest.at >= from)
    marks.push({ at: latest.at, kind: PROFILE_EDITED, context: "" });
  const steps = Array.from({ length: count }, (_, step) =>
    Math.round(from + ((to - from) * step) / (count - 1)),
  );
  const times = new Set([...steps, ...marks.flatMap(({ at }) => [Math.max(from, at - 1), at])]);

  const points: Timeline["points"] = [];
  let { dynamics } = keeper;
  let state: State | undefined;
  let startedFrom: number | undefined;
  for (const at of [...times].sort((a, b) => a - b)) {
    if (at >= latest.at) {
      if (startedFrom !== latest.at) state = keeper.read(at, false);
      dynamics = keeper.dynamics;
      startedFrom = latest.at;
    } else {
      const checkpoint = journal?.checkpoint(at);
      if (checkpoint && checkpoint.at !== startedFrom) {
        dynamics = keeper.dynamicsAt(checkpoint.at);
        state = parseCheckpoint(dynamics.model, checkpoint.values, checkpoint.at);
      }
      startedFrom = checkpoint?.at;
    }
    if (state) points.push({ at, ...readingOf(dynamics, keeper.advance(state, at, dynamics)) });
  }
  return { points, marks };
}

/** Rows from before the first checkpoint, such as an imported journal's, are marks too. */
function marksOf({ journal }: StateKeeper, from: number, to: number): Mark[] {
  if (!journal) return [];
  const writes = journal.marks(from, to, LIMITS.marks);
  const before = writes[0] ? writes[0].at - 1 : to;
  const rows = journal.history(from, before, LIMITS.marks - writes.length).recent;
  return [...rows.map(({ at, kind, context }) => ({ at, kind, context })), ...writes];
}
