import type { Migration } from "@x/store";
import { fieldsFromProse } from "./fields-from-prose.ts";
import { redactStored } from "./redact-stored.ts";

/**
 * `log` is the truth of a map. `nodes`, `touches` and `links` are its current state, written in the
 * same transaction. Each `body` is the JSON of a document object, and the columns beside it only
 * serve indexes. Tables with large rows keep their rowid: without one, every seek that passes such
 * a row reads all of it.
 */
export const MIGRATIONS: Migration[] = [
  `
  CREATE TABLE maps (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    header TEXT NOT NULL,
    seq INTEGER NOT NULL,
    updated_at TEXT NOT NULL,
    archived INTEGER NOT NULL,
    -- Nodes, tasks by standing, and files: see rollup.ts.
    counts TEXT NOT NULL,
    -- The repository, and the real path of the workspace (or checkout) that paths are relative to.
    project TEXT,
    folder TEXT,
    -- The last of a person's entries that the agent has been told of.
    told_seq INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX maps_by_update ON maps (updated_at, number, archived, project, folder);

  CREATE TABLE log (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    timestamp TEXT NOT NULL,
    actor TEXT NOT NULL,
    activity TEXT NOT NULL,
    patches TEXT NOT NULL,
    UNIQUE (map, seq)
  ) STRICT;
  CREATE INDEX log_of_person ON log (map, seq) WHERE actor = 'person';

  CREATE TABLE nodes (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    id TEXT NOT NULL,
    parent TEXT,
    position INTEGER NOT NULL,
    type TEXT NOT NULL,
    status TEXT,
    key TEXT,
    waits INTEGER NOT NULL,
    -- A task's status, or 'completed' once all of its subtasks are done.
    standing TEXT,
    -- It is a planned task with no subtasks, or leads to one past no blocked task.
    has_work INTEGER NOT NULL DEFAULT 0,
    updated_at TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (map, id)
  ) STRICT;
  CREATE INDEX nodes_in_order ON nodes (map, parent, position);
  CREATE INDEX nodes_by_standing ON nodes (map, parent, standing) WHERE standing IS NOT NULL;
  CREATE INDEX nodes_with_work ON nodes (map, parent, position) WHERE has_work;
  CREATE INDEX nodes_of_type ON nodes (map, parent, type, position) WHERE status IS NULL;
  CREATE INDEX nodes_by_age ON nodes (map, ifnull(status, type), updated_at, id);
  CREATE INDEX nodes_by_key ON nodes (map, key) WHERE key IS NOT NULL;
  CREATE INDEX nodes_waiting ON nodes (map) WHERE waits;

  CREATE TABLE touches (
    position INTEGER PRIMARY KEY,
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    node TEXT NOT NULL,
    path TEXT NOT NULL,
    logged INTEGER NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (map, path, node)
  ) STRICT;
  CREATE INDEX touches_of_node ON touches (map, node);

  CREATE TABLE links (
    position INTEGER PRIMARY KEY,
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    id TEXT NOT NULL,
    source TEXT NOT NULL,
    target TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (map, id)
  ) STRICT;
  CREATE INDEX links_from ON links (map, source, target);
  CREATE INDEX links_to ON links (map, target);

  -- The open stretch of work: see git/baseline.ts.
  CREATE TABLE baselines (
    map INTEGER PRIMARY KEY REFERENCES maps ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    body TEXT NOT NULL
  ) STRICT;

  CREATE TABLE diffs (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    node TEXT NOT NULL,
    stretch INTEGER NOT NULL,
    path TEXT NOT NULL,
    body TEXT NOT NULL,
    patch TEXT NOT NULL,
    UNIQUE (map, stretch, path)
  ) STRICT;
  CREATE INDEX diffs_of_node ON diffs (map, node);

  -- JSON files in the data folder that have been read: into a map, or with a problem.
  CREATE TABLE found_files (
    name TEXT PRIMARY KEY,
    stamp TEXT NOT NULL,
    map_id TEXT,
    problem TEXT
  ) STRICT, WITHOUT ROWID;
  `,
  `
  -- The session that writes to this map. A session has one map, though many may name it.
  ALTER TABLE maps ADD COLUMN session TEXT;
  CREATE UNIQUE INDEX maps_by_session ON maps (session) WHERE session IS NOT NULL;
  UPDATE maps SET counts = json_set(counts, '$.openFlags', 0);
  `,
  fieldsFromProse,
  redactStored,
  `
  -- Redacted versions of uncommitted files, each once, for as long as some map uses it.
  CREATE TABLE texts (id TEXT NOT NULL UNIQUE, text TEXT NOT NULL) STRICT;
  CREATE TABLE text_uses (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    id TEXT NOT NULL,
    PRIMARY KEY (map, id)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX text_uses_by_id ON text_uses (id);
  CREATE TRIGGER unused_texts AFTER DELETE ON text_uses
  WHEN NOT EXISTS (SELECT 1 FROM text_uses WHERE id = old.id)
  BEGIN DELETE FROM texts WHERE id = old.id; END;

  -- What several rows of diffs add up to: see store/diffs.ts.
  CREATE TABLE net_diffs (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    patch TEXT NOT NULL,
    UNIQUE (map, key)
  ) STRICT;
  `,
  `
  -- The working tree's key, and where its top was when the map last looked: see following.ts.
  ALTER TABLE maps ADD COLUMN tree TEXT;
  ALTER TABLE maps ADD COLUMN root TEXT;
  CREATE INDEX maps_by_tree ON maps (tree, project, root);
  CREATE INDEX maps_by_project ON maps (project);
  `,
  `
  -- How far each session has reported its changes to a map: see git/report.ts.
  CREATE TABLE reports (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    source TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (map, source)
  ) STRICT, WITHOUT ROWID;
  `,
  `
  -- Sharing with a team: see team/. A copy is of another member's map.
  ALTER TABLE maps ADD COLUMN is_copy INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE maps ADD COLUMN sent_seq INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE maps ADD COLUMN diffs_due INTEGER NOT NULL DEFAULT 1;
  CREATE INDEX maps_due ON maps (project) WHERE NOT is_copy AND (sent_seq < seq OR diffs_due);
  CREATE TRIGGER diffs_insert_due AFTER INSERT ON diffs
  BEGIN UPDATE maps SET diffs_due = 1 WHERE number = new.map AND diffs_due != 1; END;
  CREATE TRIGGER diffs_update_due AFTER UPDATE ON diffs
  BEGIN UPDATE maps SET diffs_due = 1 WHERE number = new.map AND diffs_due != 1; END;
  CREATE TRIGGER diffs_delete_due AFTER DELETE ON diffs
  BEGIN UPDATE maps SET diffs_due = 1 WHERE number = old.map AND diffs_due != 1; END;
  CREATE TRIGGER net_diffs_insert_due AFTER INSERT ON net_diffs
  BEGIN UPDATE maps SET diffs_due = 1 WHERE number = new.map AND diffs_due != 1; END;
  CREATE TRIGGER touches_insert_due AFTER INSERT ON touches
  BEGIN UPDATE maps SET diffs_due = 1 WHERE number = new.map AND diffs_due != 1; END;
  CREATE TRIGGER touches_delete_due AFTER DELETE ON touches
  BEGIN UPDATE maps SET diffs_due = 1 WHERE number = old.map AND diffs_due != 1; END;

  CREATE TABLE sent_diffs (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    path TEXT NOT NULL,
    digest TEXT NOT NULL,
    revision INTEGER NOT NULL,
    is_sent INTEGER NOT NULL,
    PRIMARY KEY (map, path)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE copied_diffs (
    map INTEGER NOT NULL REFERENCES maps ON DELETE CASCADE,
    path TEXT NOT NULL,
    revision INTEGER NOT NULL,
    nodes TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (map, path)
  ) STRICT;

  CREATE TABLE team_messages (
    origin TEXT NOT NULL UNIQUE,
    project TEXT NOT NULL,
    kind TEXT NOT NULL,
    map_id TEXT NOT NULL,
    body TEXT NOT NULL,
    is_sent INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX team_messages_by_map ON team_messages (map_id);
  CREATE INDEX team_messages_due ON team_messages (project, kind) WHERE NOT is_sent;

  CREATE TABLE team_cursors (
    project TEXT NOT NULL,
    log TEXT NOT NULL,
    cursor TEXT NOT NULL,
    PRIMARY KEY (project, log)
  ) STRICT, WITHOUT ROWID;
  `,
];
