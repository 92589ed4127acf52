import type {
  CodeChange,
  CommentPlace,
  FileAction,
  LinkStyle,
  Mindmap,
  NodeType,
  Resolution,
  TaskStatus,
} from "../document.ts";
import type { Checks, Commit, Flag, Run, SessionKey, SessionState, Verdict } from "../evidence.ts";
import type { Severed } from "../severed.ts";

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
  titleFromPrompt?: boolean;
  /** Its tasks will be prompts. A task that the agent or a person adds gives it a plan. */
  planless?: boolean;
  session?: SessionInput;
}

export interface SessionInput extends SessionKey {
  state: SessionState;
  stuck?: boolean;
  records?: boolean;
  /** Now, unless given. */
  lastSeen?: string;
}

/** Its time is now, unless given. */
export type RunInput = Omit<Run, "timestamp"> & { timestamp?: string };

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
  /** Goes with `label`. A new label without it is the caller's own. */
  labelFromPrompt?: boolean;
  type?: NodeType;
  status?: TaskStatus;
  /** An empty string removes the notes. */
  notes?: string;
  /** For a hypothesis. Notes that begin with a word such as Confirmed or Refuted set it too. */
  resolution?: Resolution;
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
  | ({
      op: "addNode";
      parentId: string;
      label: string;
      beforeId?: string;
      key?: string;
    } & NodeInput)
  | ({ op: "updateNode"; nodeId: string; parentId?: string; removeFiles?: string[] } & NodeInput)
  /** Puts a node ahead of `beforeId`, or last, under `parentId` or its present parent. */
  | { op: "moveNode"; nodeId: string; parentId?: string; beforeId?: string }
  | { op: "removeNode"; nodeId: string }
  /** Brings a branch back as it was in `from`, with its ties in `severed`. A store finds both. */
  | { op: "restoreNode"; nodeId: string; from?: Mindmap; severed?: Severed }
  | { op: "setStatus"; nodeId: string; status: TaskStatus; notes?: string; nextNodeId?: string }
  | ({ op: "touchFile"; nodeId?: string; createChildNode?: boolean } & TouchInput)
  | { op: "mapArchitecture"; parentId?: string; nodes: ConceptInput[]; links?: LinkInput[] }
  | ({ op: "link" } & LinkInput)
  | { op: "unlink"; linkId?: string; from?: string; to?: string; label?: string }
  | { op: "comment"; nodeId: string; text: string; at?: CommentPlace }
  | { op: "addRun"; nodeId: string; run: RunInput }
  /** Each field that is given replaces the old one. `null`, or an empty list, removes it. */
  | {
      op: "setEvidence";
      nodeId: string;
      verdict?: Verdict | null;
      flags?: Flag[];
      commits?: Commit[];
    }
  /** Makes this the session's map, and says how the session is doing. */
  | { op: "setSession"; session: SessionInput }
  | {
      op: "updateMap";
      title?: string;
      titleFromPrompt?: boolean;
      planless?: boolean;
      checks?: Checks | null;
    }
  | { op: "archive"; archived: boolean };

export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;
