import type {
  CodeChange,
  FileAction,
  LinkStyle,
  Mindmap,
  NodeType,
  TaskStatus,
} from "../document.ts";

export interface PlanItem {
  label: string;
  type?: NodeType;
  status?: TaskStatus;
  notes?: string;
  /** The labels of other steps in the same plan. */
  dependsOn?: string[];
  children?: PlanItem[];
}

export interface NewMindmap {
  title: string;
  rootLabel?: string;
  workspacePath?: string;
  initialPlan?: PlanItem[];
}

export interface TouchInput {
  path: string;
  /** `modify` unless given. */
  action?: FileAction;
  previousPath?: string;
  lines?: string;
  symbols?: string[];
  changes?: CodeChange[];
  summary?: string;
}

/** What can be said of a node. In an update, a field that is left out stays as it is. */
export interface NodeInput {
  label?: string;
  type?: NodeType;
  status?: TaskStatus;
  /** An empty string removes the notes. */
  notes?: string;
  /** Replaces the task's dependencies. */
  dependsOn?: string[];
  files?: TouchInput[];
}

export interface ConceptInput extends NodeInput {
  /** Names the concept in this call and later ones. A node's id or stored key updates that node. */
  key: string;
  label: string;
  parentKey?: string;
}

export interface LinkInput {
  from: string;
  to: string;
  label: string;
  style?: LinkStyle;
  notes?: string;
}

/** A request to change a map. Wherever a node is named, its id or its key will do. */
export type Operation =
  | ({ op: "addNode"; parentId: string; label: string; beforeId?: string } & NodeInput)
  | ({ op: "updateNode"; nodeId: string; parentId?: string; removeFiles?: string[] } & NodeInput)
  /** Puts a node ahead of `beforeId`, or last, under `parentId` or its present parent. */
  | { op: "moveNode"; nodeId: string; parentId?: string; beforeId?: string }
  | { op: "removeNode"; nodeId: string }
  /** Brings a branch back as it was in `from`. A store finds that state by itself. */
  | { op: "restoreNode"; nodeId: string; from?: Mindmap }
  | { op: "setStatus"; nodeId: string; status: TaskStatus; notes?: string; nextNodeId?: string }
  | ({ op: "touchFile"; nodeId?: string; createChildNode?: boolean } & TouchInput)
  | { op: "mapArchitecture"; parentId?: string; nodes: ConceptInput[]; links?: LinkInput[] }
  | ({ op: "link" } & LinkInput)
  | { op: "unlink"; linkId?: string; from?: string; to?: string; label?: string }
  | { op: "comment"; nodeId: string; text: string }
  | { op: "archive"; archived: boolean };

export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;
