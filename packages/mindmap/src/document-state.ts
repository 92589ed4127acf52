import {
  type Activity,
  type FileTouch,
  type Link,
  type MapNode,
  type Mindmap,
  type NodeFields,
  type NodeType,
  nodeOf,
} from "./document.ts";
import type { LogEntry } from "./log.ts";
import { isDone, type Progress, progressOf } from "./progress.ts";
import { MapState, type NodeKind } from "./state.ts";

const NO_MAP: Mindmap = {
  id: "",
  title: "",
  createdAt: "",
  updatedAt: "",
  seq: 0,
  nodes: {},
  links: [],
  activityLog: [],
};

/** A document under change. It copies what it changes, once, and never alters the original. */
export class DocumentState extends MapState {
  readonly #original: Mindmap;
  #nodes: Record<string, MapNode>;
  #nodeCount: number | undefined;
  #idsByKey: Map<string | undefined, string> | undefined;
  #links: Map<string, Link> | undefined;
  readonly #files = new Map<string, Map<string, FileTouch>>();
  readonly #ownedChildren = new Set<string>();

  constructor(map: Mindmap = NO_MAP) {
    const { nodes, links: _links, activityLog: _activity, ...header } = map;
    super(header);
    this.#original = map;
    this.#nodes = nodes;
  }

  /** The document once `entries`, whose patches have all been applied, are part of it. */
  finish(entries: readonly LogEntry[]): Mindmap {
    for (const [id, files] of this.#files) {
      this.replaceNode({ ...this.#nodes[id]!, files: [...files.values()] });
    }
    const activity: Activity[] = entries.flatMap((entry) => entry.activity).reverse();
    return {
      ...this.header(),
      seq: entries.at(-1)?.seq ?? this.header().seq,
      nodes: this.#nodes,
      links: this.#links ? [...this.#links.values()] : this.#original.links,
      activityLog: activity.concat(this.#original.activityLog),
    };
  }

  nodeCount(): number {
    this.#nodeCount ??= Object.keys(this.#nodes).length;
    return this.#nodeCount;
  }

  node(id: string): NodeFields | undefined {
    return nodeOf({ nodes: this.#nodes }, id);
  }

  nodeByKey(key: string): NodeFields | undefined {
    this.#idsByKey ??= new Map(this.someNodes().map((node) => [node.key, node.id]));
    const id = this.#idsByKey.get(key);
    return id === undefined ? undefined : this.node(id);
  }

  someNodes(): NodeFields[] {
    return Object.values(this.#nodes);
  }

  children(id: string): MapNode[] {
    return this.#nodes[id]!.children.map((child) => this.#nodes[child]!);
  }

  childrenOfType(id: string, type: NodeType): NodeFields[] {
    return this.children(id).filter((node) => node.type === type);
  }

  branchesWithWork(id: string): NodeFields[] {
    return this.children(id).filter((node) => node.status === "planned" || node.children.length);
  }

  subtasks(id: string): NodeFields[] {
    return this.children(id).filter((node) => node.status);
  }

  isDone(task: NodeFields): boolean {
    return isDone(task, (id) => this.subtasks(id));
  }

  progress(): Progress {
    return progressOf(this.someNodes());
  }

  newest(kind: NodeKind): NodeFields[] {
    const nodes = this.someNodes().filter((node) => (node.status ?? node.type) === kind);
    const order = (node: NodeFields): string => node.updatedAt + node.id;
    return nodes.sort((a, b) => (order(a) < order(b) ? 1 : -1));
  }

  dependents(): NodeFields[] {
    return this.someNodes().filter((node) => node.dependsOn);
  }

  touch(nodeId: string, path: string): FileTouch | undefined {
    const changed = this.#files.get(nodeId);
    if (changed) return changed.get(path);
    return this.#nodes[nodeId]!.files.find((touch) => touch.path === path);
  }

  touches(nodeId: string): FileTouch[] {
    return [...(this.#files.get(nodeId)?.values() ?? this.#nodes[nodeId]!.files)];
  }

  touchesOfPath(path: string): { nodeId: string; touch: FileTouch }[] {
    return Object.keys(this.#nodes).flatMap((nodeId) => {
      const touch = this.touch(nodeId, path);
      return touch ? [{ nodeId, touch }] : [];
    });
  }

  link(id: string): Link | undefined {
    return this.#linksById().get(id);
  }

  linksBetween(from: string, to: string): Link[] {
    return this.linksAt(from).filter((link) => link.from === from && link.to === to);
  }

  linksAt(nodeId: string): Link[] {
    return [...this.#linksById().values()].filter(
      ({ from, to }) => from === nodeId || to === nodeId,
    );
  }

  protected addNode(node: NodeFields): void {
    this.#nodeCount = this.nodeCount() + 1;
    this.#idsByKey?.set(node.key, node.id);
    this.replaceNode({ ...node, files: [], children: [] });
    if (node.parent !== null) this.#childrenOf(node.parent).push(node.id);
  }

  protected replaceNode(node: MapNode): void {
    this.#ownNodes()[node.id] = node;
  }

  protected moveNode(id: string, parent: string, before: string | undefined): void {
    this.#detach(id);
    const siblings = this.#childrenOf(parent);
    siblings.splice(before ? siblings.indexOf(before) : siblings.length, 0, id);
    this.replaceNode({ ...this.#nodes[id]!, parent });
  }

  protected removeNode({ id }: NodeFields): void {
    this.#nodeCount = this.nodeCount() - 1;
    this.#detach(id);
    this.#files.delete(id);
    delete this.#ownNodes()[id];
  }

  protected putTouch(id: string, touch: FileTouch): void {
    this.#filesOf(id).set(touch.path, touch);
  }

  protected removeTouch(id: string, path: string): void {
    this.#filesOf(id).delete(path);
  }

  protected putLink(link: Link): void {
    this.#linksById().set(link.id, link);
  }

  protected removeLink(id: string): void {
    this.#linksById().delete(id);
  }

  #ownNodes(): Record<string, MapNode> {
    if (this.#nodes === this.#original.nodes) this.#nodes = { ...this.#nodes };
    return this.#nodes;
  }

  #childrenOf(id: string): string[] {
    if (!this.#ownedChildren.has(id)) {
      const node = this.#nodes[id]!;
      this.replaceNode({ ...node, children: [...node.children] });
      this.#ownedChildren.add(id);
    }
    return this.#nodes[id]!.children;
  }

  #detach(id: string): void {
    const siblings = this.#childrenOf(this.#nodes[id]!.parent!);
    // From the end, because a branch is removed last child first.
    siblings.splice(siblings.lastIndexOf(id), 1);
  }

  #filesOf(id: string): Map<string, FileTouch> {
    let files = this.#files.get(id);
    if (!files) {
      files = new Map(this.#nodes[id]!.files.map((touch) => [touch.path, touch]));
      this.#files.set(id, files);
    }
    return files;
  }

  #linksById(): Map<string, Link> {
    this.#links ??= new Map(this.#original.links.map((link) => [link.id, link]));
    return this.#links;
  }
}
