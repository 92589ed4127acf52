// An explanation as rows that add up exactly as printed, for the text table and the dashboard.

import { safeLine } from "@x/text";
import { HOUR_MS } from "../model/time.ts";
import { dayPart } from "./day-part.ts";
import type { Explanation, LevelCause, LevelExplanation, StateExplanation } from "./explanation.ts";

const NAMED_EVENTS = 4;

const LABELS: Record<LevelCause["cause"], string> = {
  baseline: "baseline",
  event: "events",
  earlierEvents: "events",
  circadian: "circadian",
  mood: "mood",
  recovery: "recovery",
  drift: "drift",
  restingClamp: "resting cap",
  coupling: "coupling",
  fatigue: "fatigue",
  bound: "bound",
  carriedOver: "carried over",
};

const DETAILS: Partial<Record<LevelCause["cause"], string>> = {
  baseline: "where it rests",
  mood: "last 7 days",
  recovery: "from the last long break",
  drift: "slow shift of its resting value",
  restingClamp: "its resting value is capped",
  fatigue: "above the threshold",
  bound: "held at its floor or ceiling",
  carriedOver: "from an imported state or an earlier profile",
};

const TERM_NAMES: Record<string, string> = {
  _const: "constant",
  _adenosine: "fatigue",
  _morning: "hour of day",
};

/** A figure as it is printed, and the rows that add up to it. All are rounded to `decimals`. */
export interface Breakdown {
  value: number;
  decimals: number;
  rows: BreakdownRow[];
}

export interface BreakdownRow {
  label: string;
  amount: number;
  detail: string;
  /** What a level's row sums, rounded so as to add up to its amount. */
  causes: LevelCause[];
}

/** The rows that `formatWhy` prints for a level: the baseline, then from the highest amount down. */
export function levelBreakdown(level: LevelExplanation, explanation: Explanation): Breakdown {
  const groups = new Map<string, LevelCause[]>();
  for (const cause of level.causes.slice(1)) {
    const label = LABELS[cause.cause];
    groups.set(label, [...(groups.get(label) ?? []), cause]);
  }
  const value = inUnits(level.value, 1);
  const baseline = inUnits(level.baseline, 1);
  const sums = Array.from(groups.values(), (causes) => 10 * total(causes));
  const tenths = roundToTotal(sums, value - baseline);
  const row = (label: string, causes: LevelCause[], amount: number): BreakdownRow => {
    const parts = roundToTotal(
      causes.map((cause) => 10 * cause.amount),
      amount,
    );
    return {
      label,
      amount: amount / 10,
      detail: detail(causes, explanation),
      causes: causes.map((cause, at) => ({ ...cause, amount: parts[at]! / 10 })),
    };
  };
  const rows = Array.from(groups, ([label, causes], at) => row(label, causes, tenths[at]!))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => b.amount - a.amount);
  const first = row(LABELS.baseline, level.causes.slice(0, 1), baseline);
  return { value: value / 10, decimals: 1, rows: [first, ...rows] };
}

/** A state's terms, the largest first. Those after `mostTerms` are summed as "others". */
export function stateBreakdown(
  { value, terms }: StateExplanation,
  mostTerms: number = terms.length,
): Breakdown {
  const shown = terms.slice(0, mostTerms);
  if (terms.length > mostTerms)
    shown.push({ key: "others", amount: total(terms.slice(mostTerms)) });
  const whole = inUnits(value, 2);
  const hundredths = roundToTotal(
    shown.map(({ amount }) => 100 * amount),
    whole,
  );
  const rows = shown.map(({ key }, at) => ({
    label: Object.hasOwn(TERM_NAMES, key) ? TERM_NAMES[key]! : key,
    amount: hundredths[at]! / 100,
    detail: "",
    causes: [],
  }));
  return { value: whole / 100, decimals: 2, rows: rows.filter(({ amount }) => amount !== 0) };
}

function detail(causes: LevelCause[], { at: now, hour }: Explanation): string {
  const { cause } = causes[0]!;
  if (cause === "circadian") return dayPart(hour);
  if (cause === "coupling")
    return `from ${causes.flatMap((part) => ("source" in part ? part.source : [])).join(", ")}`;
  if (LABELS[cause] !== "events") return DETAILS[cause] ?? "";
  const visible = causes.filter(({ amount }, rank) => rank === 0 || Math.abs(amount) >= 0.05);
  const named = visible.filter((part) => part.cause === "event").slice(0, NAMED_EVENTS);
  const names = named.map(({ kind, context, count, at }) => {
    const times = count > 1 ? ` ×${count}` : "";
    const quoted = context ? ` "${safeLine(context, 40)}"` : "";
    return `${kind}${times}${quoted} ${((now - at) / HOUR_MS).toFixed(1)}h ago`;
  });
  if (named.length < visible.length) names.push(named.length > 0 ? "and others" : "earlier ones");
  return names.join(", ");
}

/** Rounds to whole numbers that add up to `sum`, by the largest remainder. */
function roundToTotal(amounts: number[], sum: number): number[] {
  const rounded = amounts.map(Math.round);
  let missing = sum - rounded.reduce((a, b) => a + b, 0);
  const direction = Math.sign(missing);
  const remainder = (at: number): number => direction * (amounts[at]! - rounded[at]!);
  for (const at of [...amounts.keys()].sort((a, b) => remainder(b) - remainder(a))) {
    if (missing === 0) break;
    rounded[at]! += direction;
    missing -= direction;
  }
  return rounded;
}

const total = (parts: { amount: number }[]): number =>
  parts.reduce((sum, { amount }) => sum + amount, 0);
/** Rounds as `toFixed` does, so that the table agrees with the prompt. */
const inUnits = (value: number, decimals: number): number =>
  Math.round(Number(value.toFixed(decimals)) * 10 ** decimals);
