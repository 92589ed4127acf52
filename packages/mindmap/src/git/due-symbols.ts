import { readRows } from "../store/diffs.ts";
import type { Tables } from "../store/tables.ts";
import { dueSymbols } from "./describe.ts";
import { reconcileNodes } from "./record.ts";
import type { Workspace } from "./workspace.ts";

/** Parses the files that were recorded without their symbols, by this process or one that died. */
export async function recordDueSymbols(
  tables: Tables,
  id: string,
  workspace: Workspace,
): Promise<void> {
  const { database } = tables;
  const rows = database.read(() => readRows(tables, tables.open(id), "body ->> 'symbolsDue'"));
  // The tasks' own work first, as there may not be time for all.
  rows.sort((a, b) => b.stretch - a.stretch);
  const diffs = rows.map(({ diff }) => diff);
  const symbols = await dueSymbols(workspace, diffs);
  database.write(() => {
    const map = tables.open(id);
    // A row that another process has replaced since is left as it is.
    const update = database.sql<string>(
      "UPDATE diffs SET body = ? WHERE map = ? AND stretch = ? AND path = ? AND body = ? RETURNING node",
    );
    const owners = rows.slice(0, symbols.length).flatMap(({ stretch, diff }, at) => {
      const parsed = JSON.stringify({ ...diff, changes: symbols[at], symbolsDue: undefined });
      return update.pluck().all(parsed, map.state.number, stretch, diff.path, JSON.stringify(diff));
    });
    const draft = tables.draft(map, map.state.header().session?.records ? "hook" : "git");
    reconcileNodes(tables, map, draft, new Map(owners.map((owner) => [owner, draft.timestamp])));
    tables.append(map, draft.finish());
  });
}
