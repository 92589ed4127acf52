import type { Database } from "@x/store";
import { errorCode, HindbrainError } from "@x/store/errors";
import { usableModel } from "../model/dynamics.ts";
import type { MoodHour } from "../model/mood.ts";
import { DAY_MS, HOUR_MS, Zone } from "../model/time.ts";
import type { AnyProfile } from "../profile/types.ts";
import {
  CHECKPOINT_DAYS,
  type Checkpoint,
  type History,
  type Journal,
  type JournalEntry,
  type LocalTime,
  type Mark,
  type NewEntry,
} from "../storage/contracts.ts";
import { addEntry, addToHour, catchUp, isBehind, shareOf } from "./log-index.ts";
import { createLogTable, LogTable } from "./log-table.ts";
import { SqliteFile } from "./sqlite-file.ts";
import { hasObject, JOURNAL_FORMAT, journalTables, LOG_TRIGGERS } from "./tables.ts";

/** A journal in the `emotional_log` table of a SQLite file. An existing table is used as it is. */
export class SqliteJournal implements Journal {
  /** @internal */
  readonly file: SqliteFile;
  #hormones: readonly string[] = [];
  #localTime: LocalTime = new Zone();
  #table: LogTable | undefined;

  constructor(path: string);
  /** @internal */
  constructor(file: SqliteFile);
  constructor(place: string | SqliteFile) {
    this.file = typeof place === "string" ? new SqliteFile(place) : place;
  }

