import type { Database } from "@x/store";
import { type MoodHour, moodShare } from "../model/mood.ts";
import type { LocalTime } from "../storage/contracts.ts";
import type { LogTable } from "./log-table.ts";

const BATCH = 5000;

interface HourSums extends MoodHour {
  entries: number;
  occurrences: number;
}

/** Whether another program has added to the log, or changed it, since we last looked. */
export function isBehind(database: Database): boolean {
  const query = `
    SELECT stale OR (SELECT max(rowid) FROM emotional_log) > ifnull((SELECT max(id) FROM synapsen_entries), 0)
    FROM synapsen_journal`;
  return database.sql<number | null>(query).pluck().get() === 1;
}

/** Gives every row of the log its entry, and brings the hourly sums up to date. */
export function catchUp(database: Database, table: LogTable, localTime: LocalTime): void {
  const isStale = database.sql<number>("SELECT stale FROM synapsen_journal").pluck().get() === 1;
  const known = database
    .sql<number>("SELECT ifnull(max(id), 0) FROM synapsen_entries")
    .pluck()
    .get()!;
  const unread = database.sql<[id: number, timestamp: unknown, severity: unknown]>(`
    SELECT rowid, timestamp, ${table.severity} FROM emotional_log AS log
    WHERE rowid > ? AND rowid NOT IN (SELECT id FROM synapsen_entries) ORDER BY rowid LIMIT ${BATCH}`);
  const from = isStale ? Number.MIN_SAFE_INTEGER : known;
  let previous = Number.NEGATIVE_INFINITY;
  for (
    let rows = unread.raw().all(from);
    rows.length > 0;
    rows = unread.raw().all(rows.at(-1)![0])
  ) {
    const entries = rows.map(([id, timestamp, severity]) => {
      // Rows are in the order of writing, which tells the two halves of a repeated hour apart.
      const at = localTime.instant(String(timestamp), previous);
      previous = at || previous;
      return [id, at, typeof severity === "number" ? severity : null];
    });
    // One call for the batch. JSON also turns an unreadable time, NaN, into null.
    database
      .sql(
        "INSERT INTO synapsen_entries SELECT value ->> 0, value ->> 1, value ->> 2, 1, NULL FROM json_each(?)",
      )
      .run(JSON.stringify(entries));
  }

  if (isStale)
    database.raw.exec("DELETE FROM synapsen_hours; UPDATE synapsen_journal SET stale = 0");
  const added = database.sql<[at: number, severity: number | null, count: number]>(
    "SELECT at, severity, count FROM synapsen_entries WHERE id > ? AND at NOTNULL",
  );
  const hours = new Map<number, HourSums>();
  for (const [at, severity, count] of added.raw().iterate(from)) {
    const share = shareOf(at, severity, count);
    const sums = hours.get(share.hour);
    if (!sums) {
      hours.set(share.hour, share);
      continue;
    }
    sums.entries++;
    sums.occurrences += count;
    sums.rows += share.rows;
    sums.weight += share.weight;
    sums.severity += share.severity;
  }
  for (const sums of hours.values()) addToHour(database, sums);
}

export function addEntry(
  database: Database,
  id: number,
  at: number,
  severity: number,
  context: string | null,
): void {
  database
    .sql("INSERT INTO synapsen_entries VALUES (?, ?, ?, 1, ?)")
    .run(id, at, severity, context);
}

/** What one entry adds to its hour. Without a severity it is counted, but has no say in the mood. */
export function shareOf(at: number, severity: number | null, count: number): HourSums {
  const share = moodShare(at, severity ?? 0);
  const rows = severity === null ? 0 : 1;
  return {
    hour: share.hour,
    entries: 1,
    occurrences: count,
    rows,
    weight: rows * share.weight,
    severity: share.severity,
  };
}

export function addToHour(
  database: Database,
  { hour, entries, occurrences, rows, weight, severity }: HourSums,
): void {
  database
    .sql(`
      INSERT INTO synapsen_hours VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
        entries = entries + excluded.entries, occurrences = occurrences + excluded.occurrences,
        rated = rated + excluded.rated, weight = weight + excluded.weight, severity = severity + excluded.severity`)
    .run(hour, entries, occurrences, rows, weight, severity);
}
