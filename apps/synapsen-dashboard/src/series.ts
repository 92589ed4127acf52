import {
  BANDS,
  type Breakdown,
  hasFatigue,
  levelBreakdown,
  type Profile,
  type Reading,
  stateBreakdown,
  translate,
} from "@x/homeostasis";
import { figure } from "./format.ts";
import type { View } from "./server.ts";

export const GROUPS = ["Levels", "States", "Background"] as const;

/** One figure that can be charted and explained. */
export interface Series {
  /** Its name in the address. */
  id: string;
  group: (typeof GROUPS)[number];
  name: string;
  description: string;
  decimals: number;
  value: number;
  /** Undefined at a time when the profile did not have it. */
  read(reading: Reading): number | undefined;
  /** A few words beside its value. */
  remark?: string;
  /** Its dotted line. */
  guide?: { name: string; read(reading: Reading): number | undefined };
  /** The least height of its chart, so that a small change looks small. */
  leastSpan: number;
  valence?: Profile["states"][number]["valence"];
  /** Its causes, or a sentence on what moves it if it is not a sum. */
  why(): Breakdown | string;
}

export function seriesOf(view: View): Series[] {
  return [...levelsOf(view), ...statesOf(view), ...backgroundOf(view)];
}

/** The prompt's word for a state of this value, if it has one. */
export function bandOf(value: number): keyof typeof BANDS | undefined {
  if (value > BANDS.high) return "high";
  return value > BANDS.raised ? "raised" : undefined;
}

function levelsOf({ snapshot: { profile }, explanation }: View): Series[] {
  return explanation.levels.map((level) => {
    const { hormone } = level;
    const { label, floor, ceiling } = profile.hormones[hormone]!;
    const breakdown = levelBreakdown(level, explanation);
    return {
      id: `level:${hormone}`,
      group: "Levels",
      name: translate(profile, "en", hormone),
      description: translate(profile, "en", label),
      decimals: 1,
      value: level.value,
      read: ({ hormones }) => hormones[hormone],
      remark: distanceFromRest(breakdown),
      guide: { name: "where rhythm and mood pull it", read: ({ baselines }) => baselines[hormone] },
      // A ceiling may be far out of reach, so the baseline limits the span too.
      leastSpan: Math.min((ceiling - floor) / 8, Math.max(Math.abs(level.baseline), 1)),
      why: () => breakdown,
    };
  });
}

/** The figure that `synapsen why` prints: from the baseline, which is the first row. */
function distanceFromRest({ value, rows }: Breakdown): string {
  const distance = value - rows[0]!.amount;
  if (Math.abs(distance) < 0.05) return "at rest";
  return `${figure(Math.abs(distance), 1)} ${distance > 0 ? "over" : "under"} rest`;
}

function statesOf({ snapshot: { profile }, explanation }: View): Series[] {
  return explanation.states.map((state) => {
    const { description, valence } = profile.states.find(({ name }) => name === state.name)!;
    return {
      id: `state:${state.name}`,
      group: "States",
      name: translate(profile, "en", state.name),
      description: translate(profile, "en", description),
      decimals: 2,
      value: state.value,
      read: ({ states }) => states[state.name],
      remark: bandOf(state.value),
      guide: { name: `raised above ${BANDS.raised}`, read: () => BANDS.raised },
      leastSpan: 1,
      valence,
      why: () => stateBreakdown(state),
    };
  });
}

function* backgroundOf({ snapshot }: View): Generator<Series> {
  const { profile } = snapshot;
  const slow = (key: "fatigue" | "bond" | "bias") => ({
    id: key,
    group: "Background" as const,
    decimals: 1,
    value: snapshot[key],
    read: (reading: Reading) => reading[key],
    leastSpan: 10,
  });
  if (hasFatigue(profile)) {
    const threshold = profile.adenosine_threshold;
    const [from, to] = profile.rest_hours;
    const course =
      Object.keys(profile.fatigue_per_event).length > 0
        ? "builds with each piece of work, and clears with time"
        : `builds while awake, and clears from ${from}:00 to ${to}:00`;
    yield {
      ...slow("fatigue"),
      name: "fatigue",
      description: `weighs above ${threshold}`,
      guide: { name: "threshold", read: () => threshold },
      why: () => `Fatigue ${course}. Above ${threshold} it starts to move the levels.`,
    };
  }
  if (profile.bond) {
    yield {
      ...slow("bond"),
      name: translate(profile, "en", profile.bond.name),
      description: "the bond",
      why: () =>
        "The bond grows with warm events, cools with harsh ones, and fades slowly with time. It always keeps half of its peak.",
    };
  }
  if (Object.keys(profile.bias_targets).length > 0) {
    yield {
      ...slow("bias"),
      name: "mood bias",
      description: "above 0 is a bad week",
      why: () =>
        "The severity of the last 7 days' events sets the mood bias, which shifts the levels. A long break takes back part of a bad week's shift.",
    };
  }
}
