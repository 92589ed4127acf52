import { InputError } from "@x/store/errors";
import type { Mindmap } from "./document.ts";
import { DocumentState } from "./document-state.ts";
import type { LogEntry } from "./log.ts";

/**
 * The document after `entries`. `map` is not changed, and untouched nodes keep their identity.
 * Entries that `map` already includes are skipped; a gap is an error (`log_gap`).
 */
export function applyEntries(map: Mindmap | undefined, entries: readonly LogEntry[]): Mindmap {
  const seq = map?.seq ?? 0;
  const fresh = entries.filter((entry) => entry.seq > seq);
  if (map && fresh.length === 0) return map;
  const state = new DocumentState(map);
  for (const [index, entry] of fresh.entries()) {
    const expected = seq + index + 1;
    if (entry.seq !== expected) {
      throw new InputError("log_gap", `Expected log entry ${expected}, but got ${entry.seq}.`);
    }
    for (const patch of entry.patches) state.apply(patch);
  }
  return state.finish(fresh);
}

/** The document that a log, or the start of one, leads to. */
export function replay(entries: readonly LogEntry[]): Mindmap {
  if (entries.length === 0) throw new InputError("log_gap", "A log starts with entry 1.");
  return applyEntries(undefined, entries);
}
