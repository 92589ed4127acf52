import type { FileDiff } from "../rows.ts";
import type { OpenMap, Tables } from "./tables.ts";

/** A row of `diffs` without its patch. The ids of the two contents tell what is already known. */
export interface StoredDiff extends Omit<FileDiff, "nodeId" | "patch"> {
  beforeId?: string;
  afterId?: string;
  patchLength: number;
  /** Not parsed yet, so `changes` is of an earlier version. If its process dies, the next look parses it. */
  symbolsDue?: true;
}

export interface DiffOptions {
  nodeId?: string;
  path?: string;
}

/** Oldest stretch first, and by path within a stretch. */
export function readDiffs(tables: Tables, { state }: OpenMap, options: DiffOptions): FileDiff[] {
  const { nodeId, path = null } = options;
  const ofNode =
    nodeId === undefined ? "WHERE" : "INDEXED BY diffs_of_node WHERE node = @nodeId AND";
  return tables.database
    .sql<{ node: string; body: string; patch: string }>(
      `SELECT node, body, patch FROM diffs ${ofNode} map = @map
       AND (@path IS NULL OR path = @path OR body ->> 'previousPath' = @path) ORDER BY stretch, path`,
    )
    .all({ map: state.number, nodeId, path })
    .map(({ node, body, patch }) => {
      const { beforeId, afterId, patchLength, symbolsDue, ...diff } = JSON.parse(body);
      return { nodeId: node, ...diff, patch };
    });
}
