import type { Database } from "@x/store";
import { FlyIndex, type Neighbour } from "../fly/fly-index.ts";
import { type Tag, tagOverlap } from "../fly/tag.ts";
import { KeyIndex } from "../reflex/key-index.ts";
import { CLOSE, type LessonIndex, LOOSE } from "../reflex/matcher.ts";
import type { Pattern } from "../reflex/pattern.ts";
import { decodePattern } from "./pattern-bytes.ts";

export const toBlob = (array: Int32Array | Uint16Array): Buffer =>
  Buffer.from(array.buffer, array.byteOffset, array.byteLength);
export const toTag = (blob: Buffer): Uint16Array =>
  new Uint16Array(blob.buffer, blob.byteOffset, blob.length / 2);
const toIntegers = (blob: Buffer): Int32Array =>
  new Int32Array(blob.buffer, blob.byteOffset, blob.length / 4);

interface OpenFailure {
  ref: number;
  latest: number;
  tag: Tag;
}

/** How one index is saved, loaded and extended. */
interface Layout<Index> {
  name: string;
  /** Selects `ref` and `data` of the records that belong in it. */
  rows: string;
  load(parts: Int32Array[]): Index;
  parts(index: Index): Int32Array[];
  add(index: Index, ref: number, data: Buffer): void;
}

const KEYS: Layout<KeyIndex> = {
  name: "keys",
  rows: "SELECT ref, keys AS data FROM records WHERE keys IS NOT NULL",
  load: ([table]) => new KeyIndex(table),
  parts: (index) => [index.table],
  add: (index, ref, data) => index.add(ref, toIntegers(data)),
};

const tagLayout = (name: string, condition: string): Layout<FlyIndex> => ({
  name,
  rows: `SELECT ref, tag AS data FROM records WHERE ${condition}`,
  load: (blocks) => new FlyIndex(blocks),
  parts: (index) => index.blocks,
  add: (index, ref, data) => index.add(ref, toTag(data)),
});
const TAGS = {
  /** Self-contained lessons, which match loosely. */
  lessons: tagLayout("lessons", "type = 'lesson' AND NOT is_excerpt"),
  /** Lessons cut from larger code, which match only when they are close. */
  excerpts: tagLayout("excerpts", "is_excerpt"),
  failures: tagLayout("failures", "type = 'failure'"),
  successes: tagLayout("successes", "type = 'success'"),
};
export const TAG_GROUPS = Object.keys(TAGS) as (keyof typeof TAGS)[];

/** Most failures are soon fixed, and would crowd out the open ones, so those are compared one by one. */
const FEW_FAILURES = 50;

/** A fresh process replays at most about this many records on top of a snapshot. */
const MIN_UNSAVED = 128;
/** About 15 MB. */
const CACHED_PATTERNS = 800;

/**
 * One project's indexes in memory. Each is loaded when first needed, from a snapshot and the few
 * records added since, and from then on reads only what is new. Use it inside a transaction.
 */
export class ProjectIndex implements LessonIndex {
  readonly #loaded = new Map<string, { index: unknown; upTo: number; isCurrent: boolean }>();
  readonly #patterns = new Map<number, Pattern>();
  #openFailures: OpenFailure[] | undefined;

  constructor(
    private readonly database: Database,
    readonly project: string,
  ) {}

  keys(): KeyIndex {
    return this.#current(KEYS);
  }

  tags(group: keyof typeof TAGS): FlyIndex {
    return this.#current(TAGS[group]);
  }

  neighbours(tag: Tag): Neighbour[] {
    const open = this.openFailures()
      .map(({ ref, tag: other }) => ({ id: ref, overlap: tagOverlap(tag, other) }))
      .filter(({ overlap }) => overlap >= LOOSE.minOverlap)
      .sort((a, b) => b.overlap - a.overlap)
      .slice(0, LOOSE.limit);
    const failures = this.tags("failures")
      .nearest(tag, LOOSE)
      .filter(({ id }) => !open.some((other) => other.id === id));
    const excerpts = this.tags("excerpts").nearest(tag, CLOSE);
    return [...this.similarLessons(tag), ...excerpts, ...open, ...failures];
  }

