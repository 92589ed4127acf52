// A long break takes back part of what a bad week does to the resting values, and never more.

import { clamp, type Hormone } from "./model.ts";
import { WORST_MOOD } from "./mood.ts";
import type { State } from "./state.ts";
import { HOUR_MS } from "./time.ts";

const SHORTEST_BREAK_HOURS = 6;
const FULL_BREAK_HOURS = 12;
const HALF_LIFE_HOURS = 48;

/** Credits the break since the last write. It replaces an earlier one, so that nights do not add up. */
export function creditBreak(state: State): void {
  const hours = (state.at - state.lastWriteAt) / HOUR_MS;
  const depth = Math.min(
    (hours - SHORTEST_BREAK_HOURS) / (FULL_BREAK_HOURS - SHORTEST_BREAK_HOURS),
    1,
  );
  if (depth > depthNow(state)) state.recovery = { at: state.at, depth };
}

/** What recovery adds to a resting value now. The profile's amount is for the worst of weeks. */
export function recoveryShift({ recovery, moodWeight }: Hormone, state: State): number {
  if (recovery === 0 || state.mood <= 0) return 0;
  const undone = -state.mood * moodWeight;
  const relief = recovery * depthNow(state) * (state.mood / WORST_MOOD);
  return clamp(relief, Math.min(0, undone), Math.max(0, undone));
}

/** Like the mood, it changes on the hour, so that the equations stay linear in between. */
function depthNow({ at, recovery }: State): number {
  if (!recovery) return 0;
  const hours = Math.floor(at / HOUR_MS) - Math.floor(recovery.at / HOUR_MS);
  return recovery.depth * 2 ** (-hours / HALF_LIFE_HOURS);
}
