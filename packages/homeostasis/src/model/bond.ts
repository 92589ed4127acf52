import type { Profile } from "../profile/types.ts";
import type { Model } from "./model.ts";
import type { State } from "./state.ts";

/** Time and harshness never take more than this share of the strongest that a bond has been. */
const KEPT_SHARE = 0.5;
const BOND_PER_SEVERITY = 0.5;
/** Events between two people that need not move the bond's hormone. */
const PERSONAL_EVENTS = ["warm_contact", "harsh_contact", "criticism"];

/** The lowest that the bond can now fall. */
export function bondFloor({ profile }: Model, { bondHigh }: State): number {
  const floor = profile.bond?.floor ?? 0;
  return Math.max(bondHigh >= floor ? floor : 0, KEPT_SHARE * bondHigh);
}

/** What each event adds to the bond: the profile's own list, or else a share of its severity. */
export function bondEvents({ bond, events }: Profile): Record<string, number> {
  if (!bond) return {};
  if (bond.events) return bond.events;
  const personal = Object.entries(events).filter(
    ([name, amounts]) => PERSONAL_EVENTS.includes(name) || (bond.drives && amounts[bond.drives]),
  );
  return Object.fromEntries(
    personal.map(([name, { severity = 0 }]) => [name, BOND_PER_SEVERITY * severity]),
  );
}

export function changeBond(model: Model, state: State, amount: number): void {
  const bond = Math.max(bondFloor(model, state), state.values[model.bondRow]! + amount);
  state.values[model.bondRow] = bond;
  state.bondHigh = Math.max(state.bondHigh, bond);
}
