// Records as JSON Lines: exports, imports, and the backup that a reset leaves.
import { setTimeout as sleep } from "node:timers/promises";
import { readTextFile } from "@x/store";
import { InputError } from "@x/store/errors";
import { LIMITS } from "../limits.ts";
import { backupsOf, writeBackup } from "./backups.ts";
import { type Ledger, type Row, SELECT_ROW } from "./ledger.ts";
import { PORTABLE_FORMAT, type Portable } from "./portable.ts";
import { scrubbed } from "./scrubbing.ts";
import type { View } from "./view.ts";

const IMPORT_BATCH = 10_000;
/** Longer than SQLite sleeps between two tries for a lock. */
const LOCK_PAUSE_MS = 120;

export interface Imported {
  added: number;
  /** Already here. Their vetoes and dismissals were merged. */
  known: number;
}

/** Lessons and open failures, oldest first; with `everything`, also successes and past failures. */
export function exportLines(ledger: Ledger, project: string, everything: boolean): string {
  const worthSharing = "AND (type = 'lesson' OR (type = 'failure' AND state = 'active'))";
  return ledger.database
    .sql<Row>(`${SELECT_ROW} WHERE project = ? ${everything ? "" : worthSharing} ORDER BY latest`)
    .all(project)
    .map((row) => {
      const vetoes = ledger
        .events(project, row.id, "veto")
        .map(({ code, path }) => ({ code, path }));
      const at = new Date(row.at).toISOString();
      return `${JSON.stringify({ format: PORTABLE_FORMAT, ...ledger.recordOf(row), state: row.state, at, vetoes })}\n`;
    })
    .join("");
}

export async function importLines({ ledger, home }: View, lines: string): Promise<Imported> {
  const { parseLines } = await import("./portable-parser.ts");
  const records = parseLines(lines);
  let added = 0;
  // In batches, so that other processes get the lock. An import that is cut short can be repeated.
  for (let from = 0; from < records.length; from += IMPORT_BATCH) {
    if (from > 0) await sleep(LOCK_PAUSE_MS);
    const batch = records.slice(from, from + IMPORT_BATCH);
    added += ledger.write(() => importRecords(ledger, home, batch));
  }
  return { added, known: records.length - added };
}

/** Returns how many were new. */
function importRecords(ledger: Ledger, project: string, records: Portable[]): number {
  let added = 0;
  for (const { record, state, at, vetoes } of records) {
    const { id } = record;
    const known = ledger.find(project, id);
    if (!known) {
      ledger.append(project, record, at);
      added++;
    }
    // A teammate's dismissal spreads, unless someone here has already ruled on the lesson.
    const isRuledOn = () => ledger.events(project, id, "state").length > 0;
    if (state !== "active" && (!known || (state === "dismissed" && !isRuledOn()))) {
      ledger.setState({ project, id }, state);
    }
    const had = new Set(known && ledger.events(project, id, "veto").map(({ code }) => code));
    for (const veto of vetoes) {
      if (!had.has(veto.code)) ledger.append(project, scrubbed({ type: "veto", id, ...veto }));
    }
  }
  return added;
}

export function reset(
  { ledger, folder, home }: View,
  backup: boolean,
): { removed: number; backupPath?: string } {
  const result = ledger.write(() => {
    const removed = ledger.total([home]);
    const time = new Date(ledger.now()).toISOString().replace(/[:.]/g, "-");
    const name = `${time}-${ledger.meta("generation")}`;
    const backupPath =
      backup && removed > 0
        ? writeBackup(folder, home, name, exportLines(ledger, home, true))
        : undefined;
    ledger.erase(home);
    return { removed, backupPath };
  });
  ledger.database.purge();
  return result;
}

export async function restore(
  view: View,
  backupPath = backupsOf(view.folder, view.home).at(-1),
): Promise<Imported & { backupPath: string }> {
  if (!backupPath)
    throw new InputError("no_backup", "This project has no backup. Name the file to restore.");
  return { ...(await importLines(view, readTextFile(backupPath, LIMITS.importBytes))), backupPath };
}
