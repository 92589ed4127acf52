// The document is a superset of Synapse's JSON format. Times are ISO strings in UTC.
import type { Checks, MapSession, TaskEvidence } from "./evidence.ts";

export const TASK_TYPES = ["plan", "task", "code"] as const;
export const CONCEPT_TYPES = ["component", "data_flow", "hypothesis", "decision", "risk"] as const;
export const NODE_TYPES = [...TASK_TYPES, "file", "note", ...CONCEPT_TYPES] as const;
export const TASK_STATUSES = ["planned", "in_progress", "completed", "blocked"] as const;
export const FILE_ACTIONS = ["read", "create", "modify", "delete", "rename"] as const;
export const LINK_STYLES = ["solid", "dashed", "animated"] as const;
export const RESOLUTIONS = ["open", "confirmed", "refuted"] as const;
export const ROLES = ["loose-files", "model", "loop"] as const;
export const CHANGE_KINDS = [
  "add",
  "modify",
  "fix",
  "refactor",
  "rename",
  "remove",
  "test",
] as const;

/** With `secret` or `not-kept` a file's text is not there, and its lines are not counted. */
export const DIFF_NOTES = [
  "secret",
  "not-kept",
  "redacted",
  "line-ends",
  "final-newline",
  "executable",
  "not-executable",
  "link",
] as const;

export type DiffNote = (typeof DIFF_NOTES)[number];
export type NodeType = (typeof NODE_TYPES)[number];
export type TaskStatus = (typeof TASK_STATUSES)[number];
export type FileAction = (typeof FILE_ACTIONS)[number];
export type ChangeKind = (typeof CHANGE_KINDS)[number];
export type Resolution = (typeof RESOLUTIONS)[number];
export type LinkStyle = (typeof LINK_STYLES)[number];

/** Who made a change. What a `person` does is passed on to the agent. */
export type Actor = "agent" | "person" | "hook" | "watcher" | "git" | "import";

export const ROOT_ID = "root";

export interface CodeChange {
  kind: ChangeKind;
  symbol: string;
  previousSymbol?: string;
  detail?: string;
}

/** What git saw happen to a file while a task was active. */
export interface DiffStat {
  addedLines: number;
  removedLines: number;
  binary?: true;
  /** The file was too large to read, so its lines were not counted. */
  tooLarge?: true;
  /** What the counts and the patch do not show. */
  notes?: DiffNote[];
  /** The functions, classes and methods that differ, found by a parser. */
  changes: CodeChange[];
  /** Where other tasks changed the file earlier: what they and this one add up to. */
  overall?: OverallChange;
}

export interface OverallChange extends Omit<DiffStat, "changes" | "overall"> {
  /** Absent if the changes cancel out. */
  action?: FileAction;
  /** How many stretches of work it covers. The highest among a file's touches is the latest. */
  stretches: number;
}

export interface FileTouch {
  /** Relative to the workspace with forward slashes, or absolute if it lies outside. */
  path: string;
  action: FileAction;
  previousPath?: string;
  lines?: string;
  symbols?: string[];
  /** The changes that the agent reported. Absent on a read. See also `changesOf`. */
  changes?: CodeChange[];
  summary?: string;
  timestamp: string;
  /** Who noticed the edit, when the agent did not log it here. */
  source?: "watcher" | "git" | "hook";
  diff?: DiffStat;
  /** `unlogged`: git saw it and the agent never said so. `unconfirmed`: the other way round. */
  mark?: "unlogged" | "unconfirmed";
  /** The agent had logged a read, which comes back if the noticed edit is undone. */
  wasRead?: true;
  /** Someone else changed the file at the same time, so this may not all be the task's work. */
  unsure?: true;
}

/** The lines of a diff that a comment is about. */
export interface CommentPlace {
  path: string;
  line: number;
  endLine?: number;
  /** The numbers are those of the file before the change, as for a line that was removed. */
  side?: "old";
  /** Those lines, as the person saw them. */
  code: string;
}

export interface NodeComment {
  text: string;
  timestamp: string;
  at?: CommentPlace;
  /** The log entry that a person's comment came in. See `deliveryOf`. */
  seq?: number;
  /** A secret was taken out of the text. */
  redacted?: true;
  /** Who wrote it, if that was on another machine of a team. */
  author?: string;
}

