import { type BreakdownRow, levelBreakdown, stateBreakdown } from "./breakdown.ts";
import type { Explanation, LevelExplanation, StateExplanation } from "./explanation.ts";

const SHOWN_TERMS = 3;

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
  const { value, rows } = levelBreakdown(level, explanation);
  const baseline = rows[0]!.amount;
  const rest = `(rests at ${baseline.toFixed(1)}, so ${signed(value - baseline, 1)})`;
  const line = ({ label, amount, detail }: BreakdownRow): string =>
    `${signed(amount, 1).padStart(10)}  ${label.padEnd(15)} ${detail}`;
  return [
    `${level.hormone.padEnd(nameWidth)} ${value.toFixed(1).padStart(7)}   ${rest}`,
    ...rows.slice(1).map(line),
  ].join("\n");
}

function stateLine(state: StateExplanation, width: number): string {
  const { value, rows } = stateBreakdown(state, SHOWN_TERMS);
  const parts = rows.map(({ label, amount }) => `${signed(amount, 2)} ${label}`);
  return `${state.name.padEnd(width)} ${value.toFixed(2).padStart(6)}${parts.length > 0 ? " = " : ""}${parts.join("  ")}`;
}

const signed = (amount: number, decimals: number): string =>
  (amount < 0 ? "" : "+") + amount.toFixed(decimals);
