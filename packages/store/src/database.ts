import { renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type Sqlite from "better-sqlite3";
import { connect, type Migration, migrate } from "./connect.ts";
import { ensurePrivateFolder, withDraftOf } from "./files.ts";
import { atPath } from "./system-errors.ts";

export interface DatabaseOptions {
  /** A file, or ":memory:". */
  path: string;
  migrations: readonly Migration[];
  /** How long a write waits for another process's. Default 15 seconds. */
  lockTimeoutMs?: number | undefined;
}

/** A SQLite file that several processes share. Failures of the disk come out explained. */
export class Database {
  readonly path: string;
  readonly raw: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<unknown[]>>();
  readonly #transaction: Sqlite.Transaction<(work: () => unknown) => unknown>;

  constructor({ path, migrations, lockTimeoutMs }: DatabaseOptions) {
    this.path = path;
    this.raw = atPath(path, () => connect(path, migrations, lockTimeoutMs));
    this.#transaction = this.raw.transaction((work: () => unknown) => work());
  }

  /** A statement, prepared on first use. Run it inside `read` or `write`. */
  sql<Row = unknown>(text: string): Sqlite.Statement<unknown[], Row> {
    let statement = this.#statements.get(text);
    if (!statement) {
      statement = this.raw.prepare(text);
      this.#statements.set(text, statement);
    }
    return statement as Sqlite.Statement<unknown[], Row>;
  }

  /** For a file that was opened with no migrations, once it is known to be ours. */
  migrate(migrations: readonly Migration[]): void {
    atPath(this.path, () => migrate(this.raw, migrations));
  }

  /** Runs `work` on one consistent view of the store. */
  read<Result>(work: () => Result): Result {
    return atPath(this.path, () => this.#transaction.deferred(work) as Result);
  }

  /** Runs `work` under the write lock. On return it is on disk; on a throw nothing is. */
  write<Result>(work: () => Result): Result {
    return atPath(this.path, () => this.#transaction.immediate(work) as Result);
  }

  /** Changes whenever another connection has committed, which tells a cache to catch up. */
  version(): number {
    return atPath(this.path, () => this.sql<number>("PRAGMA data_version").pluck().get()!);
  }

  /** Call after a delete. SQLite zeroes deleted rows, but their old pages linger in its log. */
  purge(): void {
    atPath(this.path, () => this.raw.pragma("wal_checkpoint(TRUNCATE)"));
  }

  /** Writes a whole, consistent copy to `path`. */
  backup(path: string): void {
    ensurePrivateFolder(dirname(path));
    atPath(path, () =>
      withDraftOf(path, (draft) => {
        writeFileSync(draft, "", { mode: 0o600 });
        this.sql("VACUUM INTO ?").run(draft);
        renameSync(draft, path);
      }),
    );
  }

  /** What is wrong with the file; empty when it is sound. Reads all of it. */
  check(): string[] {
    const findings = this.read(() => this.sql<string>("PRAGMA quick_check").pluck().all());
    return findings.filter((finding) => finding !== "ok");
  }

  close(): void {
    this.raw.close();
  }
}

export function openDatabase(options: DatabaseOptions): Database {
  return new Database(options);
}
