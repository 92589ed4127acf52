// What an engine needs of its store and its journal. Times are Unix milliseconds.

import type { MoodHour } from "../model/mood.ts";

/** Keeps the state, as one JSON text. */
export interface StateStore {
  /** Names the store in messages. */
  readonly path: string;
  /** What to do if the state turns out to be damaged. */
  readonly remedy?: string;
  /** The journal that goes with this store, if there is one. */
  readonly journal?: Journal;
  load(): string | undefined;
  /** Only called inside `transaction`. */
  save(state: string): void;
  /** Runs `work` while no other process can write. */
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

export interface JournalEntry {
  at: number;
  kind: string;
  context: string;
  severity: number | null;
  /** How often it happened: a kind gets one row in 15 minutes, and its repeats are counted. */
  count: number;
}

export interface History {
  /** Journal rows in the period. */
  count: number;
  /** Journal rows in the period, each counted as often as it was repeated. */
  occurrences: number;
  /** The last rows, oldest first. */
  recent: JournalEntry[];
}

/** One write: an event, an injection, a settling and so on. */
export interface Mark {
  at: number;
  kind: string;
  context: string;
}

/** A write with the values after it, from which any later moment can be computed. */
export interface Checkpoint extends Mark {
  write: number;
  values: string;
}

export interface NewEntry extends Mark {
  severity: number;
  levels: Record<string, number>;
  /** The time of the row that this repeats, if it does. */
  repeats: number | undefined;
}

export interface LocalTime {
  wallClock(at: number): string;
  instant(iso: string, notBefore?: number): number;
}

/** Keeps what happened. Periods include both of their ends. */
export interface Journal {
  /** Called once by the engine, with what a journal needs to lay out its rows. */
  attach(hormones: readonly string[], localTime: LocalTime): void;
  transaction<Result>(work: () => Result): Result;
  add(entry: NewEntry): void;
  addCheckpoint(checkpoint: Checkpoint): void;
  moodHours(firstHour: number, lastHour: number): MoodHour[];
  history(from: number, to: number, limit: number): History;
  /** The last `limit` writes of the period, oldest first. */
  marks(from: number, to: number, limit: number): Mark[];
  /** The last checkpoint at or before `at`. */
  checkpoint(at: number): Checkpoint | undefined;
  /** Notes that the state has followed this profile, given as JSON, since `at`. */
  addProfile(at: number, profile: string): void;
  /** The profile that the state followed at `at`. Before the first that was noted, that one. */
  profileAt(at: number): string | undefined;
  /** How the journal had to adapt to a table that it did not make. */
  notes(): string[];
  close(): void;
}
