import type { FileTouch, Link, MapHeader, NodeFields, NodeType, TaskStatus } from "./document.ts";
import type { Patch } from "./log.ts";
import type { Progress } from "./progress.ts";

/** A task's status, or the type of a node that is not a task. */
export type NodeKind = TaskStatus | NodeType;

/**
 * A map as operations see it. Each question is narrow enough for an index to answer, which is why
 * a stored write costs the same in any size of map. Documents and SQLite both implement it.
 */
export interface MapState {
  header(): MapHeader;
  nodeCount(): number;
  node(id: string): NodeFields | undefined;
  nodeByKey(key: string): NodeFields | undefined;
  /** Some of the nodes, to suggest in an error. */
  someNodes(): NodeFields[];
  /** In plan order. */
  children(id: string): NodeFields[];
  /** The children of one type that is not a task type, in plan order. */
  childrenOfType(id: string, type: NodeType): NodeFields[];
  /** The children under which, or in which, a planned task may be ready, in plan order. */
  branchesWithWork(id: string): Iterable<NodeFields>;
  /** The children that are tasks, in any order. */
  subtasks(id: string): Iterable<NodeFields>;
  /** Completed, or rolled up from its subtasks. */
  isDone(task: NodeFields): boolean;
  progress(): Progress;
  /** Most recently updated first. */
  newest(kind: NodeKind): Iterable<NodeFields>;
  /** Every task that depends on another. */
  dependents(): NodeFields[];
  touch(nodeId: string, path: string): FileTouch | undefined;
  touches(nodeId: string): FileTouch[];
  touchesOfPath(path: string): { nodeId: string; touch: FileTouch }[];
  link(id: string): Link | undefined;
  linksBetween(from: string, to: string): Link[];
  linksAt(nodeId: string): Link[];
  apply(patch: Patch): void;
}

/** The first `count` nodes that `keep` accepts. A lazy answer is read no further. */
export function firstOf(
  nodes: Iterable<NodeFields>,
  count: number,
  keep: (node: NodeFields) => boolean = () => true,
): NodeFields[] {
  const kept: NodeFields[] = [];
  for (const node of nodes) if (keep(node) && kept.push(node) === count) break;
  return kept;
}
