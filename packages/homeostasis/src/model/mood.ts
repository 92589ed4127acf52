import { clamp } from "./model.ts";
import { HOUR_MS } from "./time.ts";

export const MOOD_WINDOW_HOURS = 7 * 24;
export const WORST_MOOD = 25;
const HALF_LIFE_HOURS = 46.2;
const FEWEST_ROWS = 5;

/**
 * The journal rows of one UTC hour that have a severity. Mood is recomputed on the hour, so these
 * sums give it exactly, at a cost that does not grow with the journal.
 */
export interface MoodHour {
  /** Counted from 1970. */
  hour: number;
  rows: number;
  /** Σ w and Σ w × severity, where w is 1 for a row at the start of the hour. */
  weight: number;
  severity: number;
}

/** What one row adds to its hour. */
export function moodShare(at: number, severity: number): MoodHour {
  const hour = Math.floor(at / HOUR_MS);
  const weight = 2 ** ((at / HOUR_MS - hour) / HALF_LIFE_HOURS);
  return { hour, rows: 1, weight, severity: weight * severity };
}

/** Adds a row, which must be no older than the last, to a list of hours. */
export function addToMood(hours: MoodHour[], at: number, severity: number): void {
  const share = moodShare(at, severity);
  const last = hours.at(-1);
  if (last?.hour !== share.hour) {
    hours.push(share);
    return;
  }
  last.rows++;
  last.weight += share.weight;
  last.severity += share.severity;
}

/** The mood during `hour`, from the week before it. Positive is a bad week. */
export function moodAt(hours: readonly MoodHour[], hour: number): number {
  let rows = 0;
  let weight = 0;
  let severity = 0;
  for (let at = hours.length - 1; at >= 0; at--) {
    const sums = hours[at]!;
    const age = hour - sums.hour;
    if (age > MOOD_WINDOW_HOURS) break;
    if (age < 1) continue;
    rows += sums.rows;
    const fading = 2 ** (-age / HALF_LIFE_HOURS);
    weight += fading * sums.weight;
    severity += fading * sums.severity;
  }
  return rows < FEWEST_ROWS ? 0 : clamp((-4 * severity) / weight, -WORST_MOOD, WORST_MOOD);
}
