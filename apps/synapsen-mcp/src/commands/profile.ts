import { bondEvents, check, formatCheck, type Profile, profiles } from "@x/homeostasis";
import { loadProfile, readProfileSource } from "@x/homeostasis/node";
import { print, table } from "@x/server-kit/cli";
import type { Flags } from "../flags.ts";
import { chosenProfile } from "../states.ts";

export function listProfiles(name: string | undefined, flags: Flags): void {
  if (name !== undefined) {
    print({ json: true }, loadProfile(name), () => "");
    return;
  }
  const list = Object.entries<Profile>(profiles).map(([key, profile]) => ({
    name: key,
    description: profile.description,
    hormones: Object.keys(profile.hormones),
    states: profile.states.map((state) => state.name),
    events: Object.keys(profile.events),
  }));
  print(flags, { profiles: list }, () =>
    table(
      list.flatMap(({ name, description, hormones }) => [
        [name, description],
        ["", hormones.join(", ")],
      ]),
    ),
  );
}

export function listEvents(flags: Flags): void {
  const profile = loadProfile(chosenProfile(flags).name);
  const { name, events } = profile;
  const bond = bondEvents(profile);
  const signed = (amount: number): string => `${amount < 0 ? "" : "+"}${amount}`;
  const rows = Object.entries(events).map(([event, { severity = 0, ...amounts }]) => [
    event,
    signed(severity),
    Object.entries(Object.hasOwn(bond, event) ? { ...amounts, bond: bond[event]! } : amounts)
      .map(([id, amount]) => `${id} ${signed(amount)}`)
      .join(", "),
  ]);
  print(flags, { profile: name, events, bond }, () =>
    rows.length > 0
      ? table([["event", "severity", "effect"], ...rows])
      : `Profile ${name} has no events.`,
  );
}

export function doctor(flags: Flags): void {
  const report = check(readProfileSource(chosenProfile(flags).name));
  const { atBounds, ...rest } = report.equilibrium ?? {};
  const equilibrium = report.equilibrium ? { ...rest, at_bounds: atBounds } : null;
  print(flags, { ...report, equilibrium }, () => formatCheck(report));
  if (!report.ok) process.exitCode = 1;
}
