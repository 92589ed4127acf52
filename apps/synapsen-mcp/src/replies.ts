// What the tools answer, and what the commands print under --json. The keys are synapsen 0.1.0's.

import type { Action, History, Injection, Observation, Profile, Snapshot } from "@x/homeostasis";
import { clip } from "@x/text";

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}

function allRounded(values: Record<string, number>, decimals: number): Record<string, number> {
  const result: Record<string, number> = {};
  for (const key in values) result[key] = rounded(values[key]!, decimals);
  return result;
}

export function stateReply(snapshot: Snapshot) {
  const { dominantPositive: good, dominantNegative: bad } = snapshot;
  return {
    hormones: allRounded(snapshot.hormones, 2),
    states: allRounded(snapshot.states, 3),
    bond: rounded(snapshot.bond, 2),
    fatigue: rounded(snapshot.fatigue, 1),
    session_minutes: rounded(snapshot.sessionMinutes, 1),
    hour: snapshot.hour,
    dominant_positive: [good[0], rounded(good[1], 3)],
    dominant_negative: [bad[0], rounded(bad[1], 3)],
  };
}

export function eventReply(event: string, snapshot: Snapshot) {
  return {
    applied: event,
    hormones: allRounded(snapshot.hormones, 1),
    dominant: named(snapshot.dominantPositive),
    dominant_negative: named(snapshot.dominantNegative),
  };
}

export function named([name, value]: Snapshot["dominantPositive"]): string {
  return name ? `${name} ${rounded(value, 2).toFixed(2)}` : "";
}

export function injectionReply({ hormone, requested, effective, value }: Injection) {
  return { hormone, requested, effective: rounded(effective, 2), value: rounded(value, 2) };
}

export function historyReply({ count, occurrences, recent, notes }: History & { notes: string[] }) {
  return {
    count,
    occurrences,
    recent: recent.map((entry) => [
      new Date(entry.at).toISOString().replace(/\.\d+Z$/, "Z"),
      entry.severity === null ? null : rounded(entry.severity, 2),
      clip(entry.kind, 64),
      clip(entry.context, 160),
      entry.count,
    ]),
    ...(notes.length > 0 && { notes: notes.slice(0, 5).map((note) => clip(note, 300)) }),
  };
}

export function observationReply({ outcome, stuck, loop }: Observation) {
  if (!loop) return { outcome, stuck };
  const { pattern, isNew, tests, runs, evidence, nextStep } = loop;
  const since = new Date(loop.since).toISOString();
  return { outcome, stuck, pattern, new: isNew, tests, runs, since, evidence, next_step: nextStep };
}

/** What to say when `actions` were meant for a bond that the profile does not have. */
export function missingBondNote(profile: Profile, actions: Action[]): string | undefined {
  if (profile.bond || !actions.some(({ op }) => op === "contact" || op === "strain"))
    return undefined;
  return `Profile ${profile.name} has no bond, so contact and strain change nothing.`;
}
