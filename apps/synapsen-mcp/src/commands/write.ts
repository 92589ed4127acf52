import type { Action, Snapshot } from "@x/homeostasis";
import { note, print } from "@x/server-kit/cli";
import type { Flags } from "../flags.ts";
import { eventReply, injectionReply, missingBondNote, named, stateReply } from "../replies.ts";
import { withEngine } from "../states.ts";

export function event(name: string, flags: Flags & { intensity: number; context?: string }): void {
  const { intensity, context } = flags;
  const snapshot = withEngine(flags, (engine) => engine.event(name, { intensity, context }));
  print(flags, eventReply(name, snapshot), () => summary(name, snapshot));
}

export function inject(hormone: string, amount: number, flags: Flags & { context?: string }): void {
  const reply = injectionReply(
    withEngine(flags, (engine) => engine.inject(hormone, amount, { context: flags.context })),
  );
  print(flags, reply, () => `${reply.hormone} moved by ${reply.effective} to ${reply.value}.`);
}

export function act(action: Action, flags: Flags): void {
  const snapshot = withEngine(flags, (engine) => engine.apply(action));
  const caveat = missingBondNote(snapshot.profile, [action]);
  if (caveat) note(`note: ${caveat}`);
  print(flags, stateReply(snapshot), () => summary(action.op, snapshot));
}

function summary(applied: string, snapshot: Snapshot): string {
  const { hormones, profile, bond, fatigue, dominantPositive, dominantNegative } = snapshot;
  const levels = Object.entries(hormones).map(([id, level]) => `${id} ${level.toFixed(1)}`);
  const rest = [
    named(dominantPositive),
    named(dominantNegative),
    `fatigue ${fatigue.toFixed(1)}`,
    profile.bond ? `bond ${bond.toFixed(2)}` : "",
  ];
  return `Applied ${applied}.\n  ${levels.join(" | ")}\n  ${rest.filter(Boolean).join(" | ")}`;
}
