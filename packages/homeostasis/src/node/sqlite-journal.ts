import { redact } from "@x/secrets/redact";
import type { Database } from "@x/store";
import { LIMITS } from "../limits.ts";
import { usableModel } from "../model/dynamics.ts";
import type { MoodHour } from "../model/mood.ts";
import { DAY_MS, Zone } from "../model/time.ts";
import type { AnyProfile } from "../profile/types.ts";
import type {
  Checkpoint,
  History,
  Journal,
  JournalEntry,
  LocalTime,
  Mark,
  NewEntry,
} from "../storage/contracts.ts";
import {
  addEntry,
  catchUp,
  countEntries,
  countRepeat,
  indexInMemory,
  isBehind,
} from "./log-index.ts";
import { createLogTable, LogTable } from "./log-table.ts";
import { SqliteFile } from "./sqlite-file.ts";
import { hasObject, hasOurTables, JOURNAL_TABLES, LOG_TRIGGERS, PROFILES_TABLE } from "./tables.ts";

/**
 * A journal in the `emotional_log` table of a SQLite file. An existing table is used as it is, and
 * only a write adds our tables beside it.
 */
export class SqliteJournal implements Journal {
  /** @internal */
  readonly file: SqliteFile;
  #hormones: readonly string[] = [];
  #localTime: LocalTime = new Zone();
  #table: LogTable | undefined;
  #sawOurTables = false;
  /** Serves reads while the file's own index is missing or behind. */
  #memoryIndex: { index: Database; version: number } | undefined;

  constructor(path: string);
  /** @internal */
  constructor(file: SqliteFile);
  constructor(place: string | SqliteFile) {
    this.file = typeof place === "string" ? new SqliteFile(place, [JOURNAL_TABLES]) : place;
  }

  /** Opens a journal, and creates it at once, with a column for each hormone, if there is none. */
  static forProfile(path: string, profile: AnyProfile): SqliteJournal {
    const journal = new SqliteJournal(path);
    journal.attach([...usableModel(profile).byId.keys()], new Zone());
    if (!journal.file.read((file) => hasObject(file, "emotional_log")))
      journal.transaction(() => {});
    return journal;
  }

  attach(hormones: readonly string[], localTime: LocalTime): void {
    this.#hormones = hormones;
    this.#localTime = localTime;
    this.#forget();
  }

  transaction<Result>(work: () => Result): Result {
    try {
      return this.file.write((database) => {
        this.#prepareToWrite(database);
        return work();
      });
    } catch (error) {
      // The rollback may have taken new tables with it.
      this.#forget();
      throw error;
    }
  }

  add(entry: NewEntry): void {
    const database = this.file.open();
    const table = this.#table!;
    const { at, severity, context } = entry;
    if (entry.repeats !== undefined && countRepeat(database, entry.kind, entry.repeats)) return;
    const id = table.insert(entry, this.#localTime.wallClock(at));
    addEntry(database, id, at, severity, table.hasContext ? null : context);
  }

  addCheckpoint({ at, write, kind, context, values }: Checkpoint): void {
    const database = this.file.open();
    database
      .sql("INSERT OR REPLACE INTO synapsen_checkpoints VALUES (?, ?, ?, ?, ?)")
      .run(at, write, kind, context, values);
    // A few at a time, so that no write pays for months of them.
    database
      .sql(
        "DELETE FROM synapsen_checkpoints WHERE at IN (SELECT at FROM synapsen_checkpoints WHERE at < ? LIMIT 8)",
      )
      .run(at - LIMITS.checkpointDays * DAY_MS);
  }

  moodHours(firstHour: number, lastHour: number): MoodHour[] {
    const query =
      "SELECT hour, rated AS rows, weight, severity FROM synapsen_hours WHERE hour BETWEEN ? AND ? ORDER BY hour";
    return (
      this.#readLog((database) => database.sql<MoodHour>(query).all(firstHour, lastHour)) ?? []
    );
  }

  history(from: number, to: number, limit: number): History {
    const history = this.#readLog((database, table) =>
      database.read((): History => {
        const recent = database.sql<JournalEntry>(`
          SELECT entry.at, CAST(ifnull(log.ereignis, '') AS TEXT) AS kind,
            CAST(coalesce(${table.context}, entry.context, '') AS TEXT) AS context, entry.severity, entry.count
          FROM synapsen_entries AS entry JOIN emotional_log AS log ON log.rowid = entry.id
          WHERE entry.at BETWEEN ? AND ? ORDER BY entry.at DESC, entry.id DESC LIMIT ?`);
        return {
          ...countEntries(database, from, to),
          recent: recent.all(from, to, limit).reverse().map(redacted),
        };
      }),
    );
    return history ?? { count: 0, occurrences: 0, recent: [] };
  }

