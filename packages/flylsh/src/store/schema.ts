import type { Migration } from "@x/store";

export const MIGRATIONS: readonly Migration[] = [
  `CREATE TABLE log (
     seq INTEGER PRIMARY KEY AUTOINCREMENT,
     project TEXT NOT NULL,
     id TEXT NOT NULL,
     type TEXT NOT NULL,
     at INTEGER NOT NULL,
     event TEXT NOT NULL
   ) STRICT;
   CREATE INDEX log_by_id ON log (project, id, type);
   CREATE TABLE meta (key TEXT PRIMARY KEY, value INTEGER NOT NULL) STRICT, WITHOUT ROWID;`,
  // An entry's name in a team's shared log, and whether that log is known to have it: see replica.ts.
  `ALTER TABLE log ADD COLUMN origin TEXT;
   ALTER TABLE log ADD COLUMN number INTEGER;
   ALTER TABLE log ADD COLUMN is_shared INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX log_due ON log (project) WHERE NOT is_shared AND type NOT IN ('success', 'bookmark');
   CREATE TABLE team_cursors (
     project TEXT NOT NULL,
     log TEXT NOT NULL,
     cursor TEXT NOT NULL,
     PRIMARY KEY (project, log)
   ) STRICT, WITHOUT ROWID;`,
];

/** Raise it with any change to redaction, lexing, features, patterns, tags or the tables below. */
export const INDEX_VERSION = 16;

/** Everything here is made from the log, and made again when `INDEX_VERSION` changes. */
export const DERIVED_TABLES = `
  DROP TABLE IF EXISTS memories;  -- what earlier versions called the next one
  DROP TABLE IF EXISTS records;
  DROP TABLE IF EXISTS patterns;
  DROP TABLE IF EXISTS fix_keys;
  DROP TABLE IF EXISTS projects;
  DROP TABLE IF EXISTS snapshots;

  CREATE TABLE records (
    ref INTEGER PRIMARY KEY,  -- its first event in the log
    latest INTEGER NOT NULL,  -- its last
    project TEXT NOT NULL,
    id TEXT NOT NULL,
    type TEXT NOT NULL,
    state TEXT NOT NULL,
    times INTEGER NOT NULL,
    at INTEGER NOT NULL,
    origin TEXT,              -- a lesson's failure or commit
    path TEXT,
    change INTEGER,           -- equal for lessons that make the same change
    exact INTEGER,
    shape INTEGER,
    is_excerpt INTEGER NOT NULL,
    has_failure INTEGER NOT NULL,  -- a lesson whose failure is a record too
    tag BLOB NOT NULL,
    keys BLOB
  ) STRICT;
  CREATE UNIQUE INDEX records_by_id ON records (project, id);
  CREATE INDEX records_in_order ON records (project);
  CREATE INDEX records_by_origin ON records (origin) WHERE origin IS NOT NULL;
  CREATE INDEX records_by_change ON records (change) WHERE change IS NOT NULL;
  CREATE INDEX recounted ON records (project) WHERE times > 1 OR has_failure;
  CREATE INDEX records_by_exact ON records (exact, project) WHERE exact IS NOT NULL;
  CREATE INDEX records_by_shape ON records (shape, project, latest) WHERE shape IS NOT NULL;
  CREATE INDEX open_failures ON records (project, latest) WHERE type = 'failure' AND state = 'active';

  CREATE TABLE patterns (ref INTEGER PRIMARY KEY, pattern BLOB NOT NULL) STRICT;

  CREATE TABLE fix_keys (
    project TEXT NOT NULL,
    key INTEGER NOT NULL,
    ref INTEGER NOT NULL,
    share REAL NOT NULL,      -- of its lesson's keys
    PRIMARY KEY (project, key, ref)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE projects (
    project TEXT PRIMARY KEY,
    total INTEGER NOT NULL,   -- records, counting a failure and its lessons once
    saved INTEGER NOT NULL,   -- the last ref in the snapshots
    unsaved INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE snapshots (
    project TEXT NOT NULL,
    name TEXT NOT NULL,
    part INTEGER NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (project, name, part)
  ) STRICT;`;
