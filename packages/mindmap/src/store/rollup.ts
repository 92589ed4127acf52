// What a map adds up to, kept current as it is written, so that no read has to walk the whole map.
import type { Database } from "@x/store";
import type { TaskStatus } from "../document.ts";
import { countedStatus, type TaskCounts } from "../progress.ts";

/** Stored as JSON in `maps.counts`. Files are distinct paths, logged by the agent or only noticed. */
export interface Counts extends TaskCounts {
  nodes: number;
  loggedFiles: number;
  autoFiles: number;
  openFlags: number;
}

export const NO_COUNTS: Counts = {
  nodes: 0,
  planned: 0,
  in_progress: 0,
  completed: 0,
  blocked: 0,
  loggedFiles: 0,
  autoFiles: 0,
  openFlags: 0,
};

interface BranchRow {
  parent: string | null;
  status: TaskStatus | null;
  wasCounted: TaskStatus | null;
  hadWork: number;
  hasSubtasks: number;
  hasOpenSubtasks: number;
  hasWorkBelow: number;
}

const CHILD = "map = node.map AND parent = node.id";
const BRANCH = `SELECT parent, status, standing AS wasCounted, has_work AS hadWork,
    EXISTS (SELECT 1 FROM nodes INDEXED BY nodes_by_standing
            WHERE ${CHILD} AND standing IS NOT NULL) AS hasSubtasks,
    EXISTS (SELECT 1 FROM nodes INDEXED BY nodes_by_standing
            WHERE ${CHILD} AND standing IN ('planned', 'in_progress', 'blocked')) AS hasOpenSubtasks,
    EXISTS (SELECT 1 FROM nodes INDEXED BY nodes_with_work
            WHERE ${CHILD} AND has_work) AS hasWorkBelow
  FROM nodes AS node WHERE map = ? AND id = ?`;

/** Keeps one map's `counts`, and its nodes' `standing` (their `countedStatus`) and `has_work`. */
export class Rollup {
  readonly counts: Counts;
  readonly #database: Database;
  readonly #map: number;

  constructor(database: Database, map: number, counts: Counts) {
    this.#database = database;
    this.#map = map;
    this.counts = { ...counts };
  }

  /** Call after a node's status or children changed. Climbs only as far as that makes a difference. */
  settle(id: string | null): void {
    if (id === null) return;
    const row = this.#database.sql<BranchRow>(BRANCH).get(this.#map, id)!;
    const { status, hasSubtasks } = row;
    const counted = status && countedStatus(status, () => hasSubtasks > 0 && !row.hasOpenSubtasks);
    const isWork = status === "planned" && !hasSubtasks;
    const hasWork = Number(status !== "blocked" && (isWork || row.hasWorkBelow));
    if (counted === row.wasCounted && hasWork === row.hadWork) return;

    this.#database
      .sql("UPDATE nodes SET standing = ?, has_work = ? WHERE map = ? AND id = ?")
      .run(counted, hasWork, this.#map, id);
    if (row.wasCounted) this.counts[row.wasCounted]--;
    if (counted) this.counts[counted]++;
    this.settle(row.parent);
  }

  /** Runs `write`, which adds, changes or removes a touch of `path`. */
  touching(path: string, write: () => void): void {
    this.#countFile(path, -1);
    write();
    this.#countFile(path, 1);
  }

  #countFile(path: string, by: number): void {
    const logged = this.#database
      .sql<number | null>("SELECT max(logged) FROM touches WHERE map = ? AND path = ?")
      .pluck()
      .get(this.#map, path);
    if (logged !== null) this.counts[logged ? "loggedFiles" : "autoFiles"] += by;
  }
}
