// A workspace's history is cut into stretches, each belonging to one node. A stretch ends when
// another task becomes active, or when HEAD moves to other work. The baseline is the open one.
import type { Snapshot } from "@x/workspace";
import type { StoredDiff } from "../store/diffs.ts";
import type { OpenMap, Tables } from "../store/tables.ts";

export interface Baseline {
  stretch: number;
  /** The task that the stretch belongs to. Absent while none is in progress. */
  nodeId?: string;
  folder: string;
  /** When the node took over. */
  since: string;
  /** The working tree at the start of the stretch. */
  base: Snapshot;
  /** The length of HEAD's reflog at the start of the stretch. */
  reflogEnd: number;
  /** What was uncommitted before the map began, until a sync has recorded it. */
  earlier?: Snapshot;
}

export interface StoredBaseline {
  baseline: Baseline | undefined;
  /** Counts the looks that were saved, so that a slow look cannot overwrite a later one. */
  turn: number;
}

export function readTurn(tables: Tables, { state }: OpenMap): number {
  const statement = tables.database.sql<number>("SELECT turn FROM baselines WHERE map = ?");
  return statement.pluck().get(state.number) ?? 0;
}

export function readBaseline(tables: Tables, map: OpenMap): StoredBaseline {
  const statement = tables.database.sql<string>("SELECT body FROM baselines WHERE map = ?");
  const body = statement.pluck().get(map.state.number) ?? "null";
  return { baseline: JSON.parse(body) ?? undefined, turn: readTurn(tables, map) };
}

/** Ends a turn. `null` drops the baseline, and `undefined` keeps it. */
export function writeBaseline(
  tables: Tables,
  { state }: OpenMap,
  baseline?: Baseline | null,
): void {
  tables.database
    .sql(
      `INSERT INTO baselines (map, turn, body) VALUES (@map, 1, ifnull(@body, 'null'))
       ON CONFLICT (map) DO UPDATE SET turn = turn + 1, body = ifnull(@body, body)`,
    )
    .run({ map: state.number, body: baseline === undefined ? null : JSON.stringify(baseline) });
}

export function lastStretch(tables: Tables, { state }: OpenMap): number {
  const statement = tables.database.sql<number | null>(
    "SELECT max(stretch) FROM diffs WHERE map = ?",
  );
  return statement.pluck().get(state.number) ?? 0;
}

export interface RecordedStretch {
  nodeId?: string;
  diffs: Map<string, StoredDiff>;
}

export function readStretch(tables: Tables, { state }: OpenMap, stretch: number): RecordedStretch {
  const rows = tables.database
    .sql<{ node: string; path: string; body: string }>(
      "SELECT node, path, body FROM diffs WHERE map = ? AND stretch = ?",
    )
    .all(state.number, stretch);
  return {
    nodeId: rows[0]?.node,
    diffs: new Map(rows.map((row) => [row.path, JSON.parse(row.body)])),
  };
}
