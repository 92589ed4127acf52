import type { Database } from "@x/store";
import type { FileTouch, Link, MapHeader, NodeFields, NodeType } from "../document.ts";
import { type Patch, patchNode, withUpdate } from "../log.ts";
import type { MapState } from "../state.ts";

const IN_ORDER = "FROM nodes AS node INDEXED BY nodes_in_order WHERE map = ? AND parent = ?";
const LARGEST_BATCH = 256;

/** One stored map, for the length of one transaction. */
export class SqlState implements MapState {
  /** The map's row in `maps`. */
  readonly number: number;
  readonly #database: Database;
  #header: MapHeader;
  #nodeCount: number;
  readonly #nodes = new Map<string, NodeFields | undefined>();

  constructor(database: Database, number: number, header: MapHeader, nodeCount: number) {
    this.#database = database;
    this.number = number;
    this.#header = header;
    this.#nodeCount = nodeCount;
  }

  header(): MapHeader {
    return this.#header;
  }

  nodeCount(): number {
    return this.#nodeCount;
  }

  node(id: string): NodeFields | undefined {
    if (!this.#nodes.has(id)) {
      this.#nodes.set(id, this.#bodies<NodeFields>("FROM nodes WHERE map = ? AND id = ?", id)[0]);
    }
    return this.#nodes.get(id);
  }

