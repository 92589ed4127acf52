import type {
  Activity,
  Actor,
  FileTouch,
  Link,
  MapHeader,
  NodeComment,
  NodeFields,
} from "./document.ts";
import type { Run } from "./evidence.ts";

/** New values for some fields. `null` removes a field. */
export type Update<Fields> = { [Key in keyof Fields]?: Fields[Key] | null };

export type NodeUpdate = Update<Omit<NodeFields, "id" | "parent" | "comments">>;
export type HeaderUpdate = Update<Omit<MapHeader, "seq">>;

/**
 * One effect of an operation. The log holds effects, not requests, so an old log replays to the
 * same document whatever becomes of the rules that produced it.
 */
export type Patch =
  | { kind: "header"; set: HeaderUpdate }
  | { kind: "add"; node: NodeFields }
  | { kind: "update"; id: string; set: NodeUpdate }
  /** Puts a node ahead of its sibling `before`, or last. */
  | { kind: "move"; id: string; parent: string; before?: string }
  /** Removes a node that has no children or links left, with its files. */
  | { kind: "remove"; id: string }
  | { kind: "comment"; id: string; comment: NodeComment }
  /** Adds a run, and drops the oldest of a node that then has more than `keep`. */
  | { kind: "run"; id: string; run: Run; keep: number }
  | { kind: "touch"; id: string; touch: FileTouch }
  | { kind: "untouch"; id: string; path: string }
  | { kind: "link"; link: Link }
  | { kind: "unlink"; id: string };

/** One write to a map. A map's entries are numbered from 1, with no gaps. */
export interface LogEntry {
  seq: number;
  timestamp: string;
  actor: Actor;
  /** What happened, in words, oldest first. */
  activity: Activity[];
  patches: Patch[];
}

export function withUpdate<Fields extends object>(fields: Fields, set: object): Fields {
  const updated = { ...fields, ...set } as Record<string, unknown>;
  for (const [key, value] of Object.entries(set)) if (value === null) delete updated[key];
  return updated as Fields;
}

/** The node after a patch that changes only its own fields. */
export function patchNode<Node extends NodeFields>(
  node: Node,
  patch: Extract<Patch, { kind: "update" | "comment" | "run" }>,
): Node {
  if (patch.kind === "update") return withUpdate(node, patch.set);
  if (patch.kind === "comment") {
    return { ...node, comments: [...(node.comments ?? []), patch.comment] };
  }
  const runs = [...(node.runs ?? []), patch.run];
  const dropped = runs.splice(0, runs.length - patch.keep).length;
  return { ...node, runs, ...(dropped > 0 && { earlierRuns: (node.earlierRuns ?? 0) + dropped }) };
}
