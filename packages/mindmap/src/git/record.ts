// Saving stretches: their diffs into their table, and their sum onto the nodes.
import { plural } from "@x/text";
import type { GitMove } from "@x/workspace";
import { compact, type DiffStat, type OverallChange } from "../document.ts";
import type { Draft } from "../operations/draft.ts";
import { looseFilesNode } from "../operations/files.ts";
import { type NoticedFile, reconcile } from "../operations/noticed.ts";
import type { NetBody } from "../store/diffs.ts";
import {
  type DiffBody,
  type DiffRow,
  keyOf,
  netOf,
  ofPresentNodes,
  readRows,
  seriesIn,
} from "../store/diffs.ts";
import type { OpenMap, Tables } from "../store/tables.ts";
import { type FileEffect, NO_DIFF, netEffect, sumOfDiffs } from "../touches.ts";
import type { Described } from "./describe.ts";

export interface Net {
  key: string;
  body: NetBody;
  patch: string;
}

export interface Stretch {
  number: number;
  nodeId: string | undefined;
  since: string;
  files: Described[];
}

export interface Findings {
  stretches: Stretch[];
  nets?: Net[];
  moves?: GitMove[];
}

/** A stretch has a path once. So each path's first change is in the first round, and so on. */
export function inRounds<Change extends { path: string }>(changes: readonly Change[]): Change[][] {
  const rounds: Change[][] = [];
  const counts = new Map<string, number>();
  for (const change of changes) {
    const round = counts.get(change.path) ?? 0;
    counts.set(change.path, round + 1);
    rounds[round] ??= [];
    rounds[round].push(change);
  }
  return rounds.map((round) => round.sort((a, b) => (a.path < b.path ? -1 : 1)));
}

/** Fills in the `nodeId` of each stretch that had files and no task. */
export function recordFindings(
  tables: Tables,
  map: OpenMap,
  draft: Draft,
  { stretches, nets = [], moves = [] }: Findings,
): void {
  const affected = new Map<string, string>();
  for (const stretch of stretches) {
    if (stretch.files.length > 0) stretch.nodeId ??= looseFilesNode(draft).id;
    const owners = [saveStretch(tables, map, stretch), stretch.files.length > 0 && stretch.nodeId];
    for (const id of owners) if (id && !affected.has(id)) affected.set(id, stretch.since);
  }
  for (const { reason, paths } of moves) {
    draft.say(`Git ${reason} (${plural(paths.length, "file")}, not counted as the task's work)`);
  }
  const { database } = tables;
  for (const { key, body, patch } of nets) {
    database
      .sql("REPLACE INTO net_diffs VALUES (?, ?, ?, ?)")
      .run(map.state.number, key, JSON.stringify(body), patch);
  }
  if (nets.length > 0) dropUnusedNets(tables, map);
  reconcileNodes(tables, map, draft, affected);
}

/** Makes each node's touches agree with its rows. `affected` gives the time at which each took over. */
export function reconcileNodes(
  tables: Tables,
  map: OpenMap,
  draft: Draft,
  affected: Map<string, string>,
): void {
  if (affected.size === 0) return;
  const rows = rowsAround(tables, map, [...affected.keys()]);
  const present = ofPresentNodes(map, rows);
  const overall = new Map(seriesIn(present, false).map((series) => [series.at(-1)!, series]));
  for (const [id, since] of affected) {
    if (!draft.state.node(id)) continue;
    const own = present.filter((row) => row.nodeId === id);
    const files = seriesIn(own, true).flatMap((series): NoticedFile[] => {
      const net = netOrSum(tables, map, series);
      if (!net) return [];
      const ofAll = overall.get(series.at(-1)!);
      const { path, action, previousPath, ...diff } = net;
      if (ofAll?.some((row) => row.nodeId !== id)) diff.overall = overallOf(tables, map, ofAll);
      const unsure = series.some((row) => row.diff.unsure) || undefined;
      return [compact({ path, action, previousPath, diff, unsure })];
    });
    reconcile(draft, id, files, since);
  }
}

/** All rows that can be in a series with a row of these nodes. */
export function rowsAround(tables: Tables, map: OpenMap, nodeIds: string[]): DiffRow[] {
  const where = "stretch > 0 OR node IN (SELECT value FROM json_each(?))";
  return readRows(tables, map, where, JSON.stringify(nodeIds));
}

/** The series that need adding up: each task's own, and those of all tasks together. */
export function longSeries(map: OpenMap, rows: readonly DiffRow[], extra?: string): DiffRow[][] {
  const present = new Set(ofPresentNodes(map, rows));
  const counted = rows.filter((row) => present.has(row) || row.nodeId === extra);
  return [...seriesIn(rows, true), ...seriesIn(counted, false)].filter(({ length }) => length > 1);
}

/** Gives the node that had the stretch before. */
function saveStretch(tables: Tables, map: OpenMap, stretch: Stretch): string | undefined {
  const run = (sql: string, ...values: unknown[]): void => {
    tables.database.sql(sql).run(...values, map.state.number, stretch.number);
  };
  const before = tables.database
    .sql<{ node: string; path: string }>(
      "SELECT node, path FROM diffs WHERE map = ? AND stretch = ?",
    )
    .all(map.state.number, stretch.number);
  const paths = new Set(stretch.files.map(({ diff }) => diff.path));
  for (const { path } of before) {
    if (!paths.has(path)) run("DELETE FROM diffs WHERE path = ? AND map = ? AND stretch = ?", path);
  }
  const { nodeId } = stretch;
  if (paths.size > 0) {
    run("UPDATE diffs SET node = ? WHERE node != ? AND map = ? AND stretch = ?", nodeId, nodeId);
  }
  for (const { diff, patch } of stretch.files) {
    if (patch === undefined) continue;
    run(
      "REPLACE INTO diffs (node, path, body, patch, map, stretch) VALUES (?, ?, ?, ?, ?, ?)",
      nodeId,
      diff.path,
      JSON.stringify(diff),
      patch,
    );
  }
  return before[0]?.node;
}

type NetFile = FileEffect & DiffStat;

/** Undefined if the series comes to nothing. */
function netOrSum(tables: Tables, map: OpenMap, series: DiffRow[]): NetFile | undefined {
  const statOf = ({ truncated, ...body }: DiffBody): NetFile => body;
  const net = netOf(tables, map, series);
  if (net !== undefined) return net ? statOf(net) : undefined;
  const diffs = series.map(({ diff }) => diff);
  const effect = diffs.reduce<FileEffect | undefined>(netEffect, undefined);
  const { beforeId } = diffs[0]!;
  if (!effect || (effect.action === "modify" && beforeId && beforeId === diffs.at(-1)!.afterId)) {
    return undefined;
  }
  return { ...effect, ...diffs.reduce<DiffStat>(sumOfDiffs, NO_DIFF) };
}

function overallOf(tables: Tables, map: OpenMap, series: DiffRow[]): OverallChange {
  const stretches = series.length;
  const net = netOrSum(tables, map, series);
  if (!net) return { addedLines: 0, removedLines: 0, stretches };
  const { path, previousPath, changes, ...counts } = net;
  return { ...counts, stretches };
}

function dropUnusedNets(tables: Tables, map: OpenMap): void {
  const keys = longSeries(map, readRows(tables, map)).map(keyOf);
  tables.database
    .sql("DELETE FROM net_diffs WHERE map = ? AND key NOT IN (SELECT value FROM json_each(?))")
    .run(map.state.number, JSON.stringify(keys));
}
