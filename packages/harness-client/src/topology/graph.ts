export type NodeKind =
  /** `S1:x` */
  | "step"
  /** `G1{x?}` */
  | "gate"
  /** `N{x}`, a mistake to avoid */
  | "anchor"
  /** `M{x?}`, a check on the method itself */
  | "check"
  /** `C{a = b}` */
  | "calculation"
  /** `FREEFORM{x}` */
  | "escape"
  /** `for_each(x):` or `LOOP[x]` */
  | "loop"
  | "fork"
  | "join"
  /** `OUT:x` or `HALT:x` */
  | "end"
  /** Any other `NAME{x}`, `NAME[x]`, `NAME:x` or bare word */
  | "other";

export interface TopologyNode {
  /** `S1` or `G2` for a numbered node. Others are counted by name: `N#1`, `OUT#2`. */
  id: string;
  kind: NodeKind;
  /** What stands before the label: `S1`, `N`, `OUT`, `FIXED_POINT`. */
  name: string;
  label: string;
  /** The node as it was written. */
  text: string;
}

export interface TopologyEdge {
  from: string;
  to: string;
  /** `yes`, `no`, `working` or `failing`, on an edge that leaves a gate or a check. */
  label?: string;
  /** How a target that is defined elsewhere was named: `S3`, `S1[LOOP]`, `RE-ENTER at S3`. */
  jump?: string;
}

/** Nodes and edges, both in the order of the text. The first node is the start. */
export interface Topology {
  nodes: TopologyNode[];
  edges: TopologyEdge[];
}
