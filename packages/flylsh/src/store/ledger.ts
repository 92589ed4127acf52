import { type Database, openDatabase } from "@x/store";
import { HindbrainError } from "@x/store/errors";
import { exactDigest, shapeDigest } from "../code/digest.ts";
import { readCode, tagOf } from "../code/features.ts";
import { compileFailure, compileLesson, Header } from "../reflex/pattern.ts";
import type { Event, Memory, State } from "./events.ts";
import { ProjectIndex, toBlob } from "./project-index.ts";
import { DERIVED_TABLES, INDEX_VERSION, MIGRATIONS } from "./schema.ts";

/** A memory's derived row. */
export interface Row {
  ref: number;
  latest: number;
  project: string;
  id: string;
  type: Memory["type"];
  state: State;
  times: number;
  at: number;
  origin: string | null;
}

export const SELECT_ROW =
  "SELECT ref, latest, project, id, type, state, times, at, origin FROM memories";

/** The log, and the tables and indexes that follow it. Other code writes only through `append`. */
export class Ledger {
  readonly database: Database;
  readonly #indexes = new Map<string, ProjectIndex>();
  readonly #changed = new Set<ProjectIndex>();
  #version = -1;
  /** Rises whenever memories are deleted, which no index can follow by adding. */
  #generation = -1;

