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
