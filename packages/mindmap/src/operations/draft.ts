import { InputError } from "@x/store/errors";
import { nearest } from "@x/text";
import { type Activity, type Actor, compact, type NodeFields, ROOT_ID } from "../document.ts";
import { pastLimit, quoted, readName } from "../input.ts";
import { LIMITS } from "../limits.ts";
import type { LogEntry, NodeUpdate, Patch } from "../log.ts";
import { activeIn } from "../plan.ts";
import type { MapState } from "../state.ts";
import { refuseCycles } from "./dependencies.ts";

export interface EditContext {
  /** `agent` unless given. */
  actor?: Actor;
  /** The person's name, if they are on another machine. */
  author?: string;
  /** Milliseconds since the epoch. */
  now: number;
  /** Makes ids. `Math.random` unless given. */
  random?: () => number;
  /** The workspace's real path, or the project's if the map has no workspace. */
  folder?: string;
}

export interface Outcome {
  /** Absent when there was nothing to change. */
  entry?: LogEntry;
  /** The node that the operation was about. */
  nodeId?: string;
  /** Every node that the operation named or made, changed or not, as it is now. */
  nodes: NodeFields[];
  /** After completing a task with no successor given: the first task that is ready. */
  next?: NodeFields;
  /** What was skipped, or is worth a second look. */
  warnings: string[];
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomId(prefix: string, length: number, random = Math.random): string {
  let id = prefix;
  for (let count = 0; count < length; count++) {
    id += ID_CHARACTERS[Math.floor(random() * ID_CHARACTERS.length)];
  }
  return id;
}

/** One log entry in the making. Each patch takes effect at once, so later steps see it. */
export class Draft {
  readonly state: MapState;
  readonly actor: Actor;
  readonly timestamp: string;
  readonly warnings: string[] = [];
  /** Tasks whose place in the order of work changed, to be checked for cycles at the end. */
  readonly rewired = new Set<string>();
  readonly named = new Set<string>();
  nodeId: string | undefined;
  next: NodeFields | undefined;
  readonly #context: EditContext;
  readonly #patches: Patch[] = [];
  readonly #activity: Activity[] = [];

  constructor(state: MapState, context: EditContext) {
    this.state = state;
    this.#context = context;
    this.actor = context.actor ?? "agent";
    this.timestamp = new Date(context.now).toISOString();
  }

  get author(): string | undefined {
    return this.#context.author;
  }

  /** The names by which the workspace is known. */
  get folders(): string[] {
    const folders = [this.state.header().workspacePath, this.#context.folder];
    return folders.filter((folder) => folder !== undefined);
  }

  patch(patch: Patch): void {
    this.state.apply(patch);
    this.#patches.push(patch);
  }

  say(
    message: string,
    about: Pick<Activity, "nodeId" | "file" | "removed" | "comment"> = {},
  ): void {
    const actor = this.actor === "agent" ? undefined : this.actor;
    this.#activity.push(compact({ timestamp: this.timestamp, message, ...about, actor }));
  }

  /** Keeps activity that happened elsewhere, oldest first. */
  inherit(activity: readonly Activity[]): void {
    for (const line of activity) this.#activity.push(line);
  }

  newId(prefix: "n_" | "l_"): string {
    for (;;) {
      const id = randomId(prefix, 6, this.#context.random);
      if (!(prefix === "n_" ? this.state.node(id) : this.state.link(id))) return id;
    }
  }

  find(reference: string): NodeFields | undefined {
    return this.state.node(reference) ?? this.state.nodeByKey(reference);
  }

  require(value: unknown, name: string): NodeFields {
    const reference = readName(value, name);
    const node = this.find(reference);
    if (node) return node;
    const known = new Map(this.state.someNodes().map((node) => [node.id, quoted(node.label, 40)]));
    const choices = nearest(reference, known.keys()).map((id) => `${id} ${known.get(id)}`);
    throw new InputError(
      "unknown_node",
      `Node ${quoted(reference)} (${name}) was not found in this mindmap. The closest ids are: ${choices.join(", ")}.`,
    );
  }

  /** Like `require`, for a change that the root does not allow. */
  requireEditable(value: unknown, name: string): NodeFields {
    const node = this.require(value, name);
    if (node.id !== ROOT_ID) return node;
    throw new InputError(
      "root_node",
      "The root node cannot be moved, replaced or removed, and has no status.",
    );
  }

  /** A node and its ancestors, nearest first. */
  lineage(id: string): NodeFields[] {
    const nodes = [this.state.node(id)!];
    for (let parent = nodes[0]!.parent; parent !== null; parent = nodes.at(-1)!.parent) {
      nodes.push(this.state.node(parent)!);
    }
    return nodes;
  }

  /** Refuses to hang a branch with `height` levels under a parent that is too deep for it. */
  checkDepth(parentId: string, height: number): void {
    if (this.lineage(parentId).length + height - 1 > LIMITS.depth) {
      throw pastLimit("The tree", LIMITS.depth, "levels");
    }
  }

  insert(node: NodeFields): void {
    if (this.state.nodeCount() >= LIMITS.nodesPerMap) {
      throw pastLimit("The mindmap", LIMITS.nodesPerMap, "nodes");
    }
    if (node.parent !== null) this.checkDepth(node.parent, 1);
    this.patch({ kind: "add", node: compact(node) });
    this.named.add(node.id);
  }

  update(node: NodeFields, set: NodeUpdate): void {
    const status = set.status === undefined ? node.status : set.status;
    // Only the agent's own work, or a new start, may change which task is the active one.
    const keepsPlace = this.actor !== "agent" && status === "in_progress" && !set.status;
    const updatedAt = keepsPlace ? undefined : this.stamp(node.id, status);
    const changes = compact({ ...set, updatedAt });
    if (Object.keys(changes).length > 0) this.patch({ kind: "update", id: node.id, set: changes });
    this.named.add(node.id);
  }

  /** The `updatedAt` for a node. A task in progress must come out newest, even within a tick. */
  stamp(id: string, status: NodeFields["status"] | null): string {
    const newest = status === "in_progress" ? activeIn(this.state) : undefined;
    if (!newest || newest.updatedAt < this.timestamp) return this.timestamp;
    if (newest.id === id) return newest.updatedAt;
    return new Date(Date.parse(newest.updatedAt) + 1).toISOString();
  }

  finish({ keepUpdatedAt = false } = {}): Outcome {
    refuseCycles(this.state, this.rewired);
    const { nodeId, next, warnings, timestamp, actor } = this;
    const nodes = [...this.named].flatMap((id) => this.state.node(id) ?? []);
    if (this.#patches.length + this.#activity.length === 0)
      return { nodeId, nodes, next, warnings };
    if (!keepUpdatedAt) this.patch({ kind: "header", set: { updatedAt: timestamp } });
    const seq = this.state.header().seq + 1;
    const entry = { seq, timestamp, actor, activity: this.#activity, patches: this.#patches };
    return { entry, nodeId, nodes, next, warnings };
  }
}
