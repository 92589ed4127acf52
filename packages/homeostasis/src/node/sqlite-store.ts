import { atPath, type Database } from "@x/store";
import { InputError } from "@x/store/errors";
import type { StateStore } from "../storage/contracts.ts";
import { SqliteFile } from "./sqlite-file.ts";
import { SqliteJournal } from "./sqlite-journal.ts";
import { hasObject, STORE_MIGRATIONS } from "./tables.ts";

/** State and journal in one SQLite file, written in one transaction. */
export class SqliteStore implements StateStore {
  readonly path: string;
  readonly journal: SqliteJournal;
  readonly #file: SqliteFile;
  readonly #inherited: (() => string | undefined) | undefined;
  /** The connection that is known to have our tables, in today's format. */
  #migrated: Database | undefined;

  /** `inherited` supplies the state, in the format of a `JsonStore`, until this store has its own. */
  constructor(path: string, options: { inherited?: () => string | undefined } = {}) {
    this.#file = new SqliteFile(path, STORE_MIGRATIONS);
    this.#inherited = options.inherited;
    this.path = this.#file.path;
    this.journal = new SqliteJournal(this.#file);
  }

  load(): string | undefined {
    const query = "SELECT state FROM synapsen_state";
    return (
      this.#file.read((database) =>
        this.#isOurs(database) ? database.sql<string>(query).pluck().get() : undefined,
      ) ?? this.#inherited?.()
    );
  }

  save(state: string): void {
    this.#file
      .open()
      .sql(
        "INSERT INTO synapsen_state VALUES (1, ?) ON CONFLICT DO UPDATE SET state = excluded.state",
      )
      .run(state);
  }

  transaction<Result>(work: () => Result): Result {
    const database = this.#file.open();
    if (!atPath(this.path, () => this.#isOurs(database))) database.migrate(STORE_MIGRATIONS);
    return this.#file.write(work);
  }

  close(): void {
    this.journal.close();
  }

  /** False for a file that holds no state yet, such as synapsen 0.1.0's journal. */
  #isOurs(database: Database): boolean {
    if (this.#migrated === database) return true;
    // Read first: another process may make the table, and set the version, at any moment.
    const version = database.sql<number>("PRAGMA user_version").pluck().get();
    if (hasObject(database, "synapsen_state")) {
      database.migrate(STORE_MIGRATIONS);
      this.#migrated = database;
      return true;
    }
    if (version === 0) return false;
    throw new InputError(
      "not_a_state",
      `${this.path} is a database that holds no state, and was left as it is. If it is a journal, give it as the journal, and another file as the state.`,
    );
  }
}
