// How each status and type looks. Each has its own shape, so that colour is never needed.
import type { MapNode, TaskStatus } from "@x/mindmap";
import {
  ArrowLeftRight,
  Box,
  Circle,
  CircleCheck,
  CirclePlay,
  FileText,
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

/** A task's status, or any other node's type. */
export type Kind = TaskStatus | Exclude<MapNode["type"], "plan" | "task" | "code">;

export const KINDS: Record<Kind, { name: string; Icon: LucideIcon; tone: Tone }> = {
  planned: { name: "Planned", Icon: Circle, tone: "plain" },
  in_progress: { name: "In progress", Icon: CirclePlay, tone: "accent" },
  completed: { name: "Completed", Icon: CircleCheck, tone: "good" },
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

export function kindOf(node: MapNode, status: TaskStatus | undefined): Kind {
  return status ?? (node.type as Kind);
}

/** It names its kind to a screen reader, unless it is decoration beside that name. */
export function KindIcon(props: { kind: Kind; isDecoration?: boolean }): ReactNode {
  const { name, Icon, tone } = KINDS[props.kind];
  const naming = props.isDecoration ? {} : { role: "img", "aria-label": name };
  return <Icon size={15} className={`tone-${tone}`} {...naming} />;
}