  constructor(
    path: string,
    readonly now: () => number,
  ) {
    this.database = openDatabase({ path, migrations: MIGRATIONS });
    try {
      // What is hot is cached already, unpacked. SQLite's default would hold 16 MB of it again.
      this.database.raw.exec("PRAGMA cache_size=-2000");
      const isOutdated = () => this.meta("index_version") < INDEX_VERSION;
      if (this.database.read(isOutdated)) this.write(() => isOutdated() && this.#rebuild());
    } catch (error) {
      this.database.close();
      throw error;
    }
  }

  read<Result>(work: () => Result): Result {
    return this.database.read(() => {
      this.#notice();
      return work();
    });
  }

  write<Result>(work: () => Result): Result {
    try {
      return this.database.write(() => {
        this.#notice();
        const result = work();
        for (const index of this.#changed) index.saveIfDue();
        return result;
      });
    } catch (error) {
      // The indexes in memory may hold what was just rolled back.
      if (this.#changed.size > 0) this.#indexes.clear();
      throw error;
    } finally {
      this.#changed.clear();
    }
  }

  index(project: string): ProjectIndex {
    let index = this.#indexes.get(project);
    if (!index) {
      index = new ProjectIndex(this.database, project);
      this.#indexes.set(project, index);
    }
    return index;
  }

  append(project: string, event: Event, at: number = this.now()): void {
    const { lastInsertRowid } = this.database
      .sql("INSERT INTO log (project, id, type, at, event) VALUES (?, ?, ?, ?, ?)")
      .run(project, event.id, event.type, at, JSON.stringify(event));
    this.#apply(Number(lastInsertRowid), project, event, at);
  }

  setState({ project, id }: Pick<Row, "project" | "id">, state: State): void {
    this.append(project, { type: "state", id, state });
  }

  find(project: string, id: string): Row | undefined {
    return this.database.sql<Row>(`${SELECT_ROW} WHERE project = ? AND id = ?`).get(project, id);
  }

  row(ref: number): Row {
    return this.database.sql<Row>(`${SELECT_ROW} WHERE ref = ?`).get(ref)!;
  }

  /** The lessons that came from a failure or a commit, and still warn. */
  lessonsFrom(project: string, origin: string): Row[] {
    return this.database
      .sql<Row>(`${SELECT_ROW} WHERE origin = ? AND +project = ? AND state = 'active'`)
      .all(origin, project);
  }

  /** A memory as it was last told. */
  memory<Type extends Memory = Memory>(row: Pick<Row, "latest">): Type {
    const select = this.database.sql<string>("SELECT event FROM log WHERE seq = ?");
    return JSON.parse(select.pluck().get(row.latest)!);
  }

  /** The entries of one type about one id, oldest first. */
  events<Type extends Event["type"]>(project: string, id: string, type: Type) {
    return this.database
      .sql<string>("SELECT event FROM log WHERE project = ? AND id = ? AND type = ? ORDER BY seq")
      .pluck()
      .all(project, id, type)
      .map((event): Extract<Event, { type: Type }> => JSON.parse(event));
  }

  total(projects: readonly string[]): number {
    const select = this.database
      .sql<number>("SELECT total FROM projects WHERE project = ?")
      .pluck();
    return projects.reduce((sum, project) => sum + (select.get(project) ?? 0), 0);
  }

  projects(): string[] {
    return this.database.sql<string>("SELECT project FROM projects").pluck().all();
  }

  /** Deletes memories, log entries included; with no `ids`, all that a project has. */
  erase(project: string, ids?: readonly string[]): void {
    const { database } = this;
    const values = { project, ids: ids ? JSON.stringify(ids) : null };
    const chosen =
      "project = :project AND (:ids IS NULL OR id IN (SELECT value FROM json_each(:ids)))";
    database
      .sql(`DELETE FROM patterns WHERE ref IN (SELECT ref FROM memories WHERE ${chosen})`)
      .run(values);
    database.sql(`DELETE FROM memories WHERE ${chosen}`).run(values);
    database.sql(`DELETE FROM log WHERE ${chosen}`).run(values);
    database.sql("DELETE FROM snapshots WHERE project = ?").run(project);
    database.sql("DELETE FROM projects WHERE project = ?").run(project);
    database
      .sql(
        `INSERT INTO projects
         SELECT project, sum(NOT EXISTS (SELECT 1 FROM memories AS failure
                  WHERE failure.project = memory.project AND failure.id = memory.origin)), 0, count(*)
         FROM memories AS memory WHERE project = ? GROUP BY project`,
      )
      .run(project);
    this.#startGeneration();
    this.#changed.add(this.index(project));
  }

  meta(key: string): number {
    return this.database.sql<number>("SELECT value FROM meta WHERE key = ?").pluck().get(key) ?? 0;
  }

  setMeta(key: string, value: number): void {
    this.database.sql("INSERT OR REPLACE INTO meta VALUES (?, ?)").run(key, value);
  }

  /** Takes note of what other processes have committed. */
  #notice(): void {
    const version = this.database.version();
    if (version === this.#version) return;
    if (this.meta("index_version") > INDEX_VERSION) {
      throw new HindbrainError(
        "store_newer",
        `${this.database.path} was indexed by a newer version, and was left as it is. Upgrade, or restart this program if you have.`,
      );
    }
    const generation = this.meta("generation");
    if (generation !== this.#generation) this.#indexes.clear();
    for (const index of this.#indexes.values()) index.markStale();
    this.#version = version;
    this.#generation = generation;
  }

  #startGeneration(): void {
    this.#generation = this.meta("generation") + 1;
    this.setMeta("generation", this.#generation);
    this.#indexes.clear();
    this.#changed.clear();
  }

  #rebuild(): void {
    this.database.raw.exec(DERIVED_TABLES);
    this.setMeta("index_version", INDEX_VERSION);
    this.#startGeneration();
    const page = this.database.sql<{ seq: number; project: string; at: number; event: string }>(
      "SELECT seq, project, at, event FROM log WHERE seq > ? ORDER BY seq LIMIT 500",
    );
    for (let entries = page.all(0); entries.length > 0; entries = page.all(entries.at(-1)!.seq)) {
      for (const { seq, project, at, event } of entries)
        this.#apply(seq, project, JSON.parse(event), at);
    }
  }

  #apply(seq: number, project: string, event: Event, at: number): void {
    const { database } = this;
    if (event.type === "veto" || event.type === "bookmark") return;
    const index = this.index(project);
    this.#changed.add(index);
    if (event.type === "state") {
      const update = database.sql("UPDATE memories SET state = ? WHERE project = ? AND id = ?");
      update.run(event.state, project, event.id);
      index.markStale();
      return;
    }
    const origin = (event.type === "lesson" && (event.commit ?? event.origin)) || null;
    const repeat = database
      .sql(
        `UPDATE memories SET latest = ?, at = ?, times = times + 1, state = 'active',
           origin = coalesce(?, origin) WHERE project = ? AND id = ?`,
      )
      .run(seq, at, origin, project, event.id);
    if (repeat.changes > 0) {
      index.markStale();
      return;
    }
    const { tag, pattern, exact, shape } = derive(event);
    const isExcerpt = Number(event.type === "lesson" && !pattern?.[Header.SelfContained]);
    const keys = pattern && toBlob(index.keys().chooseKeys(pattern));
    database
      .sql("INSERT INTO memories VALUES (?, ?, ?, ?, ?, 'active', 1, ?, ?, ?, ?, ?, ?, ?)")
      .run(
        seq,
        seq,
        project,
        event.id,
        event.type,
        at,
        origin,
        exact,
        shape,
        isExcerpt,
        toBlob(tag),
        keys,
      );
    if (pattern) database.sql("INSERT INTO patterns VALUES (?, ?)").run(seq, toBlob(pattern));
    database
      .sql(
        `INSERT INTO projects VALUES (?, ?, 0, 1)
         ON CONFLICT DO UPDATE SET total = total + excluded.total, unsaved = unsaved + 1`,
      )
      .run(project, origin && this.find(project, origin) ? 0 : 1);
    index.markStale();
  }
}

function derive(memory: Memory) {
  if (memory.type === "lesson") {
    return {
      ...compileLesson(memory, memory.dialect),
      exact: null,
      shape: null,
    };
  }
  const code = readCode(memory.code, memory.dialect);
  const failed = memory.type === "failure";
  return {
    tag: tagOf(code),
    pattern: failed ? compileFailure(code) : null,
    exact: exactDigest(code.tokens),
    shape: failed ? shapeDigest(code.tokens) : null,
  };
}
