import { join } from "node:path";
import { type Database, openDatabase } from "@x/store";
import type { Entry, EntryKind } from "./entries.ts";
import { MIGRATIONS } from "./schema.ts";

export const DEFAULT_FOLDER = "~/.hindbrain";
export const LOG_FILE = "hooks.db";

const DAY_MS = 24 * 60 * 60 * 1000;
/** How long copies of code are kept, and notices that quote it. */
export const CODE_LIFE_MS = DAY_MS;
const LOG_LIFE_MS = 30 * DAY_MS;
/** What is nearly due goes too. Otherwise each event would erase the one of a day before it. */
const ERASE_AHEAD_MS = 30 * 60_000;
/** A command line can hold code, in a here-document. */
const HAS_LINE = "kind = 'before-command' AND data ->> 'line' IS NOT NULL";

export interface SessionRow {
  number: number;
  client: string;
  id: string;
  lastAt: number;
  /** The client's process, once two events have named the same one. */
  pid: number | null;
}

/** All sessions' logs, in one SQLite file that any number of processes may share. */
export class LogStore {
  readonly database: Database;

  /** With no folder, it lives in memory. */
  constructor(folder: string | undefined, lockTimeoutMs?: number) {
    const path = folder === undefined ? ":memory:" : join(folder, LOG_FILE);
    this.database = openDatabase({ path, migrations: MIGRATIONS, lockTimeoutMs });
  }

  /** Inside a write: notes that a session is alive, and gives its number. */
  touch(client: string, id: string, at: number, pid: number | undefined): number {
    // A hook that is started through a shell has a new parent each time, which tells us nothing.
    const upsert = `INSERT INTO sessions (client, id, last_at, pid) VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET last_at = max(last_at, excluded.last_at),
        is_pid_sure = coalesce(pid = excluded.pid, 0), pid = excluded.pid
      RETURNING number`;
    return this.database
      .sql<number>(upsert)
      .pluck()
      .get(client, id, at, pid ?? null)!;
  }

  session(client: string, id: string): SessionRow | undefined {
    const query = `SELECT number, client, id, last_at AS lastAt, iif(is_pid_sure, pid, NULL) AS pid
                   FROM sessions WHERE client = ? AND id = ?`;
    return this.database.read(() => this.database.sql<SessionRow>(query).get(client, id));
  }

  /** When each client last sent an event. */
  lastHeard(): Map<string, number> {
    const query = "SELECT client, max(last_at) FROM sessions WHERE client != '' GROUP BY client";
    return new Map(
      this.database.read(() => this.database.sql<[string, number]>(query).raw().all()),
    );
  }

  /** The entries that `where`, a piece of SQL, selects. */
  select<Kind extends EntryKind>(where: string, ...values: unknown[]): Entry<Kind>[] {
    const query = `SELECT seq, at, session, subagent, kind, root, call_id AS callId, data
                   FROM log WHERE ${where}`;
    return this.database
      .read(() => this.database.sql<Entry<Kind> & { data: string }>(query).all(...values))
      .map((row) => ({ ...row, data: JSON.parse(row.data) }));
  }

  /** Erases what has outlived its time. When nothing has, it only reads. */
  expire(now: number): void {
    const db = this.database;
    const limitsAt = (at: number) => ({ code: at - CODE_LIFE_MS, log: at - LOG_LIFE_MS });
    const isDue = `SELECT EXISTS (SELECT 1 FROM text_uses WHERE at < @code)
      OR EXISTS (SELECT 1 FROM checkpoints WHERE seen_at < @code)
      OR EXISTS (SELECT 1 FROM log WHERE waiting IS NOT NULL AND at < @code)
      OR EXISTS (SELECT 1 FROM log WHERE ${HAS_LINE} AND at < @code)
      OR EXISTS (SELECT 1 FROM log WHERE at < @log)`;
    if (!db.read(() => db.sql(isDue).pluck().get(limitsAt(now)))) return;
    db.write(() => {
      for (const statement of [
        "DELETE FROM texts WHERE id IN (SELECT id FROM text_uses WHERE at < @code)",
        "DELETE FROM text_uses WHERE at < @code",
        "DELETE FROM checkpoints WHERE seen_at < @code",
        "UPDATE log SET waiting = NULL WHERE waiting IS NOT NULL AND at < @code",
        `UPDATE log SET data = json_remove(data, '$.line') WHERE ${HAS_LINE} AND at < @code`,
        "DELETE FROM log WHERE at < @log",
        "DELETE FROM sessions WHERE last_at < @log",
      ])
        db.sql(statement).run(limitsAt(now + ERASE_AHEAD_MS));
    });
    db.purge();
  }
}
