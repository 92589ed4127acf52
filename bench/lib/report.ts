import type { Timing } from "./measure.ts";

export function section(title: string): void {
  console.log(`\n## ${title}\n`);
}

/** Prints a timing, beside its floor where it has one. */
export function report(what: string, timing: Timing & { floorMs?: number }, floor?: number): void {
  const floorMs = floor ?? timing.floorMs;
  const gap =
    floorMs === undefined ? "" : `floor ${ms(floorMs)}  over ${ms(timing.medianMs - floorMs)}`;
  console.log(
    `${what.padEnd(58)} ${ms(timing.medianMs)}  p95 ${ms(timing.p95Ms)}  ${gap}`.trimEnd(),
  );
}

/** Prints any other figure, such as tokens or megabytes. */
export function figure(what: string, value: number, unit: string): void {
  console.log(`${what.padEnd(58)} ${rounded(value).padStart(7)} ${unit}`);
}

function ms(value: number): string {
  return `${rounded(value).padStart(7)} ms`;
}

function rounded(value: number): string {
  return Math.abs(value) >= 100 || Number.isInteger(value)
    ? value.toFixed(0)
    : value.toPrecision(3);
}
