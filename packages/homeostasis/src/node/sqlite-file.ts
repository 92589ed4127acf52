import { existsSync } from "node:fs";
import { atPath, type Database, expandHome, type Migration, openDatabase } from "@x/store";

/**
 * A database that is opened on first use, and that a read never creates. It may be someone else's,
 * so opening changes nothing: `migrations` only make a new file.
 */
export class SqliteFile {
  readonly path: string;
  /** How long a write waits for another process's. It counts from the next opening. */
  lockTimeoutMs: number | undefined;
  readonly #migrations: readonly Migration[];
  #database: Database | undefined;

  constructor(path: string, migrations: readonly Migration[]) {
    this.path = path === ":memory:" ? path : expandHome(path);
    this.#migrations = migrations;
  }

  open(): Database {
    this.#database ??= openDatabase({
      path: this.path,
      migrations: existsSync(this.path) ? [] : this.#migrations,
      lockTimeoutMs: this.lockTimeoutMs,
    });
    return this.#database;
  }

  /** Undefined while there is no file. */
  read<Result>(work: (database: Database) => Result): Result | undefined {
    // A write-ahead log without its database means damage, and opening reports that.
    if (!this.#database && !existsSync(this.path) && !existsSync(`${this.path}-wal`))
      return undefined;
    return atPath(this.path, () => work(this.open()));
  }

  /** Joins the transaction under way, if there is one. */
  write<Result>(work: (database: Database) => Result): Result {
    const database = this.open();
    return database.raw.inTransaction ? work(database) : database.write(() => work(database));
  }

  close(): void {
    this.#database?.close();
    this.#database = undefined;
  }
}
