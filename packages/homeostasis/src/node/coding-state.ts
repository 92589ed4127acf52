import type { Database } from "@x/store";
import { errorMessage, isHindbrainError } from "@x/store/errors";
import { digest } from "../digest.ts";
import { HomeostasisEngine } from "../engine/engine.ts";
import { isNormal, PromptRenderer } from "../explain/prompt.ts";
import { judge, type Observation, TRACK_LIFE_MS, trackKey } from "../loops/detector.ts";
import { excerpt } from "../loops/evidence.ts";
import type { TestRun, Track } from "../loops/track.ts";
import { coding } from "../profile/coding.ts";
import { type OpenOptions, storageOf } from "./places.ts";
import type { SqliteJournal } from "./sqlite-journal.ts";

export interface ObserveOptions {
  /** Runs are compared within one agent. */
  agent?: string;
  /** A run that is delivered again under the same id counts once, and the repeat says nothing. */
  runId?: string;
}

const REMEMBERED_RUN_IDS = 16;

/** A project's `coding` state, and the loop detector that feeds it. */
export class CodingState {
  readonly engine: HomeostasisEngine<keyof typeof coding.hormones, keyof typeof coding.events>;
  /** The state's file, which may not exist yet. */
  readonly path: string;
  readonly #journal: SqliteJournal;
  readonly #clock: () => number;

  constructor(options: Omit<OpenOptions, "profile"> = {}) {
    const { store, journal } = storageOf(coding, options);
    this.#journal = journal;
    this.#clock = options.clock ?? Date.now;
    this.path = store.path;
    this.engine = new HomeostasisEngine({ ...options, profile: coding, store, journal });
  }

  /** Judges a run, and applies its event, in one write. A run of unknown outcome changes nothing. */
  observe(run: TestRun, { agent = "", runId }: ObserveOptions = {}): Observation {
    const nothing: Observation = { outcome: run.outcome, event: undefined, stuck: false };
    if (run.outcome === "unknown") return nothing;
    const key = digest(trackKey(agent, run));
    return this.engine.transaction(() => {
      const database = this.#journal.file.open();
      const now = Math.round(this.#clock());
      const { track, runIds } = loadTrack(database, key);
      if (runId !== undefined && runIds.includes(digest(runId))) return nothing;
      if (runId !== undefined) runIds.push(digest(runId));

      const [observation, next] = judge(track, run, now);
      database.sql("DELETE FROM synapsen_tracks WHERE at < ?").run(now - TRACK_LIFE_MS);
      database
        .sql("INSERT OR REPLACE INTO synapsen_tracks VALUES (?, ?, ?, ?)")
        .run(
          key,
          now,
          JSON.stringify(runIds.slice(-REMEMBERED_RUN_IDS)),
          next ? JSON.stringify(next) : null,
        );
      this.engine.event(observation.event!, {
        context: excerpt(run.failing[0] ?? run.commandKey, 120),
      });
      return observation;
    });
  }

  /** The short block for a prompt, and whether it has nothing to warn of. */
  prompt(): { text: string; normal: boolean } {
    const snapshot = this.engine.snapshot();
    return { text: new PromptRenderer().render(snapshot), normal: isNormal(snapshot) };
  }

  /** What is wrong with the stored state; empty when it is sound, or not there yet. Reads all of it. */
  check(): string[] {
    try {
      this.engine.snapshot();
      return this.#journal.file.read((database) => database.check()) ?? [];
    } catch (error) {
      if (isHindbrainError(error)) return [errorMessage(error)];
      throw error;
    }
  }

  close(): void {
    this.engine.close();
  }
}

function loadTrack(
  database: Database,
  key: string,
): { track: Track | undefined; runIds: string[] } {
  const row = database
    .sql<{ run_ids: string; track: string | null }>(
      "SELECT run_ids, track FROM synapsen_tracks WHERE key = ?",
    )
    .get(key);
  return {
    track: row?.track ? JSON.parse(row.track) : undefined,
    runIds: row ? JSON.parse(row.run_ids) : [],
  };
}
