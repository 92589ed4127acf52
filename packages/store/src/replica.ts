// What a store offers so that a team's shared log can be kept in step with it.
import type { Database } from "./database.ts";

/** One entry of a shared log. It never changes, except that its text can be erased. */
export interface SharedEntry {
  /** With `number`, it names the entry, so that sending it twice stores it once. */
  origin: string;
  number: number;
  kind: string;
  /** The id of the lesson or map that it is about. */
  subject: string;
  format: number;
  /** JSON. Null once it has been erased. */
  body: string | null;
  /** `erase` makes it a tombstone, which only `revive` lifts. `replace` erases its origin's lower numbers. */
  effect?: "erase" | "revive" | "replace" | undefined;
}

/** Entries for the shared log. They stay due until `acknowledge` is called. */
export interface Batch {
  entries: SharedEntry[];
  acknowledge(): void;
}

/** Entries from the shared log, in its order. */
export interface Page {
  entries: readonly SharedEntry[];
  /** The cursor that they follow. If the store has another by now, it takes nothing. */
  from: string;
  /** The cursor after them, given why each entry that could not be read was passed over. */
  to(problems: string[]): string;
}

/** A store's side of one project's shared log. Any number of processes may use it at once. */
export interface Replica {
  /** The newest format of entry that it reads. */
  readonly format: number;
  /** How far it has read. It is stored with the data, so that the two cannot come apart. */
  cursor(): string | undefined;
  /** Starts on a log that may hold nothing of ours: everything is due again. */
  restart(cursor: string): void;
  take(page: Page): void;
  /** The next entries to send. A batch may be empty, if all that was due proved private. */
  due(): Batch | undefined;
  /** How many changes are due. */
  countDue(): number;
}

/** A batch ends after this many entries, or with the one that takes it past this many characters. */
export const BATCH = { entries: 1000, characters: 4_000_000 } as const;

/** One row of a store's table `team_cursors (project, log, cursor)`. Use it inside a transaction. */
export class StoredCursor {
  readonly #database: Database;
  readonly #key: [project: string, log: string];

  constructor(database: Database, project: string, log: string) {
    this.#database = database;
    this.#key = [project, log];
  }

  get(): string | undefined {
    const select = "SELECT cursor FROM team_cursors WHERE project = ? AND log = ?";
    return this.#database.sql<string>(select).pluck().get(this.#key);
  }

  set(cursor: string): void {
    this.#database.sql("REPLACE INTO team_cursors VALUES (?, ?, ?)").run(this.#key, cursor);
  }
}

/** Gives `take` each entry that still has its text, and returns why those that failed did. */
export function takeEach(
  entries: readonly SharedEntry[],
  format: number,
  take: (entry: SharedEntry, body: unknown) => void,
): string[] {
  return entries.flatMap((entry) => {
    if (entry.body === null) return [];
    const name = `${entry.kind} ${entry.subject}`;
    if (entry.format > format) return `${name} is of a newer format; upgrade to read it`;
    try {
      take(entry, JSON.parse(entry.body));
      return [];
    } catch (error) {
      // Trouble with the disk is no fault of the entry's, which must be tried again.
      const { code = "", fault, message } = error as Error & { code?: string; fault?: string };
      if (fault === "system" || /^(SQLITE_(?!CONSTRAINT)|E[A-Z]+$)/.test(code)) throw error;
      return `${name} is not valid: ${message}`;
    }
  });
}
