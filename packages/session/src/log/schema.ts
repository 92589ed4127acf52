export const MIGRATIONS = [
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

  // Activity, failing runs and edits move into the log. The failing runs' copies of code do not:
  // with no record of who changed what since, they could only teach a guess.
  `CREATE TABLE sessions (
     number INTEGER PRIMARY KEY AUTOINCREMENT, client TEXT NOT NULL, id TEXT NOT NULL,
     last_at INTEGER NOT NULL, pid INTEGER, is_pid_sure INTEGER NOT NULL DEFAULT 0, UNIQUE (client, id));
   CREATE TABLE log (
     seq INTEGER PRIMARY KEY AUTOINCREMENT, session INTEGER NOT NULL, subagent TEXT NOT NULL DEFAULT '',
     at INTEGER NOT NULL, kind TEXT NOT NULL, project TEXT, root TEXT, call_id TEXT, event_id TEXT,
     data TEXT NOT NULL, waiting TEXT);
   CREATE INDEX log_by_kind ON log (session, kind);
   CREATE INDEX log_by_agent ON log (session, subagent);
   CREATE INDEX log_by_time ON log (at);
   CREATE UNIQUE INDEX log_by_event ON log (session, event_id) WHERE event_id IS NOT NULL;
   CREATE INDEX log_waiting ON log (at) WHERE waiting IS NOT NULL;
   CREATE INDEX log_lines ON log (at) WHERE kind = 'before-command' AND data ->> 'line' IS NOT NULL;
   CREATE INDEX log_notices ON log (project) WHERE kind = 'notice';
   CREATE TABLE checkpoints (
     id INTEGER PRIMARY KEY AUTOINCREMENT, root TEXT NOT NULL, since INTEGER NOT NULL,
     at INTEGER NOT NULL, seen_at INTEGER NOT NULL, snapshot TEXT NOT NULL, changes TEXT NOT NULL);
   CREATE INDEX checkpoints_by_root ON checkpoints (root);
   CREATE INDEX checkpoints_by_time ON checkpoints (seen_at);
   CREATE TABLE texts (id TEXT PRIMARY KEY, text TEXT NOT NULL);
   CREATE TABLE text_uses (id TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
   CREATE INDEX text_uses_by_time ON text_uses (at);

   INSERT INTO sessions (client, id, last_at)
     SELECT '', id, max(at) FROM (SELECT '' AS id, at FROM activity
       UNION ALL SELECT agent, at FROM failed_runs UNION ALL SELECT session, at FROM edits) GROUP BY id;
   INSERT INTO log (session, at, kind, project, data)
     SELECT (SELECT number FROM sessions WHERE id = ''), at, 'notice', project, json_patch('{}', json_object(
       'kind', iif(kind IN ('warning', 'denial'), 'alarm', kind), 'to', iif(kind = 'lesson', 'person', 'agent'),
       'effect', iif(kind = 'denial', 'deny', NULL), 'subject', subject,
       'ids', iif(lesson_id IS NULL, NULL, json_array(lesson_id))))
     FROM activity ORDER BY at, rowid;
   INSERT INTO log (session, at, kind, root, data)
     SELECT number, at, 'run', root, json_object(
       'kind', 'test', 'outcome', 'failed', 'command', command, 'folder', root, 'failing', json_array(),
       'failedCount', 0, 'fingerprint', fingerprint, 'message', error, 'scopes', json_array(), 'commandSeq', 0)
     FROM failed_runs JOIN sessions ON id = agent ORDER BY at;
   INSERT INTO log (session, at, kind, root, data)
     SELECT number, at, 'edit', root, json_object('path', path) FROM edits JOIN sessions ON id = session;
   DROP TABLE seen; DROP TABLE failed_runs; DROP TABLE edits; DROP TABLE activity;`,
];
