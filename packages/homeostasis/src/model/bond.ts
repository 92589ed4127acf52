import type { Model } from "./model.ts";
import type { State } from "./state.ts";

/** Time and harshness never take more than this share of the strongest that a bond has been. */
const KEPT_SHARE = 0.5;

/** The lowest that the bond can now fall. */
export function bondFloor({ profile }: Model, { bondHigh }: State): number {
  const floor = profile.bond?.floor ?? 0;
  return Math.max(bondHigh >= floor ? floor : 0, KEPT_SHARE * bondHigh);
}

export function changeBond(model: Model, state: State, amount: number): void {
  const bond = Math.max(bondFloor(model, state), state.values[model.bondRow]! + amount);
  state.values[model.bondRow] = bond;
  state.bondHigh = Math.max(state.bondHigh, bond);
}
