import { plural, safeLine, terminalSafe } from "@x/text";
import {
  deliveryOf,
  type FileTouch,
  type MapNode,
  type Mindmap,
  type TaskStatus,
  walk,
} from "../document.ts";
import { placeText } from "../operations/comments.ts";
import { changesOf, touchLocation } from "../touches.ts";
import { checksLines, flagText, runText, sessionText } from "./evidence.ts";
import { CONCEPT_ICONS, changeText, evidenceText, type Line } from "./lines.ts";

const BADGES: Record<TaskStatus, string> = {
  planned: "[ ]",
  in_progress: "[~]",
  completed: "[x]",
  blocked: "[!]",
};

const RUNS_SHOWN = 5;

export function* outlineLines(map: Mindmap): Generator<Line> {
  const title: Line = { text: `# ${safeLine(map.title)} (${map.id})` };
  yield title;
  if (map.workspacePath) yield { text: `Workspace: ${safeLine(map.workspacePath)}` };
  if (map.session) yield { text: `Session: ${sessionText(map.session, safeLine)}` };
  for (const text of map.checks ? checksLines(map.checks, safeLine) : []) yield { text };
  yield { text: "" };

  const ancestors: Line[] = [];
  for (const { node, depth } of walk(map)) {
    const indent = "  ".repeat(depth);
    const line = { text: indent + heading(node), needs: [ancestors[depth - 1] ?? title] };
    ancestors[depth] = line;
    yield line;
    for (const text of details(map, node)) yield { text: `${indent}   ${text}`, needs: [line] };
  }

  if (map.links.length === 0) return;
  const section: Line = { text: "\nLinks:", needs: [title] };
  const name = (id: string): string => `${safeLine(map.nodes[id]!.label)} (${id})`;
  for (const { from, to, label, notes } of map.links) {
    const remark = notes ? ` — ${safeLine(notes)}` : "";
    yield {
      text: `  ${name(from)} ──[${safeLine(label)}]──▶ ${name(to)}${remark}`,
      needs: [section],
    };
  }
}

function heading({ id, type, status, label, dependsOn, verdict, resolution }: MapNode): string {
  const marker = status ? BADGES[status] : CONCEPT_ICONS[type];
  const branch = type === "root" ? "●" : "├─";
  const result = verdict ?? resolution;
  const after = dependsOn ? ` (after ${dependsOn.join(", ")})` : "";
  return `${branch} ${marker ? `${marker} ` : ""}${safeLine(label)} [${id}]${after}${result ? ` {${result}}` : ""}`;
}

function* details(map: Mindmap, node: MapNode): Generator<string> {
  if (node.notes) yield* block("💬", node.notes);
  for (const comment of node.comments ?? []) {
    const place = comment.at ? `${placeText(comment.at)}: ` : "";
    const waiting = deliveryOf(map, comment) === "waiting" ? " {waiting}" : "";
    yield* block("👤", place + comment.text + waiting);
  }
  for (const flag of node.flags ?? []) yield `⚑ ${flagText(flag, safeLine)}`;
  const { runs = [], earlierRuns = 0 } = node;
  const earlier = earlierRuns + Math.max(0, runs.length - RUNS_SHOWN);
  if (earlier > 0) yield `▶ ${plural(earlier, "earlier run")}`;
  for (const run of runs.slice(-RUNS_SHOWN)) yield `▶ ${runText(run, safeLine)}`;
  for (const { hash, subject } of node.commits ?? [])
    yield `◆ ${hash.slice(0, 8)} ${safeLine(subject)}`;
  for (const touch of node.files) {
    yield touchText(touch);
    for (const change of changesOf(touch)) yield `   ${changeText(change, safeLine)}`;
  }
}

function block(icon: string, text: string): string[] {
  return terminalSafe(text)
    .split("\n")
    .map((line, index) => `${index === 0 ? icon : "  "} ${line}`);
}

function touchText(touch: FileTouch): string {
  const symbols = touch.symbols?.length ? ` (${touch.symbols.join(", ")})` : "";
  const summary = touch.summary ? ` — ${touch.summary}` : "";
  const description = safeLine(`${touchLocation(touch)}${symbols}${summary}`);
  return `📄 [${touch.action.toUpperCase()}] ${description}${evidenceText(touch)}`;
}
