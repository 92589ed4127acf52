import type { Database } from "@x/store";
import { errorCode, errorMessage, HindbrainError } from "@x/store/errors";
import { terminalSafe } from "@x/text";
import type { NewEntry } from "../storage/contracts.ts";

interface Column {
  name: string;
  type: string;
  notnull: number;
  dflt_value: string | null;
  pk: number;
}

const FIXED_COLUMNS = ["id", "rowid", "timestamp", "ereignis", "kontext", "schwere"];

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
/** SQLite ignores case in names, but only for ASCII. */
const folded = (name: string): string => name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** The hormones that can have a column, by the name that SQLite knows it under. */
function hormoneColumns(hormones: readonly string[]): Map<string, string> {
  const columns = new Map(hormones.map((id) => [folded(id), id]));
  for (const name of FIXED_COLUMNS) columns.delete(name);
  return columns;
}

export function createLogTable(database: Database, hormones: readonly string[]): void {
  const levels = Array.from(hormoneColumns(hormones).values(), (id) => `${quoted(id)} REAL,`);
  database.raw.exec(`
    CREATE TABLE emotional_log (
      id INTEGER PRIMARY KEY AUTOINCREMENT, timestamp TEXT NOT NULL, ereignis TEXT NOT NULL,
      kontext TEXT, ${levels.join(" ")} schwere REAL DEFAULT 0.0
    );
    CREATE INDEX idx_emotional_log_ts ON emotional_log (timestamp);
  `);
}

/** The `emotional_log` table as it is. We write the columns that it has, and never alter it. */
export class LogTable {
  /** SQL for a row's context and severity, with the table as `log`. */
  readonly context: string;
  readonly severity: string;
  readonly hasContext: boolean;
  readonly notes: string[] = [];
  readonly #database: Database;
  readonly #insert: string;
  readonly #values: ((entry: NewEntry, timestamp: string) => unknown)[] = [];

  constructor(database: Database, hormones: readonly string[]) {
    this.#database = database;
    const columns = database.sql<Column>("PRAGMA table_info(emotional_log)").all();
    const names = new Set(columns.map(({ name }) => folded(name)));
    for (const required of ["timestamp", "ereignis"].filter((name) => !names.has(name))) {
      throw new HindbrainError(
        "journal_unusable",
        `The table emotional_log in ${database.path} has no column ${required}, so it is not a journal. It was left as it is. Use another file.`,
      );
    }
    this.hasContext = names.has("kontext");
    this.context = this.hasContext ? "log.kontext" : "NULL";
    this.severity = names.has("schwere") ? "log.schwere" : "NULL";

    const sources = new Map<string, (entry: NewEntry, timestamp: string) => unknown>([
      ["timestamp", (_, timestamp) => timestamp],
      ["ereignis", ({ kind }) => kind],
      ["kontext", ({ context }) => context],
      ["schwere", ({ severity }) => severity],
    ]);
    for (const [name, id] of hormoneColumns(hormones))
      sources.set(name, ({ levels }) => levels[id]);
    const missing = [...sources.keys()].filter((name) => !names.has(name));
    if (missing.length > 0)
      this.notes.push(`emotional_log has no column for ${missing.join(", ")}.`);

    const written: string[] = [];
    for (const column of columns) {
      const source = sources.get(folded(column.name)) ?? this.#filler(column);
      if (!source) continue;
      written.push(quoted(column.name));
      this.#values.push(source);
    }
    this.#insert = `INSERT INTO emotional_log (${written}) VALUES (${written.map(() => "?")})`;
  }

  /** Returns the new row's id. */
  insert(entry: NewEntry, timestamp: string): number {
    try {
      const values = this.#values.map((value) => value(entry, timestamp));
      return Number(this.#database.sql(this.#insert).run(values).lastInsertRowid);
    } catch (error) {
      if (!errorCode(error)?.startsWith("SQLITE_CONSTRAINT")) throw error;
      throw new HindbrainError(
        "journal_refused",
        `The table emotional_log in ${this.#database.path} refused the row (${errorMessage(error)}), so nothing was saved. Relax that rule, or use another journal.`,
      );
    }
  }

  /** A value for an unknown column that is NOT NULL and has no default. */
  #filler({ name, type, notnull, dflt_value, pk }: Column): (() => unknown) | undefined {
    const isRowId = pk === 1 && type.toUpperCase() === "INTEGER";
    if (!notnull || dflt_value !== null || isRowId) return undefined;
    const filler = /CHAR|CLOB|TEXT/i.test(type) ? "" : 0;
    this.notes.push(
      `emotional_log requires ${terminalSafe(name)}, so new rows get ${JSON.stringify(filler)} there.`,
    );
    return () => filler;
  }
}
