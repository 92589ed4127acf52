// The range and the selected series live in the URL, as `#range=7d&show=level:cortisol`.
import { useSyncExternalStore } from "react";

export const RANGES = [
  { id: "5m", hours: 5 / 60, name: "5 minutes" },
  { id: "1h", hours: 1, name: "hour" },
  { id: "6h", hours: 6, name: "6 hours" },
  { id: "24h", hours: 24, name: "24 hours" },
  { id: "7d", hours: 7 * 24, name: "7 days" },
  { id: "30d", hours: 30 * 24, name: "30 days" },
  { id: "90d", hours: 90 * 24, name: "90 days" },
] as const;

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

export function useAddress(): { hours: number | undefined; show: string | null } {
  const values = new URLSearchParams(useSyncExternalStore(subscribe, () => location.hash).slice(1));
  return {
    hours: RANGES.find(({ id }) => id === values.get("range"))?.hours,
    show: values.get("show"),
  };
}

/** Adds no step to Back and Forward. */
export function choose(name: "range" | "show", value: string): void {
  const values = new URLSearchParams(location.hash.slice(1));
  values.set(name, value);
  location.replace(`#${values}`);
}
