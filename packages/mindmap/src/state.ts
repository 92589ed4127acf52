import type { FileTouch, Link, MapHeader, NodeFields, NodeType } from "./document.ts";
import type { Patch } from "./log.ts";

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
  /** The children that are planned tasks or have children of their own, in plan order. */
  openBranches(id: string): Iterable<NodeFields>;
  /** The children that are tasks, the ones not completed first. */
  subtasks(id: string): Iterable<NodeFields>;
  /** Tasks in progress, most recently updated first. */
  activeTasks(limit: number): NodeFields[];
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
