import { setTimeout as sleep } from "node:timers/promises";
import { type Database, openDatabase } from "@x/store";
import { HindbrainError } from "@x/store/errors";
import { applyRecord, applyState, SAME_FIX } from "./deriving.ts";
import type { CodeRecord, Event, State } from "./events.ts";
import { ProjectIndex } from "./project-index.ts";
import { DERIVED_TABLES, INDEX_VERSION, MIGRATIONS } from "./schema.ts";
import { isEmptied, scrubbed } from "./scrubbing.ts";

/** A record's derived row. */
export interface Row {
  ref: number;
  latest: number;
  project: string;
  id: string;
  type: CodeRecord["type"];
  state: State;
  times: number;
  at: number;
  origin: string | null;
  path: string | null;
  change: number | null;
}

export const SELECT_ROW =
  "SELECT ref, latest, project, id, type, state, times, at, origin, path, change FROM records";

/** Events that a rebuild takes under one lock: about a tenth of a second's work. */
const REBUILD_STEP = 200;
/** While the index is being rebuilt, the first event of the log that it still lacks. Otherwise 0. */
const REBUILD_FROM = "rebuild_from";

/** The log, and the tables and indexes that follow it. Other code writes only through `append`. */
export class Ledger {
  readonly database: Database;
  readonly #indexes = new Map<string, ProjectIndex>();
  readonly #changed = new Set<ProjectIndex>();
  #version = -1;
  #wasIndexed = false;
  /** Rises whenever records are deleted, which no index can follow by adding. */
  #generation = -1;

  constructor(
    path: string,
    readonly now: () => number,
    waitMs?: number,
  ) {
    this.database = openDatabase({ path, migrations: MIGRATIONS, lockTimeoutMs: waitMs });
  }

  /** False after an upgrade, until the index has been rebuilt. Till then nothing else works. */
  isIndexed(): boolean {
    return this.database.read(
      () => this.meta("index_version") >= INDEX_VERSION && this.meta(REBUILD_FROM) === 0,
    );
  }

  /** Whether a rebuild would be over in a moment. */
  isSmall(): boolean {
    const last = () => this.database.sql<number>("SELECT max(seq) FROM log").pluck().get() ?? 0;
    return this.database.read(last) < REBUILD_STEP / 4;
  }

  /** Rebuilds in short steps. Any process can take the next, so one that is killed loses nothing. */
  async rebuild(): Promise<void> {
    while (!this.isIndexed()) {
      this.#transact(() => this.#rebuildStep());
      if (this.isIndexed()) this.database.purge();
      await sleep(0);
    }
  }

  read<Result>(work: () => Result): Result {
    return this.database.read(() => {
      this.#notice();
      this.#requireIndex();
      return work();
    });
  }

