import type { FileTouch, Link, MapHeader, NodeFields, NodeType, TaskStatus } from "./document.ts";
import { type Patch, patchNode, withUpdate } from "./log.ts";
import type { Progress } from "./progress.ts";

/** A task's status, or the type of a node that is not a task. */
export type NodeKind = TaskStatus | NodeType;

/**
 * A map as operations see it. Each question is narrow enough for an index to answer, which is why
 * a stored write costs the same in any size of map. A document and SQLite each answer in their own
 * way, and `invariants.test.ts` holds them to the same answers.
 */
export abstract class MapState {
  #header: MapHeader;

  constructor(header: MapHeader) {
    this.#header = header;
  }

  header(): MapHeader {
    return this.#header;
  }

  abstract nodeCount(): number;
  abstract node(id: string): NodeFields | undefined;
  abstract nodeByKey(key: string): NodeFields | undefined;
  /** Some of the nodes, to suggest in an error. */
  abstract someNodes(): NodeFields[];
  /** In plan order. */
  abstract children(id: string): NodeFields[];
  /** The children of one type that is not a task type, in plan order. */
  abstract childrenOfType(id: string, type: NodeType): NodeFields[];
  /** The children under which, or in which, a planned task may be ready, in plan order. */
  abstract branchesWithWork(id: string): Iterable<NodeFields>;
  /** The children that are tasks, in any order. */
  abstract subtasks(id: string): Iterable<NodeFields>;
  /** Completed, or rolled up from its subtasks. */
  abstract isDone(task: NodeFields): boolean;
  abstract progress(): Progress;
  /** Most recently updated first. */
  abstract newest(kind: NodeKind): Iterable<NodeFields>;
  /** Every task that depends on another. */
  abstract dependents(): NodeFields[];
  abstract touch(nodeId: string, path: string): FileTouch | undefined;
  abstract touches(nodeId: string): FileTouch[];
  abstract touchesOfPath(path: string): { nodeId: string; touch: FileTouch }[];
  abstract link(id: string): Link | undefined;
  abstract linksBetween(from: string, to: string): Link[];
  abstract linksAt(nodeId: string): Link[];

  apply(patch: Patch): void {
    switch (patch.kind) {
      case "header":
        this.#header = withUpdate(this.#header, patch.set);
        break;
      case "add":
        this.addNode(patch.node);
        break;
      case "update":
      case "comment":
      case "run":
        this.replaceNode(patchNode(this.node(patch.id)!, patch));
        break;
      case "move":
        this.moveNode(patch.id, patch.parent, patch.before);
        break;
      case "remove":
        this.removeNode(this.node(patch.id)!);
        break;
      case "touch":
        this.putTouch(patch.id, patch.touch);
        break;
      case "untouch":
        this.removeTouch(patch.id, patch.path);
        break;
      case "link":
        this.putLink(patch.link);
        break;
      case "unlink":
        this.removeLink(patch.id);
        break;
    }
  }

  protected abstract addNode(node: NodeFields): void;
  /** `node` is a changed copy of what `node()` gave. */
  protected abstract replaceNode(node: NodeFields): void;
  protected abstract moveNode(id: string, parent: string, before: string | undefined): void;
  protected abstract removeNode(node: NodeFields): void;
  protected abstract putTouch(id: string, touch: FileTouch): void;
  protected abstract removeTouch(id: string, path: string): void;
  protected abstract putLink(link: Link): void;
  protected abstract removeLink(id: string): void;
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
