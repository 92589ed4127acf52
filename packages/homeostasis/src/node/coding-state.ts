import { errorMessage, InputError, isHindbrainError } from "@x/store/errors";
import { HomeostasisEngine } from "../engine/engine.ts";
import { isNormal, PromptRenderer } from "../explain/prompt.ts";
import { type Observation, observeRun, type RunContext, type RunEvent } from "../loops/detector.ts";
import { excerpt } from "../loops/evidence.ts";
import type { TestRun, Track } from "../loops/track.ts";
import { coding } from "../profile/coding.ts";
import type { AnyProfile, Profile } from "../profile/types.ts";
import { type OpenOptions, storageOf } from "./places.ts";
import { loadProfile } from "./profile-file.ts";
import { RunRecords } from "./run-records.ts";
import type { SqliteJournal } from "./sqlite-journal.ts";

export interface ObserveOptions extends RunContext {
  /** A run that is delivered again under the same id counts once, and the repeat says nothing. */
  runId?: string;
  /** Who tells of the run, such as `hook`. A run that two reporters tell of counts once. */
  reporter?: string;
}

export interface CodingOptions extends OpenOptions {
  /** How long a write waits for another process's. Default 15 seconds. */
  lockTimeoutMs?: number;
}

/** These lower `circling`, which must stay up while some other command is stuck. */
const WHILE_STILL_STUCK: Partial<Record<RunEvent, RunEvent>> = {
  unstuck: "tests_fixed",
  progress: "tests_passed",
};

/** Whether test runs can move a profile: it has the event of a failing one. */
export function takesRuns({ events = {} }: AnyProfile): boolean {
  return Object.hasOwn(events, "tests_failed");
}

/** The user's own profile, to stand in for `coding`: it gets that name, and so that state. */
export function loadCodingProfile(path: string): Profile {
  const profile = loadProfile(path);
  if (takesRuns(profile)) return { ...profile, name: coding.name };
  throw new InputError(
    "no_run_events",
    `${path} has no event "tests_failed", so test runs cannot move it. Start from a copy of the coding profile.`,
  );
}

/** A project's `coding` state, and the loop detector that feeds it. */
export class CodingState {
  readonly engine: HomeostasisEngine<string, string>;
  /** The state's file, which may not exist yet. */
  readonly path: string;
  readonly #journal: SqliteJournal;
  readonly #clock: () => number;
  readonly #events: object;

  constructor({ lockTimeoutMs, ...options }: CodingOptions = {}) {
    const profile: AnyProfile = options.profile ?? coding;
    const { store, journal } = storageOf(profile, options);
    journal.file.lockTimeoutMs = lockTimeoutMs;
    this.#journal = journal;
    this.#clock = options.clock ?? Date.now;
    this.#events = profile.events ?? {};
    this.path = store.path;
    this.engine = new HomeostasisEngine({ ...options, profile, store, journal });
  }

  /** Judges a run, and applies its event, in one write. A run of unknown outcome changes nothing. */
  observe(run: TestRun, { runId, reporter = "", ...context }: ObserveOptions = {}): Observation {
    const nothing: Observation = { outcome: run.outcome, event: undefined, stuck: false };
    if (run.outcome === "unknown") return nothing;
    return this.engine.transaction(() => {
      const now = Math.round(this.#clock());
      const records = new RunRecords(this.#journal.file.open(), now);
      if (runId !== undefined && !records.isFirstDelivery(run, context.agent ?? "", runId))
        return nothing;
      const told = records.takeOtherReport(run, reporter);
      if (told) return told;

      const tracks = records.tracks();
      const observation = observeRun(tracks, run, context, now);
      records.save(tracks);
      records.noteReport(run, reporter, observation);
      const event = stateEventOf(run, observation, [...tracks.values()]);
      if (event && Object.hasOwn(this.#events, event))
        this.engine.event(event, { context: excerpt(run.failing[0] ?? run.commandKey, 500) });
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

function stateEventOf(
  { kind = "test" }: TestRun,
  { event }: Observation,
  tracks: Track[],
): RunEvent | undefined {
  if (!event || (kind !== "test" && event !== "stuck" && event !== "unstuck")) return undefined;
  return tracks.some(({ loop }) => loop) ? (WHILE_STILL_STUCK[event] ?? event) : event;
}
