// The committed file, laid over a store. Its lessons are copied nowhere, so they count only while
// their file does. What the store's owner has ruled comes first.
import type { State } from "../store/events.ts";
import type { Ledger, Row } from "../store/ledger.ts";
import { readSource, type SharedSource } from "./file.ts";
import type { FileIndex } from "./file-index.ts";

/** Working trees and commits whose files a long-lived program keeps open. */
const MAX_OVERLAYS = 8;

/** The files that one store has read. */
export class Overlays {
  readonly #loaded = new Map<string, { version: string; overlay: Promise<Overlay> }>();

  constructor(
    private readonly store: Ledger,
    private readonly folder: string,
  ) {}

  get(project: string, place: string, source: SharedSource | undefined) {
    const key = `${project} ${place}`;
    const known = this.#loaded.get(key);
    this.#loaded.delete(key);
    if (!source) return undefined;
    const { version } = source;
    const overlay = known?.version === version ? known.overlay : this.#open(project, source);
    this.#loaded.set(key, { version, overlay });
    if (this.#loaded.size > MAX_OVERLAYS) this.#loaded.delete(this.#loaded.keys().next().value!);
    return overlay;
  }

  async #open(project: string, source: SharedSource): Promise<Overlay> {
    const { text, problems } = readSource(source);
    const { openFileIndex } = await import("./file-index.ts");
    const index = await openFileIndex(this.folder, project, text);
    return new Overlay(this.store, project, index, [...problems, ...index.summary.problems]);
  }
}

/** It asks the store about one lesson at a time, so that a check's cost ignores the file's size. */
export class Overlay {
  readonly #dismissals: ReadonlySet<string>;

  constructor(
    private readonly store: Ledger,
    private readonly project: string,
    readonly index: FileIndex,
    readonly problems: string[],
  ) {
    this.#dismissals = new Set(index.summary.dismissals);
  }

  /** Of one of the file's lessons. Undefined if the store has it too, or forgot it. */
  stateOf(id: string): State | undefined {
    const { store, project } = this;
    const ids = [...new Set([id, this.index.summary.writtenIds[id] ?? id])];
    if (ids.some((one) => store.find(project, one) || store.isForgotten(project, one)))
      return undefined;
    return this.#ruling(id) ?? (ids.some((one) => this.#isDismissed(one)) ? "dismissed" : "active");
  }

  /** Whether the file dismisses one of the store's own lessons, under any id of the same fix. */
  silences(row: Row): boolean {
    const isOwnLesson = row.project === this.project && row.type === "lesson";
    return (
      isOwnLesson &&
      row.state === "active" &&
      this.store.sameFix(row).some(({ id }) => this.#isDismissed(id)) &&
      this.#ruling(row.id) !== "active"
    );
  }

  /** The ids of all such lessons. */
  silencedIds(): string[] {
    const rows = [...this.#dismissals]
      .flatMap((id) => this.store.find(this.project, id) ?? [])
      .flatMap((row) => this.store.sameFix(row));
    return [...new Set(rows.filter((row) => this.silences(row)).map(({ id }) => id))];
  }

  /** Whether the file dismisses the cautions about a commit, or one of its lessons. */
  dismisses(commit: string): boolean {
    const lessons = this.store.lessonsFrom(this.project, commit);
    return this.#isDismissed(commit) || lessons.some((row) => this.silences(row));
  }

  #isDismissed(id: string): boolean {
    return this.#dismissals.has(id) && this.#ruling(id) !== "active";
  }

  #ruling(id: string): State | undefined {
    return rulingOn(this.store, this.project, id)?.state;
  }
}

/** The last dismissal or undoing in this store, of any lesson or of a commit's cautions. */
export function rulingOn(
  store: Ledger,
  project: string,
  id: string,
): { seq: number; state: State } | undefined {
  return store.database
    .sql<{ seq: number; state: State }>(
      `SELECT seq, coalesce(event ->> 'state', iif(event ->> 'isDismissed', 'dismissed', 'active')) AS state
       FROM log INDEXED BY log_by_id
       WHERE project = ? AND id = ? AND type IN ('state', 'caution') AND state IN ('active', 'dismissed')
       ORDER BY seq DESC`,
    )
    .get(project, id);
}
