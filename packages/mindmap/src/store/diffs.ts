// A row of `diffs` is one file in one stretch of work. The rows that follow one file through its
// renames are a series, and `net_diffs` has what a series adds up to.
import { createHash } from "node:crypto";
import type { FileState } from "@x/workspace";
import { compact, type DiffStat } from "../document.ts";
import type { FileDiff } from "../rows.ts";
import { NO_DIFF, sumOfDiffs } from "../touches.ts";
import type { OpenMap, Tables } from "./tables.ts";

export type DiffBody = Omit<FileDiff, "nodeId" | "patch">;

/** A row of `diffs` without its patch. */
export interface StoredDiff extends DiffBody {
  /** The file before and after. Rows of format 1 have only the ids. */
  states?: [before: FileState | null, after: FileState | null];
  beforeId?: string;
  afterId?: string;
  patchLength: number;
  /** Not parsed yet, so `changes` is of an earlier version. If its process dies, the next look parses it. */
  symbolsDue?: true;
  /** How often in a row the watcher has seen it only grow, and when it last recorded that. */
  growth?: { times: number; at: number };
  unsure?: true;
}

export interface DiffRow {
  stretch: number;
  nodeId: string;
  diff: StoredDiff;
}

/** Null where the rows cancel out, and `apart` where they cannot be added up. */
export type NetBody = DiffBody | null | "apart";

export interface DiffOptions {
  nodeId?: string;
  path?: string;
  /** What all tasks together did to each file. Its `nodeId` is the last of them. */
  net?: boolean;
}

/** Oldest stretch first, and by path within a stretch. */
export function readRows(
  tables: Tables,
  { state }: OpenMap,
  where = "1",
  ...values: unknown[]
): DiffRow[] {
  return tables.database
    .sql<{ stretch: number; node: string; body: string }>(
      `SELECT stretch, node, body FROM diffs WHERE map = ? AND (${where}) ORDER BY stretch, path`,
    )
    .all(state.number, ...values)
    .map(({ stretch, node, body }) => ({ stretch, nodeId: node, diff: JSON.parse(body) }));
}

/** In the order of their first rows. With `byNode`, each task has its own series of a file. */
export function seriesIn(rows: readonly DiffRow[], byNode: boolean): DiffRow[][] {
  const all: DiffRow[][] = [];
  const open = new Map<string, DiffRow[]>();
  for (const row of rows) {
    // What was there before the map began is no task's work.
    if (!byNode && row.stretch < 0) continue;
    const { path, previousPath = path } = row.diff;
    const owner = byNode ? row.nodeId : "";
    const series = open.get(`${owner} ${previousPath}`) ?? [];
    if (series.push(row) === 1) all.push(series);
    open.delete(`${owner} ${previousPath}`);
    open.set(`${owner} ${path}`, series);
  }
  return all;
}

export function keyOf(series: readonly DiffRow[]): string {
  const steps = series.map(({ diff }) => [diff.previousPath, diff.path, diff.states]);
  return createHash("sha256").update(JSON.stringify(steps)).digest("base64url");
}

/** What a series adds up to. Null if to nothing, and undefined if that is not known. */
export function netOf(
  tables: Tables,
  { state }: OpenMap,
  series: readonly DiffRow[],
): DiffBody | null | undefined {
  const bodies = series.map(({ diff }) => bodyOf(diff));
  if (bodies.length === 1) return bodies[0];
  const stored = tables.database
    .sql<string>("SELECT body FROM net_diffs WHERE map = ? AND key = ?")
    .pluck()
    .get(state.number, keyOf(series));
  const net: NetBody = stored ? JSON.parse(stored) : "apart";
  if (net === "apart") return undefined;
  return net && { ...net, changes: bodies.reduce<DiffStat>(sumOfDiffs, NO_DIFF).changes };
}

export function readDiffs(tables: Tables, map: OpenMap, options: DiffOptions): FileDiff[] {
  const { nodeId, path, net: isNet } = options;
  const patchOf = (table: string, where: string, ...values: unknown[]): string =>
    tables.database
      .sql<string>(`SELECT patch FROM ${table} WHERE map = ? AND ${where}`)
      .pluck()
      .get(map.state.number, ...values)!;
  const ofRow = ({ stretch, nodeId, diff }: DiffRow): FileDiff => {
    const patch = patchOf("diffs", "stretch = ? AND path = ?", stretch, diff.path);
    return { nodeId, ...bodyOf(diff), patch };
  };
  const rows =
    nodeId === undefined ? readRows(tables, map) : readRows(tables, map, "node = ?", nodeId);
  const names = ({ diff }: DiffRow): boolean => diff.path === path || diff.previousPath === path;
  return seriesIn(isNet ? ofPresentNodes(map, rows) : rows, !isNet)
    .filter((series) => path === undefined || series.some(names))
    .flatMap((series) => {
      const net = series.length > 1 ? netOf(tables, map, series) : undefined;
      if (net === undefined) return series.map(ofRow);
      if (net === null) return [];
      const patch = patchOf("net_diffs", "key = ?", keyOf(series));
      return { nodeId: series.at(-1)!.nodeId, ...net, patch };
    });
}

/** A removed task keeps its rows, for the day it is restored. */
export function ofPresentNodes({ state }: OpenMap, rows: readonly DiffRow[]): DiffRow[] {
  const present = [...new Set(rows.map(({ nodeId }) => nodeId))].filter((id) => state.node(id));
  const ids = new Set(present);
  return rows.filter(({ nodeId }) => ids.has(nodeId));
}

function bodyOf(diff: StoredDiff): DiffBody {
  const { states, beforeId, afterId, patchLength, symbolsDue, growth, unsure, ...body } = diff;
  return compact(body);
}