  /** Opens a journal, and creates it at once, with a column for each hormone, if there is none. */
  static forProfile(path: string, profile: AnyProfile): SqliteJournal {
    const journal = new SqliteJournal(path);
    journal.attach([...usableModel(profile).byId.keys()], new Zone());
    journal.file.write((database) => {
      if (!hasObject(database, "emotional_log")) createLogTable(database, journal.#hormones);
    });
    return journal;
  }

  attach(hormones: readonly string[], localTime: LocalTime): void {
    this.#hormones = hormones;
    this.#localTime = localTime;
    this.#table = undefined;
  }

  transaction<Result>(work: () => Result): Result {
    try {
      return this.file.write((database) => {
        if (!this.#table && !hasObject(database, "emotional_log"))
          createLogTable(database, this.#hormones);
        this.#ready(database);
        return work();
      });
    } catch (error) {
      // The rollback may have taken new tables with it.
      this.#table = undefined;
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
    addToHour(database, shareOf(at, severity, 1));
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
      .run(at - CHECKPOINT_DAYS * DAY_MS);
  }

  moodHours(firstHour: number, lastHour: number): MoodHour[] {
    const query =
      "SELECT hour, rated AS rows, weight, severity FROM synapsen_hours WHERE hour BETWEEN ? AND ? ORDER BY hour";
    return this.#read((database) => database.sql<MoodHour>(query).all(firstHour, lastHour)) ?? [];
  }

  history(from: number, to: number, limit: number): History {
    const history = this.#read((database, table) =>
      database.read((): History => {
        const recent = database.sql<JournalEntry>(`
          SELECT entry.at, CAST(ifnull(log.ereignis, '') AS TEXT) AS kind,
            CAST(coalesce(${table.context}, entry.context, '') AS TEXT) AS context, entry.severity, entry.count
          FROM synapsen_entries AS entry JOIN emotional_log AS log ON log.rowid = entry.id
          WHERE entry.at BETWEEN ? AND ? ORDER BY entry.at DESC, entry.id DESC LIMIT ?`);
        return {
          ...countEntries(database, from, to),
          recent: recent.all(from, to, limit).reverse(),
        };
      }),
    );
    return history ?? { count: 0, occurrences: 0, recent: [] };
  }

  marks(from: number, to: number, limit: number): Mark[] {
    const query =
      "SELECT at, kind, context FROM synapsen_checkpoints WHERE at BETWEEN ? AND ? ORDER BY at DESC, write DESC LIMIT ?";
    return this.#read((database) => database.sql<Mark>(query).all(from, to, limit).reverse()) ?? [];
  }

  checkpoint(at: number): Checkpoint | undefined {
    const query = `SELECT at, write, kind, context, state AS "values" FROM synapsen_checkpoints WHERE at <= ? ORDER BY at DESC, write DESC LIMIT 1`;
    return this.#read((database) => database.sql<Checkpoint>(query).get(at));
  }

  notes(): string[] {
    const notes = this.#read((database, table) => {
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
    this.#table = undefined;
    this.file.close();
  }

  /** Undefined while there is no log. */
  #read<Result>(work: (database: Database, table: LogTable) => Result): Result | undefined {
    return this.file.read((database) =>
      this.#table || hasObject(database, "emotional_log")
        ? work(database, this.#ready(database))
        : undefined,
    );
  }

  #ready(database: Database): LogTable {
    const isFirstUse = !this.#table;
    const table = this.#table ?? new LogTable(database, this.#hormones);
    const lacksTables = isFirstUse && !hasOurTables(database);
    if (lacksTables || isBehind(database)) {
      const update = (schema: string): void => {
        if (schema) database.raw.exec(schema);
        catchUp(database, table, this.#localTime);
      };
      try {
        this.file.write(() => update(lacksTables ? journalTables() + LOG_TRIGGERS : ""));
      } catch (error) {
        if (errorCode(error) !== "access_denied") throw error;
        database.read(() => update(journalTables("TEMP")));
      }
    }
    this.#table = table;
    return table;
  }
}

function hasOurTables(database: Database): boolean {
  if (!hasObject(database, "synapsen_journal")) return false;
  const format = database.sql<number>("SELECT format FROM synapsen_journal").pluck().get()!;
  if (format <= JOURNAL_FORMAT) return hasObject(database, "synapsen_after_delete");
  throw new HindbrainError(
    "store_newer",
    `${database.path} was written by a newer version (format ${format}; this one reads up to ${JOURNAL_FORMAT}), and was left as it is. Upgrade to open it.`,
  );
}

/** False if the row is not in this journal. */
function countRepeat(database: Database, kind: string, rowAt: number): boolean {
  // An imported time may be a rounding away from its row's.
  const at = database
    .sql<number>(`
      UPDATE synapsen_entries SET count = count + 1 WHERE id = (
        SELECT entry.id FROM synapsen_entries AS entry JOIN emotional_log AS log ON log.rowid = entry.id
        WHERE entry.at BETWEEN ? AND ? AND log.ereignis = ?
      ) RETURNING at`)
    .pluck()
    .get(rowAt - 1, rowAt + 1, kind);
  if (at === undefined) return false;
  database
    .sql("UPDATE synapsen_hours SET occurrences = occurrences + 1 WHERE hour = ?")
    .run(Math.floor(at / HOUR_MS));
  return true;
}

/** Whole hours come from their sums, so only the two ends are counted row by row. */
function countEntries(database: Database, from: number, to: number): Omit<History, "recent"> {
  const firstHour = Math.ceil(from / HOUR_MS);
  const endHour = Math.max(firstHour, Math.floor(to / HOUR_MS));
  return database
    .sql<Omit<History, "recent">>(`
      SELECT total(entries) AS count, total(occurrences) AS occurrences FROM (
        SELECT entries, occurrences FROM synapsen_hours WHERE hour >= :firstHour AND hour < :endHour
        UNION ALL SELECT count(*), total(count) FROM synapsen_entries WHERE at BETWEEN :from AND :headEnd
        UNION ALL SELECT count(*), total(count) FROM synapsen_entries WHERE at BETWEEN :tailStart AND :to
      )`)
    .get({
      from,
      to,
      firstHour,
      endHour,
      headEnd: Math.min(to, firstHour * HOUR_MS - 1),
      tailStart: endHour * HOUR_MS,
    })!;
}
