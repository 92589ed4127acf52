// How each status and type looks. Each has its own shape, so that colour is never needed.
import type { MapNode, TaskStatus, Verdict } from "@x/mindmap";
import {
  ArrowLeftRight,
  Box,
  Circle,
  CircleCheck,
  CircleDashed,
  CirclePlay,
  CircleX,
  FileText,
  History,
  Lightbulb,
  type LucideIcon,
  OctagonMinus,
  Scale,
  StickyNote,
  Target,
  TriangleAlert,
} from "lucide-react";
import type { ReactNode } from "react";

export type Tone = "plain" | "accent" | "good" | "warn" | "bad";

interface Look {
  name: string;
  Icon: LucideIcon;
  tone: Tone;
}

export const VERDICTS: Record<Verdict, Look> = {
  failing: { name: "Failing", Icon: CircleX, tone: "bad" },
  checked: { name: "Checked", Icon: CircleCheck, tone: "good" },
  stale: { name: "Stale", Icon: History, tone: "warn" },
  unchecked: { name: "Unchecked", Icon: CircleDashed, tone: "warn" },
};

/** A task's status, the verdict that stands in for a completed one's, or any other node's type. */
export type Kind =
  TaskStatus | Exclude<Verdict, "checked"> | Exclude<MapNode["type"], "plan" | "task" | "code">;

export const KINDS: Record<Kind, Look> = {
  planned: { name: "Planned", Icon: Circle, tone: "plain" },
  in_progress: { name: "In progress", Icon: CirclePlay, tone: "accent" },
  completed: { name: "Completed", Icon: CircleCheck, tone: "good" },
  failing: { ...VERDICTS.failing, name: "Done, failing" },
  stale: { ...VERDICTS.stale, name: "Done, stale" },
  unchecked: { ...VERDICTS.unchecked, name: "Done, unchecked" },
  blocked: { name: "Blocked", Icon: OctagonMinus, tone: "bad" },
  root: { name: "Goal", Icon: Target, tone: "plain" },
  component: { name: "Component", Icon: Box, tone: "plain" },
  data_flow: { name: "Data flow", Icon: ArrowLeftRight, tone: "plain" },
  hypothesis: { name: "Hypothesis", Icon: Lightbulb, tone: "warn" },
  decision: { name: "Decision", Icon: Scale, tone: "good" },
  risk: { name: "Risk", Icon: TriangleAlert, tone: "bad" },
  note: { name: "Note", Icon: StickyNote, tone: "plain" },
  file: { name: "File", Icon: FileText, tone: "plain" },
};

/** A finished task gets its tick only if no verdict speaks against it. */
export function kindOf(node: MapNode, status: TaskStatus | undefined): Kind {
  if (status === "completed" && node.verdict && node.verdict !== "checked") return node.verdict;
  return status ?? (node.type as Kind);
}

/** It names its kind to a screen reader, unless it is decoration beside that name. */
export function KindIcon(props: { kind: Kind; isDecoration?: boolean }): ReactNode {
  const { name, Icon, tone } = KINDS[props.kind];
  const naming = props.isDecoration ? {} : { role: "img", "aria-label": name };
  return <Icon size={15} className={`tone-${tone}`} {...naming} />;
}
