// The log's events: the truth, from which everything else is derived. They are stored as JSON,
// so a field may be added but never renamed or given another meaning.
import type { Dialect } from "../code/dialect.ts";
import type { TestName } from "../history/added-test.ts";
import type { Veto } from "../reflex/veto.ts";

/** The project whose records apply in all others. */
export const GLOBAL = "global";

/** Who taught it: a caller, a test run, a repository's history, or Calyx's own store. */
export const SOURCES = ["agent", "test", "history", "calyx"] as const;
export type Source = (typeof SOURCES)[number];

/**
 * Only `active` records warn. A failure becomes `fixed` when a lesson takes its place, and
 * `cleared` when the same code succeeds. A lesson is `undone` when its fix was taken back.
 */
export const STATES = ["active", "fixed", "cleared", "undone", "dismissed"] as const;
export type State = (typeof STATES)[number];

interface Remembered {
  id: string;
  dialect: Dialect;
  error: string;
  tags: string[];
  source: Source;
  path?: string;
}

export interface Lesson extends Remembered {
  type: "lesson";
  /** The same lines before and after one change. */
  failing: string;
  fixed: string;
  /** Where they start in the file. */
  line: number;
  commit?: string;
  /** The commit did not say that it fixes anything. It only looked like a repair. */
  inferred?: boolean;
  /** The test that guards the fix. */
  test?: TestName;
  /** The ids of the failure and the success that this lesson was cut from. */
  origin?: string;
  fixedBy?: string;
  /** With `origin`: whether we paired those two, and nobody said that the one fixed the other. */
  guessed?: boolean;
}

/** Older lessons do not say how they were paired, so they count as guesses. */
export const isGuess = (lesson: Lesson): boolean => lesson.guessed ?? lesson.origin !== undefined;

export interface Outcome extends Remembered {
  type: "failure" | "success";
  code: string;
  /** The code is only the start of what ran. */
  truncated?: boolean;
}

export type CodeRecord = Lesson | Outcome;

/** How far a repository's history has been read. */
export interface Bookmark {
  type: "bookmark";
  id: "history";
  head: string;
  /** Changes when a shallow clone is deepened, and when more can be learned from the same commits. */
  boundary: string;
  /** These commits were not on the default branch. Once they are, they are read again. */
  isLocal?: boolean;
}

/** A tombstone, which has no text, or the lifting of one. */
export interface Forgetting {
  type: "forgotten" | "relearned";
  id: string;
}

/** `share` has added this line to the committed file, or taken it out. */
export interface Written {
  type: "written";
  id: string;
  line: "lesson" | "dismissal";
}

export type Event =
  | Written
  | CodeRecord
  | Forgetting
  | Bookmark
  /** A person's word on the cautions about one commit, which is the id. */
  | { type: "caution"; id: string; isDismissed: boolean }
  | { type: "state"; id: string; state: State }
  | ({ type: "veto"; id: string } & Veto);
