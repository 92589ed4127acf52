import type { Database } from "@x/store";
import type { FileTouch, Link, MapHeader, NodeFields, NodeType, TaskStatus } from "../document.ts";
import { isOpenFlag } from "../evidence.ts";
import { type Progress, progressFrom } from "../progress.ts";
import { MapState, type NodeKind } from "../state.ts";
import { type Counts, Rollup } from "./rollup.ts";

const IN_ORDER = "FROM nodes INDEXED BY nodes_in_order WHERE map = ? AND parent = ?";

/** One stored map, for the length of one transaction. */
export class SqlState extends MapState {
  /** The map's row in `maps`. */
  readonly number: number;
  readonly counts: Counts;
  readonly #database: Database;
  readonly #rollup: Rollup;
  readonly #nodes = new Map<string, NodeFields | undefined>();

  constructor(database: Database, number: number, header: MapHeader, counts: Counts) {
    super(header);
    this.#database = database;
    this.number = number;
    this.#rollup = new Rollup(database, number, counts);
    this.counts = this.#rollup.counts;
  }

  nodeCount(): number {
    return this.counts.nodes;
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

  branchesWithWork(id: string): Iterable<NodeFields> {
    return this.#lazily(
      "FROM nodes INDEXED BY nodes_with_work WHERE map = ? AND parent = ? AND has_work ORDER BY position",
      id,
    );
  }

  subtasks(id: string): Iterable<NodeFields> {
    return this.#lazily(
      "FROM nodes INDEXED BY nodes_by_standing WHERE map = ? AND parent = ? AND standing IS NOT NULL",
      id,
    );
  }

  isDone({ id }: NodeFields): boolean {
    return this.#column("standing", id) === "completed";
  }

  progress(): Progress {
    return progressFrom(this.counts);
  }

  newest(kind: NodeKind): Iterable<NodeFields> {
    return this.#lazily(
      `FROM nodes INDEXED BY nodes_by_age WHERE map = ? AND ifnull(status, type) = ?
       ORDER BY updated_at DESC, id DESC`,
      kind,
    );
  }

  dependents(): NodeFields[] {
    return this.#bodies("FROM nodes INDEXED BY nodes_waiting WHERE map = ? AND waits");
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

  protected addNode(node: NodeFields): void {
    this.#run(
      `INSERT INTO nodes (map, id, parent, position, type, status, key, waits, updated_at, body)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      node.id,
      node.parent,
      this.#endOf(node.parent),
      ...columnsOf(node),
    );
    this.#nodes.set(node.id, node);
    this.counts.nodes++;
    this.counts.openFlags += openFlags(node);
    this.#rollup.settle(node.id);
  }

  protected replaceNode(node: NodeFields): void {
    const before = this.node(node.id)!;
    const changesStatus = node.status !== before.status;
    this.counts.openFlags += openFlags(node) - openFlags(before);
    this.#database
      .sql(
        `UPDATE nodes SET type = ?, status = ?, key = ?, waits = ?, updated_at = ?, body = ?
         WHERE map = ? AND id = ?`,
      )
      .run(...columnsOf(node), this.number, node.id);
    this.#nodes.set(node.id, node);
    if (changesStatus) this.#rollup.settle(node.id);
  }

  protected moveNode(id: string, parent: string, before: string | undefined): void {
    let position = this.#endOf(parent);
    if (before) {
      position = this.#column<number>("position", before);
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
    const node = this.node(id)!;
    this.replaceNode({ ...node, parent });
    this.#rollup.settle(node.parent);
    this.#rollup.settle(parent);
  }

  protected removeNode(node: NodeFields): void {
    const { id, parent } = node;
    this.counts.openFlags -= openFlags(node);
    for (const { path } of this.touches(id)) this.removeTouch(id, path);
    const counted = this.#column<TaskStatus | null>("standing", id);
    if (counted) this.counts[counted]--;
    this.counts.nodes--;
    this.#run("DELETE FROM nodes WHERE map = ? AND id = ?", id);
    this.#nodes.delete(id);
    this.#rollup.settle(parent);
  }

  protected putTouch(id: string, touch: FileTouch): void {
    this.#rollup.touching(touch.path, () =>
      this.#run(
        `INSERT INTO touches (map, node, path, logged, body) VALUES (?, ?, ?, ?, ?)
         ON CONFLICT (map, path, node) DO UPDATE SET logged = excluded.logged, body = excluded.body`,
        id,
        touch.path,
        Number(!touch.source),
        JSON.stringify(touch),
      ),
    );
  }

  protected removeTouch(id: string, path: string): void {
    this.#rollup.touching(path, () =>
      this.#run("DELETE FROM touches WHERE map = ? AND path = ? AND node = ?", path, id),
    );
  }

  protected putLink(link: Link): void {
    this.#run(
      `INSERT INTO links (map, id, source, target, body) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT (map, id) DO UPDATE SET body = excluded.body`,
      link.id,
      link.from,
      link.to,
      JSON.stringify(link),
    );
  }

  protected removeLink(id: string): void {
    this.#run("DELETE FROM links WHERE map = ? AND id = ?", id);
  }

  #column<Value>(name: "position" | "standing", id: string): Value {
    const statement = this.#database.sql<Value>(
      `SELECT ${name} FROM nodes WHERE map = ? AND id = ?`,
    );
    return statement.pluck().get(this.number, id)!;
  }

  #endOf(parent: string | null): number {
    return this.#database
      .sql<number>(`SELECT ifnull(max(position), 0) + 1 ${IN_ORDER}`)
      .pluck()
      .get(this.number, parent)!;
  }

  /** Fetched in growing batches: most callers stop at the first, and must not pay for the rest. */
  *#lazily(from: string, ...values: unknown[]): Generator<NodeFields> {
    for (let offset = 0, limit = 1; ; offset += limit, limit *= 8) {
      // A bound LIMIT would make SQLite plan the statement again on every run.
      const nodes = this.#bodies<NodeFields>(`${from} LIMIT ${limit} OFFSET ${offset}`, ...values);
      yield* nodes;
      if (nodes.length < limit) return;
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

function openFlags({ flags = [] }: NodeFields): number {
  return flags.filter(isOpenFlag).length;
}

function columnsOf(node: NodeFields): unknown[] {
  const { type, status = null, key = null, dependsOn, updatedAt } = node;
  return [type, status, key, Number(dependsOn !== undefined), updatedAt, JSON.stringify(node)];
}
