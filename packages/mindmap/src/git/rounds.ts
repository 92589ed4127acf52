// From the changes that a session reports to the stretches that hold them.
import { type Difference, isSame } from "@x/workspace";
import { type DiffRow, readRows } from "../store/diffs.ts";
import type { OpenMap, Tables } from "../store/tables.ts";
import { lastStretch } from "./baseline.ts";
import { describeStretch } from "./describe.ts";
import type { Stretch } from "./record.ts";
import type { Workspace } from "./workspace.ts";

export interface ClaimedChange extends Difference {
  /** Someone else may have had a part in it. */
  unsure?: boolean;
}

/** Reported changes that will be saved as one stretch (see baseline.ts). */
interface Round {
  number: number;
  known: DiffRow[];
  /** By git's path. */
  files: Map<string, ClaimedChange>;
}

/**
 * Changes join the map's last stretch if that is the same task's. One that does not follow on from
 * what a stretch has of its file goes to the next, so that what others did in between stays out.
 */
export function roundsOf(
  tables: Tables,
  map: OpenMap,
  workspace: Workspace,
  nodeId: string,
  changes: readonly ClaimedChange[],
): Round[] {
  const last = lastStretch(tables, map);
  const rows = readRows(tables, map, "stretch = ?", last);
  const isOpen = last > 0 && rows.every((row) => row.nodeId === nodeId && row.diff.states);
  const stored = rows.flatMap(({ diff }) =>
    workspace.halvesOf(diff).map((half) => [half.path, { ...half, unsure: diff.unsure }] as const),
  );
  const first = isOpen ? last : Math.max(0, last) + 1;
  const recorded = new Map(stored);
  const rounds: Round[] = isOpen ? [{ number: last, known: rows, files: new Map(stored) }] : [];
  for (const change of changes) {
    const { path } = change;
    const place = rounds.findLastIndex(({ files }) => files.has(path));
    const earlier = rounds[place]?.files.get(path);
    const latest = earlier ?? recorded.get(path);
    if (earlier && isSame(earlier.after, change.before)) {
      const unsure = earlier.unsure || change.unsure;
      rounds[place]!.files.set(path, { ...earlier, after: change.after, unsure });
    } else if (
      !latest ||
      !isSame(latest.after, change.after) ||
      !isSame(latest.before, change.before)
    ) {
      rounds[place + 1] ??= { number: first + place + 1, known: [], files: new Map() };
      rounds[place + 1]!.files.set(path, change);
    }
  }
  return rounds;
}

export async function describeRound(
  workspace: Workspace,
  nodeId: string,
  { number, known, files }: Round,
): Promise<Stretch> {
  const differences = [...files.values()]
    .filter(({ before, after }) => !isSame(before, after))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const rows = known.map(({ diff }) => diff);
  const described = await describeStretch(workspace, differences, rows);
  for (const { diff } of described) {
    if (workspace.halvesOf(diff).some(({ path }) => files.get(path)?.unsure)) diff.unsure = true;
  }
  return { number, nodeId, since: "", files: described };
}
