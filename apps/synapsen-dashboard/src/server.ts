import type { Explanation, Snapshot, Timeline } from "@x/homeostasis";
import { type ConnectionState, listen, request } from "@x/page-kit";
import { useEffect, useState } from "react";

export type Point = Timeline["points"][number];

/** The reply of `/api/view`. */
export interface View {
  /** How far back the timeline reaches. */
  hours: number;
  /** Set when the state is one project's. */
  project?: string;
  timeZone?: string;
  /** Command lines that start this dashboard, and that change its state. */
  commands: { dashboard: string; report: string };
  /** Whether test runs move this profile. */
  takesRuns: boolean;
  /** True until there is a stored state. */
  isNew: boolean;
  /** What is odd about the profile's file. */
  notices: string[];
  lastEventAt?: number;
  snapshot: Snapshot;
  explanation: Explanation;
  timeline: Timeline;
  forecast: Point[];
}

interface Loaded {
  view?: View;
  /** Why the last load failed. The view is then an earlier one. */
  problem?: string;
}

/** Levels fade while nothing is written, so the page also asks by the clock. */
const REFRESH_MS = 5000;
/** A flood of writes is shown a few times a second. */
const PAUSE_MS = 150;

/** The state, kept up to date. Without `hours`, the server picks a range that suits the profile. */
export function useView(hours: number | undefined): Loaded & { connection: ConnectionState } {
  const [loaded, setLoaded] = useState<Loaded>({});
  const [connection, setConnection] = useState<ConnectionState>("connecting");

  useEffect(() => {
    let isStopped = false;
    let isLive = false;
    const load = oneAtATime(async () => {
      // A background tab has no stream of events, and still keeps its title up to date.
      if (!(isLive || document.hidden) || isStopped) return;
      const change = await request<View>(hours ? `/api/view?hours=${hours}` : "/api/view").then(
        (view): Loaded => ({ view, problem: undefined }),
        (error: Error): Loaded => ({ problem: error.message }),
      );
      if (!isStopped) setLoaded((earlier) => ({ ...earlier, ...change }));
    });
    const stopListening = listen({
      onEvent: load,
      onState(state) {
        setConnection(state);
        isLive = state === "live";
        load();
      },
    });
    const timer = setInterval(load, REFRESH_MS);
    return () => {
      isStopped = true;
      stopListening();
      clearInterval(timer);
    };
  }, [hours]);

  return { ...loaded, connection };
}

/** Calls made while `work` runs are answered together, by one more run. */
function oneAtATime(work: () => Promise<void>): () => void {
  let isRunning = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      await work();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    isRunning = false;
  };
}
