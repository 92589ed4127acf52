// A journal is synapsen 0.1.0's `emotional_log` table, which another program may own, plus our
// `synapsen_*` tables. These hold UTC times, repeat counts, and hourly sums that keep reads fast.

import type { Database } from "@x/store";
import { HindbrainError } from "@x/store/errors";

const JOURNAL_FORMAT = 1;

export const JOURNAL_TABLES = `
  CREATE TABLE IF NOT EXISTS synapsen_journal (format INTEGER NOT NULL, stale INTEGER NOT NULL);
  INSERT INTO synapsen_journal SELECT 1, 0 WHERE NOT EXISTS (SELECT 1 FROM synapsen_journal);

  -- One for each row of emotional_log. "at" is its UTC instant, or null if its time is unreadable.
  CREATE TABLE IF NOT EXISTS synapsen_entries (
    id INTEGER PRIMARY KEY, at INTEGER, severity REAL, count INTEGER NOT NULL, context TEXT
  );
  CREATE INDEX IF NOT EXISTS synapsen_entries_at ON synapsen_entries (at, id, count);

  -- The entries, summed by UTC hour.
  CREATE TABLE IF NOT EXISTS synapsen_hours (
    hour INTEGER PRIMARY KEY, entries INTEGER NOT NULL, occurrences INTEGER NOT NULL,
    rated INTEGER NOT NULL, weight REAL NOT NULL, severity REAL NOT NULL
  );

  CREATE TABLE IF NOT EXISTS synapsen_checkpoints (
    at INTEGER, write INTEGER, kind TEXT NOT NULL, context TEXT NOT NULL, state TEXT NOT NULL,
    PRIMARY KEY (at, write)
  ) WITHOUT ROWID;

  -- The loop detector's memory, by agent and command.
  CREATE TABLE IF NOT EXISTS synapsen_tracks (
    key TEXT PRIMARY KEY, at INTEGER NOT NULL, run_ids TEXT NOT NULL, track TEXT
  );
  CREATE INDEX IF NOT EXISTS synapsen_tracks_at ON synapsen_tracks (at);
`;

/** Made by the first write that needs it, so that earlier versions still open the file. */
export const PROFILES_TABLE =
  "CREATE TABLE IF NOT EXISTS synapsen_profiles (at INTEGER PRIMARY KEY, profile TEXT NOT NULL)";

/** Tell us when someone else edits the log, so that the sums are made again. */
export const LOG_TRIGGERS = ["DELETE", "UPDATE OF timestamp, schwere"]
  .map(
    (change) => `
      CREATE TRIGGER IF NOT EXISTS synapsen_after_${change.slice(0, 6).toLowerCase()}
      AFTER ${change} ON emotional_log BEGIN
        DELETE FROM synapsen_entries WHERE id = old.rowid;
        UPDATE synapsen_journal SET stale = 1;
      END;`,
  )
  .join("");

export const STORE_MIGRATIONS = [
  `${JOURNAL_TABLES}
   CREATE TABLE synapsen_state (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL);`,
];

export function hasObject(database: Database, name: string): boolean {
  return database.sql("SELECT 1 FROM sqlite_master WHERE name = ?").get(name) !== undefined;
}

/** Whether our tables are there, and follow the log. */
export function hasOurTables(database: Database): boolean {
  if (!hasObject(database, "synapsen_journal")) return false;
  const format = database.sql<number>("SELECT format FROM synapsen_journal").pluck().get()!;
  if (format <= JOURNAL_FORMAT) return hasObject(database, "synapsen_after_delete");
  throw new HindbrainError(
    "store_newer",
    `${database.path} was written by a newer version (format ${format}; this one reads up to ${JOURNAL_FORMAT}), and was left as it is. Upgrade to open it.`,
  );
}