  nodeByKey(key: string): NodeFields | undefined {
    return this.#bodies<NodeFields>(
      "FROM nodes INDEXED BY nodes_by_key WHERE map = ? AND key = ?",
      key,
    )[0];
  }

  someNodes(): NodeFields[] {
    return this.#bodies("FROM nodes WHERE map = ? LIMIT 500");
  }

  children(id: string): NodeFields[] {
    return this.#bodies(`${IN_ORDER} ORDER BY position`, id);
  }

  childrenOfType(id: string, type: NodeType): NodeFields[] {
    return this.#bodies(
      `FROM nodes INDEXED BY nodes_of_type
       WHERE map = ? AND parent = ? AND type = ? AND status IS NULL ORDER BY position`,
      id,
      type,
    );
  }

  openBranches(id: string): Iterable<NodeFields> {
    return this.#childrenWhere(
      id,
      `status = 'planned' OR EXISTS
       (SELECT 1 FROM nodes INDEXED BY nodes_in_order WHERE map = node.map AND parent = node.id)`,
    );
  }

  *subtasks(id: string): Generator<NodeFields> {
    yield* this.#childrenWhere(id, "status != 'completed'");
    yield* this.#childrenWhere(id, "status = 'completed'");
  }

  activeTasks(limit: number): NodeFields[] {
    // A bound LIMIT would make SQLite plan the statement again on every run.
    return this.#bodies(
      `FROM nodes INDEXED BY nodes_active WHERE map = ? AND status = 'in_progress'
       ORDER BY updated_at DESC, id DESC LIMIT ${limit}`,
    );
  }

  dependents(): NodeFields[] {
    return this.#bodies("FROM nodes INDEXED BY nodes_waiting WHERE map = ? AND waits");
  }

  /** There are tasks, and all are done. A parent that is not blocked is as done as its subtasks. */
  isFinished(): boolean {
    const anyTask = (condition: string): boolean =>
      this.#bodies(
        `FROM nodes AS node INDEXED BY nodes_in_order WHERE map = ? AND ${condition} LIMIT 1`,
      ).length > 0;
    const isOpen = `status != 'completed' AND (status = 'blocked' OR NOT EXISTS
      (SELECT 1 FROM nodes INDEXED BY nodes_in_order
       WHERE map = node.map AND parent = node.id AND status IS NOT NULL))`;
    const [active] = this.activeTasks(1);
    const [subtask] = active ? this.subtasks(active.id) : [];
    if (active && !subtask) return false;
    return !anyTask(isOpen) && anyTask("status IS NOT NULL");
  }

  touch(nodeId: string, path: string): FileTouch | undefined {
    return this.#bodies<FileTouch>(
      "FROM touches WHERE map = ? AND path = ? AND node = ?",
      path,
      nodeId,
    )[0];
  }

  touches(nodeId: string): FileTouch[] {
    return this.#bodies("FROM touches WHERE map = ? AND node = ? ORDER BY position", nodeId);
  }

  touchesOfPath(path: string): { nodeId: string; touch: FileTouch }[] {
    return this.#database
      .sql<{ node: string; body: string }>(
        "SELECT node, body FROM touches WHERE map = ? AND path = ?",
      )
      .all(this.number, path)
      .map((row) => ({ nodeId: row.node, touch: JSON.parse(row.body) }));
  }

  link(id: string): Link | undefined {
    return this.#bodies<Link>("FROM links WHERE map = ? AND id = ?", id)[0];
  }

  linksBetween(from: string, to: string): Link[] {
    return this.#bodies("FROM links WHERE map = ? AND source = ? AND target = ?", from, to);
  }

  linksAt(nodeId: string): Link[] {
    const outgoing = this.#bodies<Link>("FROM links WHERE map = ? AND source = ?", nodeId);
    const incoming = this.#bodies<Link>("FROM links WHERE map = ? AND target = ?", nodeId);
    return outgoing.concat(incoming.filter((link) => link.from !== nodeId));
  }

  apply(patch: Patch): void {
    switch (patch.kind) {
      case "header":
        this.#header = withUpdate(this.#header, patch.set);
        break;
      case "add":
        this.#insert(patch.node);
        break;
      case "update":
      case "comment":
        this.#update(patchNode(this.node(patch.id)!, patch));
        break;
      case "move":
        this.#move(patch.id, patch.parent, patch.before);
        break;
      case "remove":
        this.#run("DELETE FROM nodes WHERE map = ? AND id = ?", patch.id);
        this.#run("DELETE FROM touches WHERE map = ? AND node = ?", patch.id);
        this.#nodes.delete(patch.id);
        this.#nodeCount--;
        break;
      case "touch":
        this.#run(
          `INSERT INTO touches (map, node, path, logged, body) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (map, path, node) DO UPDATE SET logged = excluded.logged, body = excluded.body`,
          patch.id,
          patch.touch.path,
          Number(!patch.touch.source),
          JSON.stringify(patch.touch),
        );
        break;
      case "untouch":
        this.#run(
          "DELETE FROM touches WHERE map = ? AND path = ? AND node = ?",
          patch.path,
          patch.id,
        );
        break;
      case "link":
        this.#run(
          `INSERT INTO links (map, id, source, target, body) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT (map, id) DO UPDATE SET body = excluded.body`,
          patch.link.id,
          patch.link.from,
          patch.link.to,
          JSON.stringify(patch.link),
        );
        break;
      case "unlink":
        this.#run("DELETE FROM links WHERE map = ? AND id = ?", patch.id);
        break;
    }
  }

  #insert(node: NodeFields): void {
    this.#run(
      `INSERT INTO nodes (map, id, parent, position, type, status, key, waits, updated_at, body)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      node.id,
      node.parent,
      this.#endOf(node.parent),
      ...columnsOf(node),
    );
    this.#nodes.set(node.id, node);
    this.#nodeCount++;
  }

  #update(node: NodeFields): void {
    this.#database
      .sql(
        `UPDATE nodes SET type = ?, status = ?, key = ?, waits = ?, updated_at = ?, body = ?
         WHERE map = ? AND id = ?`,
      )
      .run(...columnsOf(node), this.number, node.id);
    this.#nodes.set(node.id, node);
  }

  #move(id: string, parent: string, before: string | undefined): void {
    let position = this.#endOf(parent);
    if (before) {
      position = this.#database
        .sql<number>("SELECT position FROM nodes WHERE map = ? AND id = ?")
        .pluck()
        .get(this.number, before)!;
      this.#run(
        `UPDATE nodes INDEXED BY nodes_in_order SET position = position + 1
         WHERE map = ? AND parent = ? AND position >= ?`,
        parent,
        position,
      );
    }
    this.#database
      .sql("UPDATE nodes SET parent = ?, position = ? WHERE map = ? AND id = ?")
      .run(parent, position, this.number, id);
    this.#update({ ...this.node(id)!, parent });
  }

  #endOf(parent: string | null): number {
    return this.#database
      .sql<number>(`SELECT ifnull(max(position), 0) + 1 ${IN_ORDER}`)
      .pluck()
      .get(this.number, parent)!;
  }

  /** Fetched in growing batches: most callers stop at the first, and must not pay for the rest. */
  *#childrenWhere(id: string, condition: string): Generator<NodeFields> {
    let after = 0;
    for (let batch = 1; ; batch = Math.min(batch * 16, LARGEST_BATCH)) {
      const rows = this.#database
        .sql<{ position: number; body: string }>(
          `SELECT position, body ${IN_ORDER} AND position > ? AND (${condition})
           ORDER BY position LIMIT ${batch}`,
        )
        .all(this.number, id, after);
      for (const row of rows) yield JSON.parse(row.body);
      if (rows.length < batch) return;
      after = rows.at(-1)!.position;
    }
  }

  #bodies<Body>(from: string, ...values: unknown[]): Body[] {
    const statement = this.#database.sql<string>(`SELECT body ${from}`).pluck();
    return statement.all(this.number, ...values).map((body) => JSON.parse(body));
  }

  #run(sql: string, ...values: unknown[]): void {
    this.#database.sql(sql).run(this.number, ...values);
  }
}

function columnsOf(node: NodeFields): unknown[] {
  const { type, status = null, key = null, dependsOn, updatedAt } = node;
  return [type, status, key, Number(dependsOn !== undefined), updatedAt, JSON.stringify(node)];
}
