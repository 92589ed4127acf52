import { applyEntries, type LogEntry, replay } from "@x/mindmap";
import { request } from "@x/page-kit";
import { advance, mapPath } from "./server.ts";
import { attempt, getState, setState } from "./store.ts";

/** Loads the whole log once, so that the slider needs no server. */
export function openHistory(): Promise<boolean> {
  return attempt("history", async () => {
    const mapId = getState().mapId!;
    const log: LogEntry[] = [];
    // The map may move on while its log is on the way.
    do {
      const more = await request<LogEntry[]>(mapPath(mapId, `/entries?after=${log.length}`));
      if (getState().mapId !== mapId || more.length === 0) return;
      for (const entry of more) log.push(entry);
    } while (log.length < (getState().latest?.seq ?? 0));
    setState({ log });
    advance(mapId, log);
  });
}

export function closeHistory(): void {
  setState({ log: undefined, past: undefined });
}

/** Shows the map as it was after entry `seq`. The last entry is the live map. */
export function travelTo(seq: number): void {
  const { log = [], past } = getState();
  if (seq >= log.length) setState({ past: undefined });
  else if (past && past.seq <= seq)
    setState({ past: applyEntries(past, log.slice(past.seq, seq)) });
  else setState({ past: replay(log.slice(0, seq)) });
}