  marks(from: number, to: number, limit: number): Mark[] {
    const query =
      "SELECT at, kind, context FROM synapsen_checkpoints WHERE at BETWEEN ? AND ? ORDER BY at DESC, write DESC LIMIT ?";
    return (
      this.#readCheckpoints((database) =>
        database.sql<Mark>(query).all(from, to, limit).reverse().map(redacted),
      ) ?? []
    );
  }

  checkpoint(at: number): Checkpoint | undefined {
    const query = `SELECT at, write, kind, context, state AS "values" FROM synapsen_checkpoints WHERE at <= ? ORDER BY at DESC, write DESC LIMIT 1`;
    const found = this.#readCheckpoints((database) => database.sql<Checkpoint>(query).get(at));
    return found && redacted(found);
  }

  addProfile(at: number, profile: string): void {
    const database = this.file.open();
    database.raw.exec(PROFILES_TABLE);
    database.sql("INSERT OR REPLACE INTO synapsen_profiles VALUES (?, ?)").run(at, profile);
    database
      .sql(
        "DELETE FROM synapsen_profiles WHERE at < (SELECT max(at) FROM synapsen_profiles WHERE at < ?)",
      )
      .run(at - LIMITS.checkpointDays * DAY_MS);
  }

  profileAt(at: number): string | undefined {
    const query = `SELECT profile FROM synapsen_profiles WHERE at = ifnull(
      (SELECT max(at) FROM synapsen_profiles WHERE at <= ?), (SELECT min(at) FROM synapsen_profiles))`;
    return this.file.read((file) =>
      hasObject(file, "synapsen_profiles") ? file.sql<string>(query).pluck().get(at) : undefined,
    );
  }

  notes(): string[] {
    const notes = this.#readLog((database, table) => {
      const query = "SELECT EXISTS (SELECT 1 FROM synapsen_entries WHERE at ISNULL)";
      const hasBadTimes = database.sql<number>(query).pluck().get() === 1;
      return [
        ...table.notes,
        ...(hasBadTimes
          ? ["emotional_log has rows whose time is not an ISO time; they are skipped."]
          : []),
      ];
    });
    return notes ?? [];
  }

  close(): void {
    this.#forget();
    this.file.close();
  }

  /** Undefined until a write has added our tables. */
  #readCheckpoints<Result>(work: (database: Database) => Result): Result | undefined {
    return this.file.read((file) => (this.#hasOurTables(file) ? work(file) : undefined));
  }

  /** Undefined while there is no log. */
  #readLog<Result>(work: (index: Database, table: LogTable) => Result): Result | undefined {
    return this.file.read((file) => {
      if (!this.#table && !hasObject(file, "emotional_log")) return undefined;
      this.#table ??= new LogTable(file, this.#hormones);
      if (this.#isIndexed(file)) {
        this.#dropMemoryIndex();
        return work(file, this.#table);
      }
      const version = file.version();
      if (this.#memoryIndex?.version !== version) {
        this.#dropMemoryIndex();
        this.#memoryIndex = { version, index: indexInMemory(file, this.#table, this.#localTime) };
      }
      return work(this.#memoryIndex.index, this.#table);
    });
  }

  #prepareToWrite(file: Database): void {
    if (!this.#table && !hasObject(file, "emotional_log")) createLogTable(file, this.#hormones);
    this.#table ??= new LogTable(file, this.#hormones);
    if (this.#isIndexed(file)) return;
    file.raw.exec(JOURNAL_TABLES + LOG_TRIGGERS);
    catchUp(file, this.#table, this.#localTime);
  }

  #isIndexed(file: Database): boolean {
    return this.#hasOurTables(file) && !isBehind(file);
  }

  #hasOurTables(file: Database): boolean {
    this.#sawOurTables ||= hasOurTables(file);
    return this.#sawOurTables;
  }

  #dropMemoryIndex(): void {
    this.#memoryIndex?.index.close();
    this.#memoryIndex = undefined;
  }

  #forget(): void {
    this.#table = undefined;
    this.#sawOurTables = false;
    this.#dropMemoryIndex();
  }
}

/** The journal may be synapsen's own, or older than today's rules, and is never rewritten. */
function redacted<Row extends { context: string }>(row: Row): Row {
  return { ...row, context: redact(row.context) };
}