  similarLessons(tag: Tag): Neighbour[] {
    return this.tags("lessons").nearest(tag, LOOSE);
  }

  /** The latest failures that have no fix yet, newest first. */
  openFailures(): OpenFailure[] {
    this.#openFailures ??= this.database
      .sql<{ ref: number; latest: number; tag: Buffer }>(
        `SELECT ref, latest, tag FROM records INDEXED BY open_failures
         WHERE project = ? AND type = 'failure' AND state = 'active'
         ORDER BY latest DESC LIMIT ${FEW_FAILURES}`,
      )
      .all(this.project)
      .map((row) => ({ ...row, tag: toTag(row.tag) }));
    return this.#openFailures;
  }

  pattern(ref: number): Pattern {
    let pattern = this.#patterns.get(ref);
    if (!pattern) {
      const select = this.database.sql<Buffer>("SELECT pattern FROM patterns WHERE ref = ?");
      pattern = decodePattern(select.pluck().get(ref)!);
      if (this.#patterns.size >= CACHED_PATTERNS) this.#patterns.clear();
      this.#patterns.set(ref, pattern);
    }
    return pattern;
  }

  /** Records may have been added, or have changed state. */
  markStale(): void {
    this.#openFailures = undefined;
    for (const loaded of this.#loaded.values()) loaded.isCurrent = false;
  }

  /** Saves the indexes once enough is new. Larger ones wait longer, so the cost per write is flat. */
  saveIfDue(): void {
    const { database, project } = this;
    const counts = database
      .sql<{ total: number; unsaved: number }>(
        "SELECT total, unsaved FROM projects WHERE project = ?",
      )
      .get(project);
    if (!counts || counts.unsaved < Math.max(MIN_UNSAVED, counts.total / 200)) return;
    this.#save(KEYS);
    for (const layout of Object.values(TAGS)) this.#save(layout);
    database
      .sql(
        `UPDATE projects SET unsaved = 0, saved = (SELECT max(ref) FROM records WHERE project = :project)
         WHERE project = :project`,
      )
      .run({ project });
  }

  #save<Index>(layout: Layout<Index>): void {
    const { database, project } = this;
    const parts = layout.parts(this.#current(layout));
    const lastSaved = database
      .sql<number | null>("SELECT max(part) FROM snapshots WHERE project = ? AND name = ?")
      .pluck()
      .get(project, layout.name);
    // An upsert lets SQLite overwrite a blob of unchanged size in place, and skip equal pages.
    const upsert = database.sql(
      "INSERT INTO snapshots VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET data = excluded.data",
    );
    for (let part = lastSaved ?? 0; part < parts.length; part++) {
      upsert.run(project, layout.name, part, toBlob(parts[part]!));
    }
  }

  #current<Index>(layout: Layout<Index>): Index {
    const { database, project } = this;
    let loaded = this.#loaded.get(layout.name);
    if (!loaded) {
      const saved = database.sql<number>("SELECT saved FROM projects WHERE project = ?");
      const parts = database
        .sql<Buffer>("SELECT data FROM snapshots WHERE project = ? AND name = ? ORDER BY part")
        .pluck()
        .all(project, layout.name);
      const index = layout.load(parts.map(toIntegers));
      loaded = { index, upTo: saved.pluck().get(project) ?? 0, isCurrent: false };
      this.#loaded.set(layout.name, loaded);
    }
    const index = loaded.index as Index;
    if (loaded.isCurrent) return index;
    const added = database.sql<{ ref: number; data: Buffer }>(
      `${layout.rows} AND project = ? AND ref > ? ORDER BY ref`,
    );
    for (const { ref, data } of added.all(project, loaded.upTo)) {
      layout.add(index, ref, data);
      loaded.upTo = ref;
    }
    loaded.isCurrent = true;
    return index;
  }
}