/** A node without its files and children, which can be many. */
export interface NodeFields extends TaskEvidence {
  id: string;
  type: NodeType | "root";
  /** Present on tasks (`plan`, `task`, `code`) and on nothing else. */
  status?: TaskStatus;
  parent: string | null;
  label: string;
  /** The label is part of a prompt, which can hold anything, so exports leave it out. */
  labelFromPrompt?: true;
  notes?: string;
  /** Only on a hypothesis, which is open without it. */
  resolution?: Resolution;
  /**
   * What we use the node for, whatever its label: files that no task owns, the top of the
   * architecture, or an earlier version's note of a loop.
   */
  role?: (typeof ROLES)[number];
  /** The agent's own name for a concept, unique in the map. */
  key?: string;
  /** Tasks that must be done before this one and its subtasks are ready. */
  dependsOn?: string[];
  comments?: NodeComment[];
  updatedAt: string;
}

export interface MapNode extends NodeFields {
  files: FileTouch[];
  children: string[];
}

export interface Link {
  id: string;
  from: string;
  to: string;
  label: string;
  style: LinkStyle;
  notes?: string;
}

export interface Activity {
  timestamp: string;
  message: string;
  /** The node may since have been removed. */
  nodeId?: string;
  file?: string;
  /** Absent for the agent. */
  actor?: Actor;
  /** This line removed `nodeId`, so it is the place to offer a restore. */
  removed?: true;
  /** This line is a comment, and not an edit of the map. */
  comment?: true;
}

/** One machine of a team, as it names itself. */
export interface Member {
  person: string;
  machine: string;
  /** Its agents are given the comments of other members. */
  takesComments?: true | undefined;
}

export interface MapHeader {
  id: string;
  title: string;
  /** The title is taken from a prompt, like a node's `labelFromPrompt`. */
  titleFromPrompt?: true;
  workspacePath?: string;
  /** The repository's main checkout, which its worktrees have in common. */
  repoPath?: string;
  createdAt: string;
  updatedAt: string;
  archivedAt?: string;
  /** The session that it records, or recorded last. */
  session?: MapSession;
  /** It has no plan of its own: its tasks are the prompts that changed files. */
  planless?: true;
  checks?: Checks;
  /** The agent has been given every comment up to this log entry. */
  deliveredSeq?: number;
  /** Whose map this is a copy of. Only that machine changes it. */
  member?: Member;
  /** The last log entry that this state includes. */
  seq: number;
}

export interface Mindmap extends MapHeader {
  nodes: Record<string, MapNode>;
  links: Link[];
  /** Newest first. */
  activityLog: Activity[];
}

export function isTaskType(type: NodeType | "root"): boolean {
  return (TASK_TYPES as readonly string[]).includes(type);
}

export function isConceptType(type: NodeType | "root"): boolean {
  return (CONCEPT_TYPES as readonly string[]).includes(type);
}

/** Looks an id up safely: `constructor` is a valid id, and not a node unless someone made it. */
export function nodeOf(map: Pick<Mindmap, "nodes">, id: string): MapNode | undefined {
  return Object.hasOwn(map.nodes, id) ? map.nodes[id] : undefined;
}

/** A branch in plan order, depth first, starting with `id` itself at depth 0. */
export function walk(map: Mindmap, id = ROOT_ID): { node: MapNode; depth: number }[] {
  const visited: { node: MapNode; depth: number }[] = [];
  const visit = (node: MapNode, depth: number): void => {
    visited.push({ node, depth });
    for (const child of node.children) visit(map.nodes[child]!, depth + 1);
  };
  const top = nodeOf(map, id);
  if (top) visit(top, 0);
  return visited;
}

/** When the map last changed, or its session was last seen, whichever is later. */
export function lastActive({
  updatedAt,
  session,
}: Pick<MapHeader, "updatedAt" | "session">): string {
  return session && session.lastSeen > updatedAt ? session.lastSeen : updatedAt;
}

export function memberName({ person, machine }: Pick<Member, "person" | "machine">): string {
  return `${person} on ${machine}`;
}

/** Whether the agent has been given a comment. Undefined for one that was imported. */
export function deliveryOf(
  { deliveredSeq = 0 }: MapHeader,
  { seq }: NodeComment,
): "waiting" | "delivered" | undefined {
  if (seq === undefined) return undefined;
  return seq > deliveredSeq ? "waiting" : "delivered";
}

/** A copy without the keys whose value is `undefined`, so that it equals its own JSON. */
export function compact<Value extends object>(value: Value): Value {
  const copy = {} as Value;
  for (const key in value) if (value[key] !== undefined) copy[key] = value[key];
  return copy;
}
