import type { Mark } from "@x/homeostasis";
import type { Point } from "../server.ts";
import { nearestTo, type Period } from "./period.ts";

/** The moment being looked at, and the events there. */
export interface Cursor {
  at: number;
  marks: Mark[];
  /** Which of `marks` is being read. Several writes can share a millisecond. */
  index?: number;
}

/** How close the pointer must come to an event. */
const REACH_PIXELS = 6;
const STEPS_ACROSS = 48;
/** The timeline and the forecast each read the clock, so their ends are not quite the period's. */
const SLACK_MS = 1000;

export function cursorOnEvent(marks: Mark[], event: Mark): Cursor {
  const together = marks.filter(({ at }) => at === event.at);
  return { at: event.at, marks: together, index: together.indexOf(event) };
}

/** For a pointer `x` pixels into a plot. It snaps to events, and lists those that crowd there. */
export function cursorAtPixel(period: Period, x: number, width: number): Cursor | undefined {
  if (x < 0 || x > width) return undefined;
  const pixelMs = (period.to - period.from) / width;
  const at = period.from + x * pixelMs;
  const marks = period.marks.filter((mark) => Math.abs(mark.at - at) <= REACH_PIXELS * pixelMs);
  const event = nearestTo(at, marks);
  return event ? { at: event.at, marks, index: marks.indexOf(event) } : { at, marks };
}

/** Where a key moves the cursor; undefined for any other key. */
export function cursorAfterKey(
  { from, to, marks }: Period,
  cursor: Cursor,
  { key, shiftKey }: { key: string; shiftKey: boolean },
): Cursor | undefined {
  if (key === "Home") return { at: from, marks: [] };
  if (key === "End") return { at: to, marks: [] };
  if (key !== "ArrowLeft" && key !== "ArrowRight") return undefined;
  const isBack = key === "ArrowLeft";
  const { at, index = 0 } = cursor;
  const beside = index + (isBack ? -1 : 1);
  if (cursor.marks[beside]?.at === at && !shiftKey) return { ...cursor, index: beside };
  const event = isBack
    ? marks.findLast((mark) => mark.at < at)
    : marks.find((mark) => mark.at > at);
  if (event && !shiftKey) return cursorOnEvent(marks, event);
  const step = ((isBack ? -1 : 1) * (to - from)) / STEPS_ACROSS;
  return { at: at + step, marks: [] };
}

/** A cursor can fall outside the period as time passes, or when the range is shortened. */
export function keptWithin({ from, to }: Period, cursor: Cursor): Cursor {
  const at = Math.min(to, Math.max(from, cursor.at));
  return at === cursor.at ? cursor : { at, marks: [] };
}

/** The computed point closest to the cursor. There is none before the first write. */
export function pointAt({ points }: Period, { at }: Cursor): Point | undefined {
  return at < points[0]!.at - SLACK_MS ? undefined : nearestTo(at, points);
}
