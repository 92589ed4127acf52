// A session knows who changed what, which git does not. While one reports to a map, the map's own
// tracker stands aside.
import { join } from "node:path";
import { type FileChange, type GitMove, memoryTexts, type TextStore } from "@x/workspace";
import { findWorkTree } from "@x/workspace/project";
import { dropUnseen } from "../operations/noticed.ts";
import { readRows, seriesIn } from "../store/diffs.ts";
import { inside } from "../store/place.ts";
import type { OpenMap, Tables } from "../store/tables.ts";
import { readTurn, writeBaseline } from "./baseline.ts";
import { netsFor } from "./nets.ts";
import { recordFindings, type Stretch } from "./record.ts";
import { type ClaimedChange, describeRound, roundsOf } from "./rounds.ts";
import { MapTexts } from "./texts.ts";
import { Workspace } from "./workspace.ts";

/** A task, and a working tree of its map's repository. */
export interface TaskInTree {
  nodeId: string;
  root: string;
  signal?: AbortSignal;
}

/** What a task changed. Whatever is no later than its `source` has reported before is a repeat. */
export interface Report extends TaskInTree {
  source: string;
  /** Oldest first. A file may be there more than once. */
  changes: readonly (ClaimedChange & { at: number })[];
  /** What git did meanwhile, for the map's history. */
  moves: readonly (GitMove & { at: number })[];
  /** Where the texts of `changes` are. The map copies those that it needs. */
  texts: TextStore;
}

/** Undefined if the tree is of another repository than the map. */
export function workspaceFor(
  tables: Tables,
  id: string,
  dataFolder: string,
  { root, signal, texts: theirs }: TaskInTree & { texts?: TextStore },
): Workspace | undefined {
  const { state, folder } = tables.database.read(() => tables.open(id));
  const home = folder === undefined ? undefined : findWorkTree(folder);
  if (!home || home.commonDir !== findWorkTree(root)?.commonDir) return undefined;
  const ours = new MapTexts(tables.database, state.number);
  const get = (textId: string): string | undefined => ours.get(textId) ?? theirs?.get(textId);
  const there = join(root, inside(home.root, folder!) ?? "");
  return Workspace.at(there, dataFolder, { ...memoryTexts(), get }, signal);
}

/** Gives the stretches that it saved. */
export async function recordReport(
  tables: Tables,
  id: string,
  workspace: Workspace,
  report: Report,
): Promise<Stretch[]> {
  const { database } = tables;
  const { nodeId, source } = report;
  for (;;) {
    const { turn, upTo, rounds, named } = database.read(() => {
      const map = tables.open(id);
      const upTo = reportedUpTo(tables, map, source);
      const fresh = report.changes.filter(({ at, path }) => at > upTo && workspace.includes(path));
      return {
        turn: readTurn(tables, map),
        upTo,
        rounds: fresh.length > 0 ? roundsOf(tables, map, workspace, nodeId, fresh) : [],
        named: map.state.touches(nodeId).filter(({ source, diff }) => source === "hook" && !diff),
      };
    });
    const stretches: Stretch[] = [];
    for (const round of rounds) stretches.push(await describeRound(workspace, nodeId, round));
    const changed = new Set(stretches.flatMap(({ files }) => files.map(({ diff }) => diff.path)));
    const [nets, unseen] = await Promise.all([
      netsFor(tables, id, workspace, stretches),
      workspace.visible(named.map(({ path }) => path).filter((path) => !changed.has(path))),
    ]);
    const isSaved = database.write(() => {
      const map = tables.open(id);
      if (readTurn(tables, map) !== turn) return false;
      const draft = tables.draft(map, "hook");
      const moves = report.moves.filter(({ at }) => at > upTo);
      recordFindings(tables, map, draft, { stretches, nets, moves });
      dropUnseen(draft, nodeId, unseen);
      tables.append(map, draft.finish());
      const last = [...report.changes, ...moves].reduce((most, { at }) => Math.max(most, at), upTo);
      database.sql("REPLACE INTO reports VALUES (?, ?, ?)").run(map.state.number, source, last);
      writeBaseline(tables, map, null);
      keepTexts(new MapTexts(database, map.state.number), stretches, report.texts);
      return true;
    });
    if (isSaved) return stretches;
  }
}

/** A task's net changes to the files that `include` picks, with their texts and git's paths. */
export async function taskChanges(
  tables: Tables,
  id: string,
  workspace: Workspace,
  nodeId: string,
  include: (path: string) => boolean,
): Promise<FileChange[]> {
  const rows = tables.database.read(() => readRows(tables, tables.open(id), "node = ?", nodeId));
  const series = seriesIn(rows, true)
    .map((some) => some.map(({ diff }) => diff))
    .filter((diffs) => diffs.every(({ states }) => states))
    .filter((diffs) =>
      diffs.flatMap((diff) => workspace.halvesOf(diff)).some(({ path }) => include(path)),
    );
  const nets = await workspace.nets(series);
  const apart = series.filter((_, at) => nets[at] === undefined).flat();
  return [...nets.flatMap((net) => net ?? []), ...(await workspace.describeAgain(apart))];
}

function reportedUpTo(tables: Tables, { state }: OpenMap, source: string): number {
  const statement = tables.database.sql<number>(
    "SELECT at FROM reports WHERE map = ? AND source = ?",
  );
  return statement.pluck().get(state.number, source) ?? 0;
}

function keepTexts(ours: MapTexts, stretches: readonly Stretch[], theirs: TextStore): void {
  if (stretches.length === 0) return;
  const states = stretches.flatMap(({ files }) => files.flatMap(({ diff }) => diff.states ?? []));
  for (const textId of ours.lacks(states.flatMap((state) => state?.textId ?? []))) {
    const text = theirs.get(textId);
    if (text !== undefined) ours.put(new Map([[textId, text]]));
  }
  ours.keepOnly([]);
}
