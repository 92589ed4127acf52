import type { StateStore } from "../storage/contracts.ts";
import { SqliteFile } from "./sqlite-file.ts";
import { SqliteJournal } from "./sqlite-journal.ts";
import { STORE_MIGRATIONS } from "./tables.ts";

/** State and journal in one SQLite file, written in one transaction. */
export class SqliteStore implements StateStore {
  readonly path: string;
  readonly journal: SqliteJournal;
  readonly #file: SqliteFile;
  readonly #inherited: (() => string | undefined) | undefined;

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
      this.#file.read((database) => database.sql<string>(query).pluck().get()) ??
      this.#inherited?.()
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
    return this.#file.write(work);
  }

  close(): void {
    this.journal.close();
  }
}
