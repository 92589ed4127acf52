import type { Database } from "@x/store";
import type { Difference, GitMove, Snapshot, TextStore } from "@x/workspace";
import type { Observed } from "./causes.ts";

/** A working tree at one moment, and how it came from the checkpoint before. */
export interface Checkpoint {
  id: number;
  /** The last time that the tree was seen as the checkpoint before has it. */
  since: number;
  at: number;
  /** The last time that it was seen like this. */
  seenAt: number;
  snapshot: Snapshot;
  /** The changes that git made. `files` has all the others. */
  moves: GitMove[];
  files: (Difference & Observed)[];
}

type Row = Omit<Checkpoint, "snapshot" | "moves" | "files"> & { snapshot: string; changes: string };

/** A text that is in use is marked so no more often than this, which saves most writes. */
const USE_MARK_MS = 60 * 60 * 1000;

/** One working tree's checkpoints. All of its sessions share them, and so sharpen each other's. */
export class CheckpointStore {
  readonly texts: TextStore;

  constructor(
    private readonly db: Database,
    private readonly root: string,
  ) {
    this.texts = textsIn(db);
  }

  latest(): Checkpoint | undefined {
    return this.#select("ORDER BY id DESC LIMIT 1")[0];
  }

  /** The tree's first, if that was taken after `at`. */
  firstIfAfter(at: number): Checkpoint | undefined {
    const first = "SELECT min(id) FROM checkpoints WHERE root = ?";
    return this.#select(`AND id = (${first}) AND at > ?`, this.root, at)[0];
  }

  get(id: number): Checkpoint | undefined {
    return this.#select("AND id = ?", id)[0];
  }

  lastBefore(at: number): number {
    const query = "SELECT ifnull(max(id), 0) FROM checkpoints WHERE root = ? AND at < ?";
    return this.db.read(() => this.db.sql<number>(query).pluck().get(this.root, at)!);
  }

  /** Oldest first, without `after` itself. */
  between(after: number, upTo: number): Checkpoint[] {
    return this.#select("AND id > ? AND id <= ? ORDER BY id", after, upTo);
  }

  /** Gives the checkpoint's id; undefined if another process has added one since `previous`. */
  add(
    previous: number | undefined,
    { moves, files, snapshot, since }: Omit<Checkpoint, "id" | "at" | "seenAt">,
  ): number | undefined {
    const { db, root } = this;
    return db.write(() => {
      const latest = db
        .sql<number | null>("SELECT max(id) FROM checkpoints WHERE root = ?")
        .pluck()
        .get(root);
      if ((latest ?? undefined) !== previous) return undefined;
      const [json, { at }] = [JSON.stringify(snapshot), snapshot];
      if (previous !== undefined && moves.length + files.length === 0) {
        db.sql(
          "UPDATE checkpoints SET seen_at = ?, snapshot = ? WHERE id = ? AND seen_at <= ?",
        ).run(at, json, previous, at);
        return previous;
      }
      const insert = db.sql("INSERT INTO checkpoints VALUES (NULL, ?, ?, ?, ?, ?, ?)");
      return Number(
        insert.run(root, since, at, at, json, JSON.stringify({ moves, files })).lastInsertRowid,
      );
    });
  }

  /** Lets a checkpoint begin earlier, with those of `more` that it lacks. */
  widen(id: number, since: number, more: Checkpoint["files"]): void {
    this.db.write(() => {
      const { moves, files } = this.get(id)!;
      const known = new Set(files.map(({ path }) => path));
      const changes = { moves, files: [...files, ...more.filter(({ path }) => !known.has(path))] };
      this.db
        .sql("UPDATE checkpoints SET since = min(since, ?), changes = ? WHERE id = ?")
        .run(since, JSON.stringify(changes), id);
    });
  }

  #select(rest: string, ...values: (number | string)[]): Checkpoint[] {
    const query = `SELECT id, since, at, seen_at AS seenAt, snapshot, changes FROM checkpoints WHERE root = ? ${rest}`;
    return this.db
      .read(() => this.db.sql<Row>(query).all(this.root, ...values))
      .map(({ snapshot, changes, ...row }) => ({
        ...row,
        snapshot: JSON.parse(snapshot),
        ...JSON.parse(changes),
      }));
  }
}

function textsIn(db: Database): TextStore {
  const markUsed = (ids: readonly string[]): void => {
    const mark = `INSERT INTO text_uses SELECT value, @now FROM json_each(@ids) WHERE value IN (SELECT id FROM texts)
                  ON CONFLICT DO UPDATE SET at = @now WHERE at < @now - ${USE_MARK_MS}`;
    db.sql(mark).run({ ids: JSON.stringify(ids), now: Date.now() });
  };
  return {
    get: (id) =>
      db.read(() => db.sql<string>("SELECT text FROM texts WHERE id = ?").pluck().get(id)),
    lacks(ids) {
      if (ids.length === 0) return [];
      const missing =
        "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM text_uses)";
      return db.write(() => {
        markUsed(ids);
        return db.sql<string>(missing).pluck().all(JSON.stringify(ids));
      });
    },
    put(texts) {
      db.write(() => {
        for (const pair of texts) db.sql("INSERT OR IGNORE INTO texts VALUES (?, ?)").run(pair);
        markUsed([...texts.keys()]);
      });
    },
  };
}