  write<Result>(work: () => Result): Result {
    return this.#transact(() => {
      this.#requireIndex();
      return work();
    });
  }

  #transact<Result>(work: () => Result): Result {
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

  /** Returns the event's place in the log. Telling a forgotten record again lifts its tombstone. */
  append(project: string, event: Event, at: number = this.now()): number {
    if ("dialect" in event && this.isForgotten(project, event.id)) {
      this.append(project, { type: "relearned", id: event.id });
    }
    const { lastInsertRowid } = this.database
      .sql("INSERT INTO log (project, id, type, at, event) VALUES (?, ?, ?, ?, ?)")
      .run(project, event.id, event.type, at, JSON.stringify(event));
    this.#apply(Number(lastInsertRowid), project, event, at);
    return Number(lastInsertRowid);
  }

  /** What learns by itself asks this first: only a deliberate act brings a forgotten record back. */
  isForgotten(project: string, id: string): boolean {
    const last = this.database.sql<string>(
      `SELECT type FROM log INDEXED BY log_by_id
       WHERE project = ? AND id = ? AND type IN ('forgotten', 'relearned') ORDER BY seq DESC`,
    );
    return last.pluck().get(project, id) === "forgotten";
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

  /** The lessons that make the same change as this one, itself included. */
  sameFix({ project, change, path }: Pick<Row, "project" | "change" | "path">): Row[] {
    return this.database.sql<Row>(`${SELECT_ROW} WHERE ${SAME_FIX}`).all({ project, change, path });
  }

  /** A record as it was last told. */
  recordOf<Type extends CodeRecord = CodeRecord>(row: Pick<Row, "latest">): Type {
    const select = this.database.sql<string>("SELECT event FROM log WHERE seq = ?");
    return JSON.parse(select.pluck().get(row.latest)!);
  }

  /** The events of one type about one id, oldest first. */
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

  /** Deletes records, log events included; with no `ids`, all that a project has. */
  erase(project: string, ids?: readonly string[]): void {
    const { database } = this;
    const values = { project, ids: ids ? JSON.stringify(ids) : null };
    const chosen =
      "project = :project AND (:ids IS NULL OR id IN (SELECT value FROM json_each(:ids)))";
    const ofChosen = `ref IN (SELECT ref FROM records WHERE ${chosen})`;
    database.sql(`DELETE FROM patterns WHERE ${ofChosen}`).run(values);
    database.sql(`DELETE FROM fix_keys WHERE project = :project AND ${ofChosen}`).run(values);
    database.sql(`DELETE FROM records WHERE ${chosen}`).run(values);
    database.sql(`DELETE FROM log WHERE ${chosen}`).run(values);
    if (!ids) database.sql("DELETE FROM team_cursors WHERE project = ?").run(project);
    database.sql("DELETE FROM snapshots WHERE project = ?").run(project);
    database.sql("DELETE FROM projects WHERE project = ?").run(project);
    database
      .sql(
        `INSERT INTO projects
         SELECT project, sum(NOT EXISTS (SELECT 1 FROM records AS failure
                  WHERE failure.project = record.project AND failure.id = record.origin)), 0, count(*)
         FROM records AS record WHERE project = ? GROUP BY project`,
      )
      .run(project);
    this.#startGeneration();
    this.#changed.add(this.index(project));
  }

  /** Gives one project all that another has. */
  merge(from: string, into: string): void {
    const { database } = this;
    const both = "WHERE project IN (:from, :into)";
    const run = (sql: string): unknown => database.sql(sql).run({ from, into });
    const derived = ["records", "fix_keys", "snapshots", "projects"];
    const isRename = !database.sql("SELECT 1 FROM log WHERE project = ?").get(into);
    run("UPDATE log SET project = :into WHERE project = :from");
    run(`DELETE FROM team_cursors ${both}`);
    this.#startGeneration();
    if (isRename) {
      for (const table of derived) {
        run(`UPDATE OR REPLACE ${table} SET project = :into WHERE project = :from`);
      }
      return;
    }
    run(`DELETE FROM patterns WHERE ref IN (SELECT ref FROM records ${both})`);
    for (const table of derived) run(`DELETE FROM ${table} ${both}`);
    const events = database.sql<{ seq: number; at: number; event: string }>(
      "SELECT seq, at, event FROM log WHERE project = ? ORDER BY seq",
    );
    for (const { seq, at, event } of events.all(into)) {
      this.#apply(seq, into, JSON.parse(event), at);
    }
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
    this.#wasIndexed = false;
    this.#version = version;
    this.#generation = generation;
  }

  #requireIndex(): void {
    this.#wasIndexed ||= this.isIndexed();
    if (this.#wasIndexed) return;
    throw new HindbrainError(
      "store_indexing",
      `The index of ${this.database.path} must be rebuilt after an upgrade. Any calyx-mcp command does that.`,
    );
  }

  #startGeneration(): void {
    this.#generation = this.meta("generation") + 1;
    this.setMeta("generation", this.#generation);
    this.#indexes.clear();
    this.#changed.clear();
  }

  #rebuildStep(): void {
    if (this.meta("index_version") < INDEX_VERSION) {
      this.database.raw.exec(DERIVED_TABLES);
      this.setMeta("index_version", INDEX_VERSION);
      this.setMeta(REBUILD_FROM, 1);
      this.#startGeneration();
    }
    const from = this.meta(REBUILD_FROM);
    if (from === 0) return;
    const events = this.database
      .sql<{ seq: number; project: string; at: number; event: string }>(
        `SELECT seq, project, at, event FROM log WHERE seq >= ? ORDER BY seq LIMIT ${REBUILD_STEP}`,
      )
      .all(from);
    const rewrite = this.database.sql("UPDATE log SET event = ? WHERE seq = ?");
    for (const { seq, project, at, event: stored } of events) {
      const event = scrubbed<Event>(JSON.parse(stored));
      const text = JSON.stringify(event);
      if (text !== stored) rewrite.run(text, seq);
      this.#apply(seq, project, event, at);
    }
    this.setMeta(REBUILD_FROM, events.length < REBUILD_STEP ? 0 : events.at(-1)!.seq + 1);
  }

  #apply(seq: number, project: string, event: Event, at: number): void {
    if (event.type !== "state" && !("dialect" in event)) return;
    const index = this.index(project);
    this.#changed.add(index);
    if (event.type === "state") applyState(this.database, project, event.id, event.state);
    else applyRecord(this.database, index, event, { seq, at });
    if (isEmptied(event)) applyState(this.database, project, event.id, "dismissed");
    index.markStale();
  }
}
