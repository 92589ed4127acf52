import type { Mark } from "@x/homeostasis";
import { HOUR_MS } from "../format.ts";
import type { Point, View } from "../server.ts";

/** The time on screen. Times are Unix milliseconds. */
export interface Period {
  from: number;
  now: number;
  to: number;
  /** The past, then the forecast, which starts at `now`. */
  points: Point[];
  marks: Mark[];
}

export function periodOf({ hours, timeline, forecast }: View): Period {
  const now = forecast[0]!.at;
  return {
    from: now - hours * HOUR_MS,
    now,
    to: forecast.at(-1)!.at,
    points: [...timeline.points.filter(({ at }) => at < now), ...forecast],
    marks: timeline.marks,
  };
}

/** How far across the period a time is, from 0 to 1. */
export function shareOf({ from, to }: Period, at: number): number {
  return (at - from) / (to - from);
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(3)}%`;
}

export function nearestTo<Item extends { at: number }>(
  at: number,
  items: Item[],
): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    if (!best || Math.abs(item.at - at) <= Math.abs(best.at - at)) best = item;
  }
  return best;
}
