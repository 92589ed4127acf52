import { type Database, openDatabase } from "@x/store";
import type { Snapshot } from "@x/workspace";
import { dataPath } from "./folder.ts";

/** One agent's runs of one command in one working tree. */
export interface Track {
  agent: string;
  root: string;
  command: string;
}

export interface FailedRun {
  at: number;
  error: string;
  fingerprint: string;
  snapshot: Snapshot & { texts: [id: string, text: string][] };
}

export interface Activity {
  at: number;
  kind: "lesson" | "warning" | "denial" | "loop";
  /** A file, or a loop's evidence. A lesson's own text is not copied, so forgetting it is enough. */
  subject: string;
  lessonId?: string | null;
}

const DAY_MS = 24 * 60 * 60 * 1000;
const ACTIVITY_LIFE_MS = 30 * DAY_MS;

const MIGRATIONS = [
  `CREATE TABLE seen (key TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
   CREATE INDEX seen_by_time ON seen (at);
   CREATE TABLE failed_runs (
     agent TEXT NOT NULL, root TEXT NOT NULL, command TEXT NOT NULL, is_first INTEGER NOT NULL,
     at INTEGER NOT NULL, error TEXT NOT NULL, fingerprint TEXT NOT NULL, snapshot TEXT NOT NULL,
     PRIMARY KEY (root, agent, command, is_first));
   CREATE TABLE edits (
     root TEXT NOT NULL, path TEXT NOT NULL, session TEXT NOT NULL, at INTEGER NOT NULL,
     PRIMARY KEY (root, path, session)) WITHOUT ROWID;
   CREATE TABLE activity (
     at INTEGER NOT NULL, project TEXT NOT NULL, kind TEXT NOT NULL, subject TEXT NOT NULL, lesson_id TEXT);
   CREATE INDEX activity_by_project ON activity (project, at);`,
];

/** The hooks' short-term memory. All but the activity is forgotten after a day. */
export class HookStore {
  readonly #database: Database = openDatabase({
    path: dataPath("hooks.db"),
    migrations: MIGRATIONS,
  });

  /** True for only one caller with this key, however many processes ask at once. */
  isFirst(key: string): boolean {
    const db = this.#database;
    return db.write(() => {
      db.sql("DELETE FROM seen WHERE at < ?").run(Date.now() - DAY_MS);
      return db.sql("INSERT OR IGNORE INTO seen VALUES (?, ?)").run(key, Date.now()).changes > 0;
    });
  }

  /** Lets keys that start with `prefix` be first again, except those in `kept`. */
  unsee(prefix: string, kept: readonly string[]): void {
    const db = this.#database;
    const drop =
      "DELETE FROM seen WHERE key >= ? AND key < ? AND key NOT IN (SELECT value FROM json_each(?))";
    db.write(() => db.sql(drop).run(prefix, `${prefix}\u{10ffff}`, JSON.stringify(kept)));
  }

  /** Keeps a track's first failure, which holds the bug, and its latest, which holds the last attempt. */
  noteFailure(track: Track, { snapshot, ...failure }: Omit<FailedRun, "at">): void {
    const db = this.#database;
    const row = {
      ...track,
      ...failure,
      at: Date.now(),
      snapshot: JSON.stringify(snapshot),
    };
    const values = (isFirst: number): string =>
      `INTO failed_runs VALUES (@agent, @root, @command, ${isFirst}, @at, @error, @fingerprint, @snapshot)`;
    db.write(() => {
      this.#expire();
      const isFirst = db.sql(`INSERT OR IGNORE ${values(1)}`).run(row).changes > 0;
      if (!isFirst) db.sql(`INSERT OR REPLACE ${values(0)}`).run(row);
    });
  }

  /** Removes a track's failures and returns them, oldest first. */
  takeFailures(track: Track): FailedRun[] {
    const db = this.#database;
    const take = `DELETE FROM failed_runs WHERE agent = @agent AND root = @root AND command = @command
                  RETURNING at, error, fingerprint, snapshot`;
    const rows = db.write(() => {
      this.#expire();
      return db.sql<Omit<FailedRun, "snapshot"> & { snapshot: string }>(take).all(track);
    });
    if (rows.length > 0) db.purge();
    return rows
      .sort((a, b) => a.at - b.at)
      .map((row) => ({ ...row, snapshot: JSON.parse(row.snapshot) }));
  }

  /** Who edits what only matters while some run in that tree is failing. */
  noteEdit(root: string, path: string, session: string): void {
    const db = this.#database;
    const note = `INSERT OR REPLACE INTO edits SELECT @root, @path, @session, @at
                  WHERE EXISTS (SELECT 1 FROM failed_runs WHERE root = @root)`;
    db.write(() => db.sql(note).run({ root, path, session, at: Date.now() }));
  }

  /** The files that other sessions have edited since `since`, and this one has not. */
  editedByOthers(root: string, session: string, since: number): Set<string> {
    const db = this.#database;
    const query =
      "SELECT path FROM edits WHERE root = ? AND at >= ? GROUP BY path HAVING NOT max(session = ?)";
    return new Set(db.read(() => db.sql<string>(query).pluck().all(root, since, session)));
  }

  record(project: string, { kind, subject, lessonId }: Omit<Activity, "at">): void {
    const db = this.#database;
    db.write(() => {
      db.sql("DELETE FROM activity WHERE project = ? AND at < ?").run(
        project,
        Date.now() - ACTIVITY_LIFE_MS,
      );
      db.sql("INSERT INTO activity VALUES (?, ?, ?, ?, ?)").run(
        Date.now(),
        project,
        kind,
        subject,
        lessonId ?? null,
      );
    });
  }

  /** Newest first. */
  activity(project: string): Activity[] {
    const db = this.#database;
    const query = `SELECT at, kind, subject, lesson_id AS lessonId FROM activity
                   WHERE project = ? AND at >= ? ORDER BY at DESC, rowid DESC`;
    return db.read(() => db.sql<Activity>(query).all(project, Date.now() - ACTIVITY_LIFE_MS));
  }

  check(): string[] {
    return this.#database.check();
  }

  close(): void {
    this.#database.close();
  }

  #expire(): void {
    this.#database.sql("DELETE FROM failed_runs WHERE at < ?").run(Date.now() - DAY_MS);
    this.#database.sql("DELETE FROM edits WHERE at < ?").run(Date.now() - DAY_MS);
  }
}
