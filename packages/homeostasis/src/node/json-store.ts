import { copyFileSync, existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import {
  atPath,
  ensurePrivateFolder,
  expandHome,
  readTextFile,
  requireAddon,
  writeFileAtomic,
} from "@x/store";
import { errorCode } from "@x/store/errors";
import { withLock } from "@x/store/lock";
import { LIMITS } from "../limits.ts";
import type { Journal, StateStore } from "../storage/contracts.ts";
import { JsonJournal } from "./json-journal.ts";
import { SqliteJournal } from "./sqlite-journal.ts";

/** The state in synapsen 0.1.0's JSON file. The state before each write is kept in `<path>.bak`. */
export class JsonStore implements StateStore {
  readonly path: string;
  #journal: Journal | undefined;

  constructor(path: string) {
    this.path = expandHome(path);
  }

  /**
   * Kept in SQLite where that is installed. A journal that began as JSON stays JSON, for every
   * program.
   */
  get journal(): Journal {
    if (this.#journal) return this.#journal;
    const [sqlite, json] = [journalBeside(this.path, "db"), journalBeside(this.path, "json")];
    const usesSqlite = hasSqlite() && (existsSync(sqlite) || !existsSync(json));
    this.#journal = usesSqlite ? new SqliteJournal(sqlite) : new JsonJournal(json);
    return this.#journal;
  }

  get remedy(): string | undefined {
    if (!existsSync(this.#backup)) return undefined;
    return `The state before its last write is in the backup ${this.#backup}. Copy that over it, or move it away to start afresh.`;
  }

  get #backup(): string {
    return `${this.path}.bak`;
  }

  load(): string | undefined {
    return existsSync(this.path) ? readTextFile(this.path, LIMITS.stateBytes) : undefined;
  }

  save(state: string): void {
    if (existsSync(this.path)) copyFileSync(this.path, this.#backup);
    writeFileAtomic(this.path, state);
  }

  transaction<Result>(work: () => Result): Result {
    return atPath(this.path, () => {
      const exists = existsSync(this.path);
      if (!exists) ensurePrivateFolder(dirname(this.path));
      // Two symbolic links to one file must share a lock.
      const target = exists ? realpathSync.native(this.path) : this.path;
      return withLock(`${target}.writer`, work);
    });
  }

  close(): void {
    this.#journal?.close();
  }
}

export function journalBeside(state: string, extension: "db" | "json"): string {
  return `${state.replace(/\.json$/i, "")}.journal.${extension}`;
}

function hasSqlite(): boolean {
  try {
    return Boolean(requireAddon("better-sqlite3", "/package.json"));
  } catch (error) {
    if (errorCode(error) === "addon_missing") return false;
    throw error;
  }
}
