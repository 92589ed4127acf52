// A workspace's history is cut into stretches, each belonging to one node. A stretch ends when
// another task becomes active, or when git brings in other work. The baseline is the open one.
import type { Snapshot } from "@x/workspace";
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
  /** The working tree at the last look. Absent in format 1. */
  latest?: Snapshot;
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

/** Ends a turn. `null` drops the baseline. */
export function writeBaseline(tables: Tables, { state }: OpenMap, baseline: Baseline | null): void {
  tables.database
    .sql(
      `INSERT INTO baselines (map, turn, body) VALUES (@map, 1, @body)
       ON CONFLICT (map) DO UPDATE SET turn = turn + 1, body = @body`,
    )
    .run({ map: state.number, body: JSON.stringify(baseline) });
}

export function lastStretch(tables: Tables, { state }: OpenMap): number {
  const statement = tables.database.sql<number | null>(
    "SELECT max(stretch) FROM diffs WHERE map = ?",
  );
  return statement.pluck().get(state.number) ?? 0;
}

/** The newest snapshot that any map has of `folder`. Unchecked, so that another map claims its texts. */
export function latestSnapshot(tables: Tables, folder: string): Snapshot | undefined {
  const statement = tables.database.sql<string | null>(
    `SELECT json_remove(body -> 'latest', '$.checkedAt') FROM baselines JOIN maps ON number = map WHERE folder = ?
     ORDER BY updated_at DESC LIMIT 1`,
  );
  return JSON.parse(statement.pluck().get(folder) ?? "null") ?? undefined;
}
