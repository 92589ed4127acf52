import { existsSync, linkSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type Sqlite from "better-sqlite3";
import { brokenAddon, requireAddon } from "./addon.ts";
import { errorCode, HindbrainError } from "./errors.ts";
import { ensurePrivateFolder, withDraftOf } from "./files.ts";
import { isNetworkFolder } from "./network-folder.ts";

/** Takes a store from format `n` to `n + 1`, where `n` is its place in the list. Never edit one. */
export type Migration = string | ((connection: Sqlite.Database) => void);

const LOCK_TIMEOUT_MS = 15_000;

/** Opens `path`, creating and migrating it as needed. A file that we cannot use is left alone. */
export function connect(
  path: string,
  migrations: readonly Migration[],
  lockTimeoutMs = LOCK_TIMEOUT_MS,
): Sqlite.Database {
  if (path !== ":memory:") ensureFile(path, migrations);
  const connection = openConnection(path, lockTimeoutMs);
  try {
    migrate(connection, migrations);
    // EXTRA is FULL under WAL, and also makes the removal of a rollback journal durable.
    connection.exec("PRAGMA synchronous=EXTRA; PRAGMA secure_delete=ON; PRAGMA foreign_keys=ON");
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

function ensureFile(path: string, migrations: readonly Migration[]): void {
  // Looked at first: a log never comes before its database, so this cannot race with a creator.
  const hadLog = existsSync(`${path}-wal`);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === 0) {
    throw new HindbrainError(
      "store_damaged",
      `${path} is damaged: it is empty. Restore it from a backup, or delete it to start afresh.`,
    );
  }
  if (size !== undefined) return;
  if (hadLog) {
    throw new HindbrainError(
      "store_damaged",
      `${path} is missing, but its -wal file is there. Put it back, or delete the -wal and -shm files to start afresh.`,
    );
  }
  create(path, migrations);
}

/**
 * Builds the store aside and links it into place whole. So processes that start together do not
 * race to switch on WAL, and an empty file can only mean damage.
 */
function create(path: string, migrations: readonly Migration[]): void {
  ensurePrivateFolder(dirname(path));
  withDraftOf(path, (draft) => {
    writeFileSync(draft, "", { mode: 0o600 });
    const connection = openConnection(draft);
    try {
      migrate(connection, migrations);
      if (!isNetworkFolder(dirname(path))) connection.pragma("journal_mode=WAL");
    } finally {
      connection.close();
    }
    try {
      linkSync(draft, path);
    } catch (error) {
      if (errorCode(error) !== "EEXIST") renameUnlessTaken(draft, path);
    }
  });
}

/**
 * For disks with no hard links. A rename would replace a store that another process has just made,
 * so they take turns. The lock is SQLite's, which a process that is killed does not leave held.
 */
function renameUnlessTaken(draft: string, path: string): void {
  const lock = openConnection(`${path}.lock`);
  try {
    lock.exec("PRAGMA journal_mode=MEMORY; BEGIN EXCLUSIVE");
    if (!existsSync(path)) renameSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    lock.close();
  }
  try {
    rmSync(lock.name);
  } catch {
    // Another process has removed it, or will.
  }
}

/**
 * WAL shares its index through memory, so two machines that use one file would damage it. The
 * rollback journal needs only file locks. The choice is kept in the file, and holds for all of them.
 */
function leaveWalOnNetwork(connection: Sqlite.Database): void {
  if (connection.memory || !isNetworkFolder(dirname(connection.name))) return;
  try {
    connection.pragma("journal_mode=DELETE");
  } catch (error) {
    if (!errorCode(error)?.startsWith("SQLITE_BUSY")) throw error;
    throw new HindbrainError(
      "store_busy",
      `${connection.name} is in a network folder, and another program has it open in a way that is unsafe there (WAL); nothing was saved. Close that program and retry.`,
    );
  }
}

export function migrate(connection: Sqlite.Database, migrations: readonly Migration[]): void {
  // With no migrations the file is someone else's, and so is its version number.
  if (migrations.length === 0) return;
  const pending = (): readonly Migration[] => {
    const format = connection.prepare("PRAGMA user_version").pluck().get() as number;
    if (format <= migrations.length) return migrations.slice(format);
    throw new HindbrainError(
      "store_newer",
      `${connection.name} was written by a newer version (format ${format}; this one reads up to ${migrations.length}), and was left as it is. Upgrade to open it.`,
    );
  };
  const isCurrent = pending().length === 0;
  leaveWalOnNetwork(connection);
  if (isCurrent) return;
  connection.pragma("secure_delete=ON");
  connection
    .transaction(() => {
      // Asked again under the lock: another process may have just migrated.
      for (const migration of pending()) {
        if (typeof migration === "string") connection.exec(migration);
        else migration(connection);
      }
      connection.pragma(`user_version=${migrations.length}`);
    })
    .immediate();
  // What a migration has removed, such as a secret, must not linger in the file's old pages.
  connection.pragma("wal_checkpoint(TRUNCATE)");
}

function openConnection(path: string, timeout = LOCK_TIMEOUT_MS): Sqlite.Database {
  const { version } = requireAddon<{ version: string }>("better-sqlite3", "/package.json");
  // Version 13 does not throw on Node 20: it crashes the process.
  if (Number.parseInt(version, 10) >= 13 && Number(process.versions.napi) < 10) {
    throw new HindbrainError(
      "addon_broken",
      `better-sqlite3 ${version} needs Node 22 or later. Upgrade Node, or run: npm install better-sqlite3@12`,
    );
  }
  const Database = requireAddon<typeof Sqlite>("better-sqlite3");
  try {
    return new Database(path, { timeout });
  } catch (error) {
    // The binary is only loaded now; SQLite's own errors mean that it was.
    throw errorCode(error)?.startsWith("SQLITE_") ? error : brokenAddon("better-sqlite3", error);
  }
}
