/** Input past one of these is refused with the code `limit`. Lengths are in characters. */
export const LIMITS = {
  /** Titles, labels, keys, symbols and line ranges. */
  labelLength: 1_000,
  pathLength: 4_096,
  /** Notes, summaries and details. */
  notesLength: 20_000,
  commentLength: 2_000,
  commentsPerNode: 200,
  /** Symbols or changes on one file, and dependencies of one task. */
  listLength: 1_000,
  /** Nodes, links or files in one call. */
  batchSize: 5_000,
  nodesPerMap: 100_000,
  depth: 100,
} as const;

/** How much evidence is kept. More is counted or cut, and never refused. */
export const KEPT = {
  /** On one task. */
  runs: 100,
  flags: 200,
  commits: 100,
  /** Of one run. */
  failingTests: 20,
  /** In a map's `checks`. */
  failingChecks: 10,
  changedFiles: 100,
  likelyTests: 10,
} as const;
