import type { Profile } from "../profile/types.ts";

const BOND_PER_SEVERITY = 0.5;
/** Events between two people that need not move the bond's hormone. */
const PERSONAL_EVENTS = ["warm_contact", "harsh_contact", "criticism"];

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
