// Our index of the log: an entry for each row, and their sums by the hour.

import { type Database, openDatabase } from "@x/store";
import { type MoodHour, moodShare } from "../model/mood.ts";
import { HOUR_MS } from "../model/time.ts";
import type { History, LocalTime } from "../storage/contracts.ts";
import type { LogTable } from "./log-table.ts";
import { hasObject, JOURNAL_TABLES } from "./tables.ts";

const BATCH = 5000;
const INDEX_TABLES = ["synapsen_journal", "synapsen_entries", "synapsen_hours"];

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

/**
 * An up-to-date index in memory, so that a read never writes to `file`. Queries run on it unchanged:
 * SQLite looks in the attached file for a table that the main database lacks.
 */
export function indexInMemory(file: Database, table: LogTable, localTime: LocalTime): Database {
  const index = openDatabase({ path: ":memory:", migrations: [JOURNAL_TABLES] });
  try {
    index.sql("ATTACH ? AS file").run(file.path);
    const copied = hasObject(file, "synapsen_journal") ? INDEX_TABLES : [];
    index.raw.transaction(() => {
      for (const name of copied)
        index.raw.exec(
          `DELETE FROM main.${name}; INSERT INTO main.${name} SELECT * FROM file.${name}`,
        );
      catchUp(index, table, localTime);
    })();
    return index;
  } catch (error) {
    index.close();
    throw error;
  }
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
  addToHour(database, shareOf(at, severity, 1));
}

/** What one entry adds to its hour. Without a severity it is counted, but does not affect the mood. */
function shareOf(at: number, severity: number | null, count: number): HourSums {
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

function addToHour(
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

/** False if the row is not in this journal. */
export function countRepeat(database: Database, kind: string, rowAt: number): boolean {
  // An imported time may be a rounding away from its row's.
  const at = database
    .sql<number>(`
      UPDATE synapsen_entries SET count = count + 1 WHERE id = (
        SELECT entry.id FROM synapsen_entries AS entry JOIN emotional_log AS log ON log.rowid = entry.id
        WHERE entry.at BETWEEN ? AND ? AND log.ereignis = ?
      ) RETURNING at`)
    .pluck()
    .get(rowAt - 1, rowAt + 1, kind);
  if (at === undefined) return false;
  database
    .sql("UPDATE synapsen_hours SET occurrences = occurrences + 1 WHERE hour = ?")
    .run(Math.floor(at / HOUR_MS));
  return true;
}

/** Whole hours come from their sums, so only the two ends are counted row by row. */
export function countEntries(
  database: Database,
  from: number,
  to: number,
): Omit<History, "recent"> {
  const firstHour = Math.ceil(from / HOUR_MS);
  const endHour = Math.max(firstHour, Math.floor(to / HOUR_MS));
  return database
    .sql<Omit<History, "recent">>(`
      SELECT total(entries) AS count, total(occurrences) AS occurrences FROM (
        SELECT entries, occurrences FROM synapsen_hours WHERE hour >= :firstHour AND hour < :endHour
        UNION ALL SELECT count(*), total(count) FROM synapsen_entries WHERE at BETWEEN :from AND :headEnd
        UNION ALL SELECT count(*), total(count) FROM synapsen_entries WHERE at BETWEEN :tailStart AND :to
      )`)
    .get({
      from,
      to,
      firstHour,
      endHour,
      headEnd: Math.min(to, firstHour * HOUR_MS - 1),
      tailStart: endHour * HOUR_MS,
    })!;
}
