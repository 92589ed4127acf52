import { clip, oneLine, terminalSafe } from "@x/store/text";
import { HOUR_MS } from "../model/time.ts";
import { dayPart } from "./day-part.ts";
import type { Explanation, LevelCause, LevelExplanation, StateExplanation } from "./explanation.ts";

const NAMED_EVENTS = 4;
const SHOWN_TERMS = 3;

const LABELS: Record<LevelCause["cause"], string> = {
  baseline: "baseline",
  event: "events",
  earlierEvents: "events",
  circadian: "circadian",
  mood: "mood",
  drift: "drift",
  restingClamp: "resting cap",
  coupling: "coupling",
  fatigue: "fatigue",
  bound: "bound",
  carriedOver: "carried over",
};

const DETAILS: Partial<Record<LevelCause["cause"], string>> = {
  mood: "last 7 days",
  drift: "bond and recovery",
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

/** A table in which every figure is the sum of those that explain it, exactly as printed. */
export function formatWhy(explanation: Explanation): string {
  const { levels, states, notes } = explanation;
  const nameWidth = Math.max(14, ...levels.map(({ hormone }) => hormone.length));
  const stateWidth = Math.max(0, ...states.map(({ name }) => name.length));
  return [
    ...levels.map((level) => levelTable(level, explanation, nameWidth)),
    states.map((state) => stateLine(state, stateWidth)).join("\n"),
    notes.map((note) => `Note: ${note}`).join("\n"),
  ]
    .filter((block) => block !== "")
    .join("\n\n");
}

function levelTable(level: LevelExplanation, explanation: Explanation, nameWidth: number): string {
  const groups = new Map<string, LevelCause[]>();
  for (const cause of level.causes.slice(1)) {
    const label = LABELS[cause.cause];
    groups.set(label, [...(groups.get(label) ?? []), cause]);
  }
  const value = inUnits(level.value, 1);
  const baseline = inUnits(level.baseline, 1);
  const sums = Array.from(groups.values(), (causes) => 10 * total(causes));
  const tenths = roundToTotal(sums, value - baseline);
  const rows = Array.from(groups, ([label, causes], at) => ({ label, causes, amount: tenths[at]! }))
    .filter(({ amount }) => amount !== 0)
    .sort((a, b) => b.amount - a.amount)
    .map(
      ({ label, causes, amount }) =>
        `${signed(amount, 1).padStart(10)}  ${label.padEnd(15)} ${detail(causes, explanation)}`,
    );
  const rest = `(rests at ${figure(baseline, 1)}, so ${signed(value - baseline, 1)})`;
  return [
    `${level.hormone.padEnd(nameWidth)} ${figure(value, 1).padStart(7)}   ${rest}`,
    ...rows,
  ].join("\n");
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
    const quoted = context ? ` "${terminalSafe(clip(oneLine(context), 40))}"` : "";
    return `${kind}${times}${quoted} ${((now - at) / HOUR_MS).toFixed(1)}h ago`;
  });
  if (named.length < visible.length) names.push(named.length > 0 ? "and others" : "earlier ones");
  return names.join(", ");
}

function stateLine({ name, value, terms }: StateExplanation, width: number): string {
  const shown = terms.slice(0, SHOWN_TERMS);
  if (terms.length > SHOWN_TERMS)
    shown.push({ key: "others", amount: total(terms.slice(SHOWN_TERMS)) });
  const whole = inUnits(value, 2);
  const hundredths = roundToTotal(
    shown.map(({ amount }) => 100 * amount),
    whole,
  );
  const parts = shown.flatMap(({ key }, at) => {
    const label = Object.hasOwn(TERM_NAMES, key) ? TERM_NAMES[key] : key;
    return hundredths[at] === 0 ? [] : `${signed(hundredths[at]!, 2)} ${label}`;
  });
  return `${name.padEnd(width)} ${figure(whole, 2).padStart(6)}${parts.length > 0 ? " = " : ""}${parts.join("  ")}`;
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
const figure = (units: number, decimals: number): string =>
  (units / 10 ** decimals).toFixed(decimals);
const signed = (units: number, decimals: number): string =>
  (units < 0 ? "" : "+") + figure(units, decimals);
