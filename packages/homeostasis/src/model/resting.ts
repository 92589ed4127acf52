import { clamp, type Hormone } from "./model.ts";
import { recoveryShift } from "./recovery.ts";
import type { State } from "./state.ts";

/** Where a level is heading at a local `hour`, before couplings and fatigue. */
export function restingValue(hormone: Hormone, state: State, hour: number): number {
  const shifts =
    hormone.circadian[hour]! + state.mood * hormone.moodWeight + recoveryShift(hormone, state);
  const free = hormone.baseline + shifts + state.values[hormone.driftRow]!;
  return clamp(free, hormone.restingFloor, hormone.restingCeiling);
}
