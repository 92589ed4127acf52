import { compact, type NodeFields } from "../document.ts";
import { progressOf } from "../plan.ts";
import type { MapListing, MapRow } from "../rows.ts";
import { placeOf } from "./place.ts";
import type { Tables } from "./tables.ts";

export interface ListOptions {
  /** Only maps of this folder's repository, worktrees included, or else of this very folder. */
  workspacePath?: string;
  /** True unless given. */
  includeArchived?: boolean;
  /** Only maps with this text in their title, repository, labels or notes, in any case. */
  search?: string;
  offset?: number;
  limit?: number;
}

const MATCHING = `FROM maps
  WHERE (@folder IS NULL OR project = @project OR folder = @folder) AND (@archived OR NOT archived)`;

/** Lists maps. A row's figures are worked out once for each state of its map. */
export class Listing {
  readonly #tables: Tables;
  readonly #rows = new Map<number, MapRow>();

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  list(options: ListOptions): Omit<MapListing, "unreadable"> {
    const { workspacePath, includeArchived = true, search, offset = 0, limit = Infinity } = options;
    const place = workspacePath === undefined ? undefined : placeOf(workspacePath);
    let numbers = this.#tables.database
      .sql<number>(`SELECT number ${MATCHING} ORDER BY updated_at DESC, number DESC`)
      .pluck()
      .all({
        folder: place?.folder ?? null,
        project: place?.project ?? null,
        archived: Number(includeArchived),
      });
    if (search) numbers = numbers.filter((number) => this.#mentions(number, search.toLowerCase()));
    const rows = numbers.slice(offset, offset + limit).map((number) => this.#row(number));
    return { rows, total: numbers.length };
  }

  #mentions(number: number, wanted: string): boolean {
    // Compared here because SQLite knows the case of ASCII letters only.
    const text = this.#tables.database
      .sql<string>(
        `SELECT concat_ws(char(10), header ->> 'title', header ->> 'workspacePath', header ->> 'repoPath',
           (SELECT group_concat(concat_ws(char(10), body ->> 'label', body ->> 'notes'), char(10))
            FROM nodes WHERE map = number))
         FROM maps WHERE number = ?`,
      )
      .pluck()
      .get(number)!;
    return text.toLowerCase().includes(wanted);
  }

  #row(number: number): MapRow {
    const { database } = this.#tables;
    const { id, seq } = database
      .sql<{ id: string; seq: number }>("SELECT id, seq FROM maps WHERE number = ?")
      .get(number)!;
    const cached = this.#rows.get(number);
    if (cached?.seq === seq) return cached;

    const { state } = this.#tables.open(id);
    const tasks = database
      .sql<string>(
        `SELECT json_group_array(json_object('id', id, 'parent', parent, 'status', status))
         FROM nodes INDEXED BY nodes_in_order WHERE map = ? AND status IS NOT NULL`,
      )
      .pluck()
      .get(number)!;
    const files = database
      .sql<{ every: number; logged: number }>(
        `SELECT count(*) AS every, total(logged) AS logged
         FROM (SELECT max(logged) AS logged FROM touches WHERE map = ? GROUP BY path)`,
      )
      .get(number)!;
    const [active] = state.activeTasks(1);
    const row = compact({
      ...state.header(),
      nodeCount: state.nodeCount(),
      progress: progressOf(JSON.parse(tasks) as NodeFields[]),
      activeTask: active && { id: active.id, label: active.label, updatedAt: active.updatedAt },
      loggedFiles: files.logged,
      autoFiles: files.every - files.logged,
    });
    this.#rows.set(number, row);
    return row;
  }
}
