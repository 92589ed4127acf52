// A task that is resumed, or two tasks in a row, change one file several times. Git says what that
// adds up to. It is worked out before the stretches are saved, so that a map never shows the sum.
import { findLooseFiles } from "../operations/files.ts";
import { type DiffRow, keyOf } from "../store/diffs.ts";
import type { OpenMap, Tables } from "../store/tables.ts";
import { diffOf } from "./describe.ts";
import { longSeries, type Net, rowsAround, type Stretch } from "./record.ts";
import type { Workspace } from "./workspace.ts";

/** Stands for the node of loose files until there is one. */
const LOOSE = "";

/** The nets that the map will need once `stretches` are saved, and does not have. */
export async function netsFor(
  tables: Tables,
  id: string,
  workspace: Workspace,
  stretches: readonly Stretch[],
): Promise<Net[]> {
  if (stretches.length === 0) return [];
  const wanted = tables.database.read(() => lackingNets(tables, tables.open(id), stretches));
  const changes = await workspace.nets(
    [...wanted.values()].map((rows) => rows.map(({ diff }) => diff)),
  );
  return Array.from(wanted.keys(), (key, at): Net => {
    const change = changes[at];
    if (change) return { key, ...diffOf(workspace, change) };
    return { key, body: change === null ? null : "apart", patch: "" };
  });
}

function lackingNets(
  tables: Tables,
  map: OpenMap,
  stretches: readonly Stretch[],
): Map<string, DiffRow[]> {
  const loose = findLooseFiles(tables.draft(map, "git"))?.id ?? LOOSE;
  const owners = stretches.map(({ nodeId = loose }) => nodeId);
  const replaced = new Set(stretches.map(({ number }) => number));
  const rows = [
    ...rowsAround(tables, map, owners).filter(({ stretch }) => !replaced.has(stretch)),
    ...stretches.flatMap(({ number, nodeId = loose, files }) =>
      files
        .map(({ diff }) => ({ stretch: number, nodeId, diff }))
        .sort((a, b) => (a.diff.path < b.diff.path ? -1 : 1)),
    ),
  ].sort((a, b) => a.stretch - b.stretch);
  const statement = tables.database.sql<string>("SELECT key FROM net_diffs WHERE map = ?");
  const stored = new Set(statement.pluck().all(map.state.number));
  return new Map(
    longSeries(map, rows, LOOSE)
      .filter((series) => series.every(({ diff }) => diff.states))
      .map((series) => [keyOf(series), series] as const)
      .filter(([key]) => !stored.has(key)),
  );
}
