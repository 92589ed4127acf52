/** Functions run as the schema's owner, so that a writer needs no right to change a table. */
const AS_OWNER = "SECURITY DEFINER SET search_path = pg_catalog, pg_temp";

/** Each is run once, in order. Never edit one that has been released. */
export const MIGRATIONS = [
  `
  CREATE SCHEMA IF NOT EXISTS hindbrain;
  CREATE TABLE hindbrain.version (version integer NOT NULL);
  INSERT INTO hindbrain.version VALUES (0);

  CREATE TABLE hindbrain.projects (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    name text NOT NULL UNIQUE,
    -- Tells this project from one of the same name in a database that was made anew.
    token uuid NOT NULL DEFAULT gen_random_uuid(),
    -- The position of its last entry.
    head bigint NOT NULL DEFAULT 0
  );

  CREATE TABLE hindbrain.entries (
    position bigint NOT NULL,
    number bigint NOT NULL,
    received_at timestamptz NOT NULL DEFAULT now(),
    project integer NOT NULL REFERENCES hindbrain.projects ON DELETE CASCADE,
    format integer NOT NULL,
    -- lessons, maps or comments. A member follows those that it needs.
    log text COLLATE "C" NOT NULL,
    origin text COLLATE "C" NOT NULL,
    kind text NOT NULL,
    subject text COLLATE "C" NOT NULL,
    role text NOT NULL DEFAULT session_user,
    -- JSON, or null once erased.
    body text,
    PRIMARY KEY (project, log, position),
    UNIQUE (project, origin, number)
  );
  CREATE INDEX entries_with_text ON hindbrain.entries (project, subject) WHERE body IS NOT NULL;

  CREATE TABLE hindbrain.tombstones (
    project integer REFERENCES hindbrain.projects ON DELETE CASCADE,
    subject text COLLATE "C",
    is_lesson boolean,
    PRIMARY KEY (project, subject, is_lesson)
  );

  CREATE TABLE hindbrain.members (
    project integer REFERENCES hindbrain.projects ON DELETE CASCADE,
    person text,
    machine text,
    role text NOT NULL,
    shares_maps boolean NOT NULL,
    takes_comments boolean NOT NULL,
    -- How far it has read the lessons.
    position bigint NOT NULL,
    seen_at timestamptz NOT NULL,
    PRIMARY KEY (project, person, machine)
  );

  CREATE FUNCTION hindbrain.add_project(project_name text) RETURNS void
  LANGUAGE sql ${AS_OWNER} AS $$
    INSERT INTO hindbrain.projects (name) VALUES (project_name) ON CONFLICT DO NOTHING;
  $$;

  -- The project's row stays locked until the commit, so entries become visible in the order of their
  -- positions, and a reader that has seen one has missed none before it. A sequence would not promise
  -- that. It is one statement, so a client that stalls or dies never holds the lock.
  CREATE FUNCTION hindbrain.push(project_id integer, log_name text, batch json) RETURNS integer
  LANGUAGE plpgsql ${AS_OWNER} AS $$
  DECLARE
    start bigint;
    last bigint;
    given record;
    of_lessons boolean := log_name = 'lessons';
    is_erased boolean;
  BEGIN
    SELECT head INTO STRICT start FROM hindbrain.projects WHERE id = project_id FOR NO KEY UPDATE;
    last := start;
    FOR given IN SELECT * FROM json_to_recordset(batch) AS entry(
      origin text, number bigint, kind text, subject text, format integer, body text, effect text)
    LOOP
      is_erased := coalesce(given.effect, '') NOT IN ('erase', 'revive') AND EXISTS (
        SELECT FROM hindbrain.tombstones
        WHERE project = project_id AND subject = given.subject AND is_lesson = of_lessons);
      INSERT INTO hindbrain.entries (project, log, position, origin, number, kind, subject, format, body)
      VALUES (project_id, log_name, last + 1, given.origin, given.number, given.kind, given.subject,
              given.format, CASE WHEN NOT is_erased THEN given.body END)
      ON CONFLICT (project, origin, number) DO NOTHING;
      CONTINUE WHEN NOT FOUND;
      last := last + 1;

      IF given.effect = 'erase' THEN
        INSERT INTO hindbrain.tombstones VALUES (project_id, given.subject, of_lessons)
        ON CONFLICT DO NOTHING;
        UPDATE hindbrain.entries SET body = NULL
        WHERE project = project_id AND subject = given.subject AND body IS NOT NULL
          AND (log = 'lessons') = of_lessons AND position + 0 < last;
      ELSIF given.effect = 'revive' THEN
        DELETE FROM hindbrain.tombstones
        WHERE project = project_id AND subject = given.subject AND is_lesson = of_lessons;
      ELSIF given.effect = 'replace' THEN
        UPDATE hindbrain.entries SET body = NULL
        WHERE project = project_id AND origin = given.origin AND number < given.number
          AND body IS NOT NULL;
      END IF;
    END LOOP;
    IF last > start THEN
      UPDATE hindbrain.projects SET head = last WHERE id = project_id;
      PERFORM pg_notify('hindbrain_' || project_id || '_' || log_name, '');
    END IF;
    RETURN last - start;
  END $$;

  CREATE FUNCTION hindbrain.check_in(integer, text, text, boolean, boolean, bigint) RETURNS void
  LANGUAGE sql ${AS_OWNER} AS $$
    INSERT INTO hindbrain.members VALUES ($1, $2, $3, session_user, $4, $5, $6, now())
    ON CONFLICT (project, person, machine) DO UPDATE
    SET role = session_user, shares_maps = $4, takes_comments = $5, position = $6, seen_at = now();
  $$;

  -- Containers come and go without a word, so whoever leaves or joins clears those long unseen.
  CREATE FUNCTION hindbrain.check_out(integer, text, text) RETURNS void
  LANGUAGE sql ${AS_OWNER} AS $$
    DELETE FROM hindbrain.members
    WHERE project = $1 AND ((person, machine) = ($2, $3) OR seen_at < now() - interval '30 days');
  $$;

  REVOKE ALL ON ALL FUNCTIONS IN SCHEMA hindbrain FROM PUBLIC;
  `,
];
