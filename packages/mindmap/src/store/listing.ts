import { compact } from "../document.ts";
import { activeIn } from "../plan.ts";
import type { MapListing, MapRow } from "../rows.ts";
import { placeOf } from "./place.ts";
import { searchMaps } from "./search.ts";
import type { OpenMap, Tables } from "./tables.ts";

export interface ListOptions {
  /** Only maps of this folder's repository, worktrees included, or else of this very folder. */
  workspacePath?: string;
  /** Only these maps. */
  ids?: string[];
  /** True unless given. */
  includeArchived?: boolean;
  /** Also the copies of other members' maps. */
  includeMembers?: boolean;
  /** Only maps with this text in their title, repository, labels, notes, paths or symbols, in any case. */
  search?: string;
  offset?: number;
  limit?: number;
}

const MATCHING = `FROM maps INDEXED BY maps_by_update
  WHERE (@folder IS NULL OR project = @project OR (folder = @folder AND (project ISNULL OR @project ISNULL))) AND (@archived OR NOT archived)
    AND (@members OR number NOT IN (SELECT number FROM maps WHERE tree = 'elsewhere'))
    AND (@ids IS NULL OR number IN (SELECT number FROM maps WHERE id IN (SELECT value FROM json_each(@ids))))`;

export function listMaps(tables: Tables, options: ListOptions): Omit<MapListing, "unreadable"> {
  const { workspacePath, includeArchived = true, search, offset = 0, limit = Infinity } = options;
  const place = workspacePath === undefined ? undefined : placeOf(workspacePath);
  const filter = {
    folder: place?.folder ?? null,
    project: place?.project ?? null,
    archived: Number(includeArchived),
    members: Number(options.includeMembers === true),
    ids: options.ids ? JSON.stringify(options.ids) : null,
  };
  const ids = (offset: number, limit: number): string[] =>
    tables.database
      .sql<string>(
        `SELECT id ${MATCHING} ORDER BY updated_at DESC, number DESC LIMIT @limit OFFSET @offset`,
      )
      .pluck()
      .all({ ...filter, offset, limit: Number.isFinite(limit) ? limit : -1 });
  const rows = (page: string[]): MapRow[] => page.map((id) => rowOf(tables.open(id)));

  if (search) {
    const found = searchMaps(tables, search);
    const matching = ids(0, Infinity).filter((id) => found.has(id));
    const page = rows(matching.slice(offset, offset + limit));
    return { rows: page.map((row) => ({ ...row, ...found.get(row.id) })), total: matching.length };
  }
  const total = tables.database.sql<number>(`SELECT count(*) ${MATCHING}`).pluck().get(filter)!;
  return { rows: rows(ids(offset, limit)), total };
}

function rowOf({ state }: OpenMap): MapRow {
  const { nodes, loggedFiles, autoFiles, openFlags } = state.counts;
  const { checks, ...header } = state.header();
  const active = activeIn(state);
  return compact({
    ...header,
    failingChecks: checks?.failing.length ?? 0,
    openFlags,
    nodeCount: nodes,
    progress: state.progress(),
    activeTask: active && { id: active.id, label: active.label, updatedAt: active.updatedAt },
    loggedFiles,
    autoFiles,
  });
}
