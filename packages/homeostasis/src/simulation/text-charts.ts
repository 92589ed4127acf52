import { fixed } from "../figures.ts";
import type { Simulation } from "./simulation.ts";

const COLUMNS = 60;
const BARS = "▁▂▃▄▅▆▇█";
const PLOT_ROWS = 12;

/** A line for each key, with its lowest, highest and last value. Default: the hormones. */
export function formatSparklines(
  simulation: Simulation,
  keys: readonly string[] = Object.keys(simulation.profile.hormones),
): string {
  const width = Math.max(...keys.map((key) => key.length));
  const drawn = withoutGaps(simulation);
  const lines = keys.map((key) => {
    const values = drawn.series(key);
    const bars = heights(columnsOf(drawn.hours, values), BARS.length).map((height) => BARS[height]);
    const [low, high] = extent(values);
    const range = `${fixed(low, 1).padStart(6)} … ${fixed(high, 1).padStart(4)}`;
    return `  ${key.padEnd(width)}  ${bars.join("")} ${range}   end ${fixed(values.at(-1)!, 1)}`;
  });
  return [headline(simulation), "", ...lines].join("\n");
}

/** One key, twelve lines tall. */
export function formatPlot(sampled: Simulation, key: string): string {
  const simulation = withoutGaps(sampled);
  const columns = columnsOf(simulation.hours, simulation.series(key));
  const [low, high] = extent(columns);
  const eighths = heights(columns, PLOT_ROWS * BARS.length);
  const rows = Array.from({ length: PLOT_ROWS }, (_, fromTop) => {
    const base = (PLOT_ROWS - 1 - fromTop) * BARS.length;
    const cells = eighths.map((height) => BARS[Math.min(height - base, BARS.length - 1)] ?? " ");
    const label = fromTop === 0 ? fixed(high, 2) : base === 0 ? fixed(low, 2) : "";
    return `${label.padStart(9)} │${cells.join("")}`.trimEnd();
  });
  const axis = `${"".padStart(11)}${span(simulation.hours[0]!).padEnd(COLUMNS / 2)}${span(simulation.hours.at(-1)!).padStart(COLUMNS / 2)}`;
  return [`  ${key}`, ...rows, `${"└".padStart(11)}${"─".repeat(COLUMNS)}`, axis].join("\n");
}

/** A header, and a row for each sample. */
export function formatCsv(simulation: Simulation): string {
  const columns = [simulation.hours, ...simulation.keys.map((key) => simulation.series(key))];
  const rows = simulation.hours.map((_, sample) =>
    columns.map((values) => Math.round(values[sample]! * 1e4) / 1e4).join(","),
  );
  return `${["hours", ...simulation.keys].map(csvText).join(",")}\n${rows.join("\n")}\n`;
}

/** A spreadsheet would run a name that starts like a formula. */
function csvText(text: string): string {
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function headline({ title, profile, hours }: Simulation): string {
  return `${title}  ·  Profile ${profile.name}  ·  ${span(hours.at(-1)!)}`;
}

export function extent(values: readonly number[]): [low: number, high: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function span(hours: number): string {
  const [count, unit] = hours < 24 ? [hours, "hour"] : [hours / 24, "day"];
  const rounded = Number(count.toFixed(2));
  return `${rounded} ${unit}${rounded === 1 ? "" : "s"}`;
}

/** Samples that are over an hour apart would hide what happened between them. */
function withoutGaps(simulation: Simulation): Simulation {
  const { hours } = simulation;
  const hasGap = hours.some((hour, sample) => hour - (hours[sample - 1] ?? 0) > 1);
  return hasGap ? simulation.denser(8 * COLUMNS) : simulation;
}

/** The mean of each column's samples. Picking one instead would invent a slow beat in a daily rhythm. */
function columnsOf(hours: readonly number[], values: number[]): number[] {
  const first = hours[0]!;
  const length = hours.at(-1)! - first;
  let next = 0;
  return Array.from({ length: COLUMNS }, (_, column) => {
    const start = next;
    const end =
      column === COLUMNS - 1 ? Number.POSITIVE_INFINITY : first + (length * (column + 1)) / COLUMNS;
    let sum = 0;
    while (next < hours.length && hours[next]! <= end) sum += values[next++]!;
    return next > start ? sum / (next - start) : values[next - 1]!;
  });
}

function heights(values: number[], steps: number): number[] {
  const [low, high] = extent(values);
  if (high - low < 1e-6) return values.map(() => 0);
  return values.map((value) => Math.round(((value - low) / (high - low)) * (steps - 1)));
}
