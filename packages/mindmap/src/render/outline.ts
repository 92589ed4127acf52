import { terminalSafe } from "@x/store/text";
import { type FileTouch, type MapNode, type Mindmap, type TaskStatus, walk } from "../document.ts";
import { changesOf, touchLocation } from "../touches.ts";
import { CONCEPT_ICONS, changeText, evidenceText, type Line, plain } from "./lines.ts";

const BADGES: Record<TaskStatus, string> = {
  planned: "[ ]",
  in_progress: "[~]",
  completed: "[x]",
  blocked: "[!]",
};

export function* outlineLines(map: Mindmap): Generator<Line> {
  const title: Line = { text: `# ${plain(map.title)} (${map.id})` };
  yield title;
  if (map.workspacePath) yield { text: `Workspace: ${plain(map.workspacePath)}` };
  yield { text: "" };

  const ancestors: Line[] = [];
  for (const { node, depth } of walk(map)) {
    const indent = "  ".repeat(depth);
    const line = { text: indent + heading(node), needs: [ancestors[depth - 1] ?? title] };
    ancestors[depth] = line;
    yield line;
    for (const text of details(node)) yield { text: `${indent}   ${text}`, needs: [line] };
  }

  if (map.links.length === 0) return;
  const section: Line = { text: "\nLinks:", needs: [title] };
  const name = (id: string): string => `${plain(map.nodes[id]!.label)} (${id})`;
  for (const { from, to, label, notes } of map.links) {
    const remark = notes ? ` — ${plain(notes)}` : "";
    yield { text: `  ${name(from)} ──[${plain(label)}]──▶ ${name(to)}${remark}`, needs: [section] };
  }
}

function heading({ id, type, status, label, dependsOn }: MapNode): string {
  const marker = status ? BADGES[status] : CONCEPT_ICONS[type];
  const branch = type === "root" ? "●" : "├─";
  const after = dependsOn ? ` (after ${dependsOn.join(", ")})` : "";
  return `${branch} ${marker ? `${marker} ` : ""}${plain(label)} [${id}]${after}`;
}

function* details(node: MapNode): Generator<string> {
  if (node.notes) {
    const lines = terminalSafe(node.notes).split("\n");
    yield* lines.map((line, index) => `${index === 0 ? "💬" : "  "} ${line}`);
  }
  for (const comment of node.comments ?? []) yield `👤 ${plain(comment.text)}`;
  for (const touch of node.files) {
    yield touchText(touch);
    for (const change of changesOf(touch)) yield `   ${changeText(change, plain)}`;
  }
}

function touchText(touch: FileTouch): string {
  const symbols = touch.symbols?.length ? ` (${touch.symbols.join(", ")})` : "";
  const summary = touch.summary ? ` — ${touch.summary}` : "";
  const description = plain(`${touchLocation(touch)}${symbols}${summary}`);
  return `📄 [${touch.action.toUpperCase()}] ${description}${evidenceText(touch)}`;
}
