// What hooks saw of a piece of work. A map with no hooks behind it has none of these fields.

export const CHECK_KINDS = ["test", "typecheck", "lint", "build", "script"] as const;
export const RUN_OUTCOMES = ["passed", "failed", "unknown"] as const;
export const VERDICTS = ["failing", "checked", "stale", "unchecked"] as const;
export const FLAG_KINDS = ["test-weakened", "bug-back", "fix-rewritten", "loop"] as const;
export const SESSION_STATES = ["working", "idle", "ended"] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];
export type RunOutcome = (typeof RUN_OUTCOMES)[number];
export type Verdict = (typeof VERDICTS)[number];
export type FlagKind = (typeof FLAG_KINDS)[number];
export type SessionState = (typeof SESSION_STATES)[number];

/** One run of a check. */
export interface Run {
  command: string;
  kind: CheckKind;
  outcome: RunOutcome;
  failingTests?: string[];
  /** How many more failed than `failingTests` names. */
  moreFailing?: number;
  timestamp: string;
}

export interface Commit {
  hash: string;
  subject: string;
}

/** Something about a task that deserves a second look. */
export interface Flag {
  kind: FlagKind;
  path?: string;
  /** In the file as the task left it. */
  line?: number;
  /** What happened, as a plain sentence. */
  detail: string;
  /** `fix-rewritten`: the commit whose lines are gone. */
  commit?: Commit;
  /** `fix-rewritten`: that commit's test. */
  test?: { name?: string; path?: string; passedSince: boolean };
  /** `loop`: what kept failing has passed since. */
  gotOut?: boolean;
}

export interface TaskEvidence {
  /** Oldest first. Only the latest are kept. */
  runs?: Run[];
  /** How many runs came before those. */
  earlierRuns?: number;
  /** As of the task's end. Absent if it changed no code. */
  verdict?: Verdict;
  flags?: Flag[];
  /** The commits that it made, oldest first. */
  commits?: Commit[];
}

/** A coding client, and its own id for one conversation. */
export interface SessionKey {
  client: string;
  id: string;
}

export interface MapSession extends SessionKey {
  state: SessionState;
  /** The agent is in a loop of failing runs now. */
  stuck?: true;
  /** It reports its own changes, and the map takes no others from git. */
  records?: true;
  /** Kept to the minute while nothing else changes. */
  lastSeen: string;
}

/** Where the whole piece of work stands now, whatever each task's verdict was at its end. */
export interface Checks {
  /** The last test run that passed. */
  lastPass?: Run;
  /** The latest run of each check that failed, and that no later pass covers. */
  failing: Run[];
  /** Files changed since `lastPass`, or since the start. */
  changedFiles: string[];
  /** How many more changed than `changedFiles` names. */
  moreFiles?: number;
  /** Test files that likely cover those changes and have not run since, likeliest first. */
  likelyTests?: string[];
}

/** Whether a flag still asks for a look: a loop that was left, or a test that passed, does not. */
export function isOpenFlag({ gotOut, test }: Flag): boolean {
  return !gotOut && !test?.passedSince;
}
