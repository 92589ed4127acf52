import { useEffect, useState } from "react";

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const clockTime = (timestamp: string): string => CLOCK.format(new Date(timestamp));
export const dayName = (timestamp: string): string => DAY.format(new Date(timestamp));
export const dateAndTime = (timestamp: string): string => MOMENT.format(new Date(timestamp));

/** "now", "5m", "3h" or "12d". */
export function shortAge(ageMs: number): string {
  const minutes = Math.floor(ageMs / MINUTE_MS);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes}m`;
  return ageMs < DAY_MS ? `${Math.floor(minutes / 60)}h` : `${Math.floor(ageMs / DAY_MS)}d`;
}

/** The time, fresh enough for ages in minutes. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS / 4);
    return () => clearInterval(timer);
  }, []);
  return now;
}
