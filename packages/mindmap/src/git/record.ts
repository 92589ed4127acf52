// Saving a look: its diffs into their table, and their sum onto the nodes.
import { plural } from "@x/store/text";
import { type CodeChange, compact, type DiffStat } from "../document.ts";
import { LIMITS } from "../limits.ts";
import type { Draft } from "../operations/draft.ts";
import { looseFilesNode } from "../operations/files.ts";
import { type NoticedFile, reconcile } from "../operations/noticed.ts";
import type { StoredDiff } from "../store/diffs.ts";
import type { OpenMap, Tables } from "../store/tables.ts";
import { mergeChanges, netEffect } from "../touches.ts";
import { readStretch } from "./baseline.ts";
import type { Look, Stretch } from "./look.ts";

/** Fills in the `nodeId` of each stretch that had files and no task. */
export function recordLook(
  tables: Tables,
  map: OpenMap,
  draft: Draft,
  look: Pick<Look, "stretches" | "moves">,
): void {
  const affected = new Map<string, string>();
  for (const stretch of look.stretches) {
    const recorded = readStretch(tables, map, stretch.number);
    if (stretch.files.length > 0) stretch.nodeId ??= looseFilesNode(draft).id;
    saveStretch(tables, map, stretch, recorded.diffs.keys());
    for (const id of [recorded.nodeId, stretch.files.length > 0 ? stretch.nodeId : undefined]) {
      if (id && !affected.has(id)) affected.set(id, stretch.since);
    }
  }
  for (const { reason, paths } of look.moves) {
    draft.say(`Git ${reason} (${plural(paths.size, "file")}, not counted as the task's work)`);
  }
  for (const [id, since] of affected) {
    // A removed task keeps its diffs, for the day it is restored.
    if (draft.state.node(id)) reconcile(draft, id, netFiles(tables, map, id), since);
  }
}

function saveStretch(
  tables: Tables,
  map: OpenMap,
  stretch: Stretch,
  before: Iterable<string>,
): void {
  const run = (sql: string, ...values: unknown[]): void => {
    tables.database.sql(sql).run(...values, map.state.number, stretch.number);
  };
  const paths = new Set(stretch.files.map(({ diff }) => diff.path));
  for (const path of before) {
    if (!paths.has(path)) run("DELETE FROM diffs WHERE path = ? AND map = ? AND stretch = ?", path);
  }
  if (paths.size === 0) return;
  const { nodeId } = stretch;
  run("UPDATE diffs SET node = ? WHERE node != ? AND map = ? AND stretch = ?", nodeId, nodeId);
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
}

/** What all of a node's stretches add up to, file by file. */
function netFiles(tables: Tables, { state }: OpenMap, nodeId: string): NoticedFile[] {
  const bodies = tables.database
    .sql<string>(
      "SELECT body FROM diffs INDEXED BY diffs_of_node WHERE map = ? AND node = ? ORDER BY stretch, path",
    )
    .pluck()
    .all(state.number, nodeId);
  const files = new Map<string, NoticedFile & { diff: DiffStat; beforeId?: string }>();
  for (const body of bodies) {
    const later: StoredDiff = JSON.parse(body);
    const earlier = files.get(later.previousPath ?? later.path) ?? files.get(later.path);
    if (earlier) files.delete(earlier.path);
    const effect = netEffect(earlier, later);
    const { beforeId } = earlier ?? later;
    if (!effect || (effect.action === "modify" && beforeId === later.afterId)) continue;
    const diff = compact({
      addedLines: later.addedLines + (earlier?.diff.addedLines ?? 0),
      removedLines: later.removedLines + (earlier?.diff.removedLines ?? 0),
      binary: later.binary,
      tooLarge: later.tooLarge,
      changes: netChanges(earlier?.diff.changes, later.changes),
    });
    files.set(effect.path, { ...effect, diff, beforeId });
  }
  return [...files.values()];
}

/** A symbol that was added and then changed is added; one added and then removed never was. */
function netChanges(earlier: CodeChange[] = [], later: CodeChange[]): CodeChange[] {
  const symbols = (changes: CodeChange[], kind: string): Set<string> =>
    new Set(changes.filter((change) => change.kind === kind).map((change) => change.symbol));
  const [added, removed] = [symbols(earlier, "add"), symbols(later, "remove")];
  const kept = earlier.filter(({ symbol }) => !removed.has(symbol));
  const fresh = later.filter(({ symbol }) => !added.has(symbol));
  return mergeChanges(kept, fresh).slice(0, LIMITS.listLength);
}
