// The committed lessons, laid over a store. They are indexed in memory and copied nowhere, so they
// count only while their file does. What the store's owner has ruled comes first.
import { errorMessage } from "@x/store/errors";
import { applyState } from "../store/deriving.ts";
import type { State } from "../store/events.ts";
import { Ledger } from "../store/ledger.ts";
import type { SharedSource } from "./file.ts";
import { readLines, type SharedLesson, type SharedLines } from "./lines.ts";

export class Overlay {
  /** The file's lessons that the store neither has nor forgot, under the same project id. */
  ledger: Ledger | undefined;
  /** The store's own lessons that the file dismisses, by `ref`. */
  silenced: ReadonlySet<number> = new Set();
  readonly file: SharedLines;
  /** The ids that the file dismisses, but for those that were let warn again here. */
  #dismissed: ReadonlySet<string> = new Set();
  #indexed = "";
  #storeVersion = "";

  constructor(
    private readonly store: Ledger,
    private readonly project: string,
    source: SharedSource,
  ) {
    this.file = linesOf(source);
  }

  /** Follows what has happened in the store since the last call. */
  refresh(): void {
    const { store, project } = this;
    store.read(() => {
      const last = store.database.sql<number>("SELECT max(seq) FROM log").pluck().get();
      const version = `${store.meta("generation")} ${last}`;
      if (version === this.#storeVersion) return;
      const { lines } = this.file;
      const dismissals = lines.filter(({ type }) => type === "dismissal").map(({ id }) => id);
      const dismissed = new Set(dismissals.filter((id) => this.#ruling(id) !== "active"));
      this.#dismissed = dismissed;
      this.silenced = new Set(
        [...dismissed]
          .flatMap((id) => store.find(project, id) ?? [])
          .flatMap((row) => [row, ...store.sameFix(row)])
          .filter((row) => row.type === "lesson" && row.state === "active")
          .filter((row) => this.#ruling(row.id) !== "active")
          .map(({ ref }) => ref),
      );
      const isOwn = (id: string) => store.find(project, id) || store.isForgotten(project, id);
      const lessons = lines
        .filter((line) => line.type === "lesson")
        .filter(({ id, lesson }) => !isOwn(lesson.id) && (id === lesson.id || !isOwn(id)));
      this.#index(lessons);
      const { ledger } = this;
      ledger?.write(() => {
        for (const { id, lesson } of lessons) {
          const isSilent = dismissed.has(id) || dismissed.has(lesson.id);
          const state = this.#ruling(lesson.id) ?? (isSilent ? "dismissed" : "active");
          applyState(ledger.database, project, lesson.id, state);
        }
      });
      this.#storeVersion = version;
    });
  }

  /** Whether the file dismisses the cautions about a commit, or one of its lessons. */
  dismisses(commit: string): boolean {
    const isOfCommit = (ref: number) => this.store.row(ref).origin === commit;
    return this.#dismissed.has(commit) || [...this.silenced].some(isOfCommit);
  }

  #ruling(id: string): State | undefined {
    return rulingOn(this.store, this.project, id)?.state;
  }

  #index(lessons: SharedLesson[]): void {
    const ids = lessons.map(({ lesson }) => lesson.id).join();
    if (ids === this.#indexed) return;
    const ledger = lessons.length > 0 ? Ledger.inMemory(this.store.now) : undefined;
    ledger?.write(() => {
      for (const { lesson, vetoes, at } of lessons) {
        if (ledger.find(this.project, lesson.id)) continue;
        ledger.append(this.project, lesson, at);
        for (const veto of vetoes)
          ledger.append(this.project, { type: "veto", id: lesson.id, ...veto });
      }
    });
    this.ledger?.database.close();
    this.ledger = ledger;
    this.#indexed = ids;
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

/** A file that cannot be read must not stop the store's own lessons. */
export function linesOf(source: SharedSource | undefined): SharedLines {
  const none = { lines: [], hasConflict: false };
  if (source?.problem) return { ...none, problems: [source.problem] };
  try {
    return readLines(source?.text() ?? "");
  } catch (error) {
    return { ...none, problems: [errorMessage(error)] };
  }
}
