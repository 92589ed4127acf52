import type { Action, Profile } from "@x/homeostasis";

export interface ReportedEvent {
  event: string;
  intensity?: number;
  context?: string;
  contact?: number;
  strain?: number;
  rest?: number;
}

/** An event and what came with it, to be applied in one write. */
export function actionsOf(report: ReportedEvent): Action[] {
  const { event: name, intensity, context } = report;
  const extras = (["contact", "strain", "rest"] as const).flatMap((op) =>
    report[op] === undefined ? [] : { op, amount: report[op] },
  );
  return [{ op: "event", name, intensity, context }, ...extras];
}

/** What to say when `actions` were meant for a bond that the profile does not have. */
export function missingBondNote(profile: Profile, actions: Action[]): string | undefined {
  if (profile.bond || !actions.some(({ op }) => op === "contact" || op === "strain"))
    return undefined;
  return `Profile ${profile.name} has no bond, so contact and strain change nothing.`;
}
