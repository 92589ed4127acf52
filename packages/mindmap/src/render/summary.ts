import { markdownText, plural, terminalSafe } from "@x/store/text";
import { isConceptType, type Mindmap, type NodeFields, walk } from "../document.ts";
import { readyTasks } from "../plan.ts";
import { doneTasks, progressOf } from "../progress.ts";
import { type TouchedFile, tallyText, touchedFiles, touchLocation } from "../touches.ts";
import { changeText, evidenceText, type Line } from "./lines.ts";

const READY_SHOWN = 10;
const NODES_SHOWN_PER_FILE = 5;

/** A status report in Markdown. */
export function* summaryLines(map: Mindmap): Generator<Line> {
  const nodes = walk(map).map(({ node }) => node);
  const { total, completed, inProgress, planned, blocked, percent } = progressOf(nodes);
  const concepts = nodes.filter((node) => isConceptType(node.type)).length;
  const files = touchedFiles(map);
  const changes = tallyText(files.flatMap((file) => file.changes));

  const title: Line = { text: `# Plan & Code Summary: ${asText(map.title)} (${map.id})` };
  yield title;
  yield { text: `\nProgress: ${completed}/${total} tasks completed (${percent}%)\n` };
  yield {
    text: `- Tasks: ${completed} completed, ${inProgress} in progress, ${planned} planned, ${blocked} blocked`,
  };
  yield { text: `- HLD: ${plural(concepts, "concept")}, ${plural(map.links.length, "link")}` };
  if (changes) yield { text: `- Code changes: ${changes}` };

  const section = (heading: string): Line => ({ text: `\n## ${heading}\n`, needs: [title] });
  const done = doneTasks(nodes);
  const open = nodes.filter((node) => !done.has(node.id));
  const ready = readyTasks(map);
  const readyCut = ready.length > READY_SHOWN ? ` (first ${READY_SHOWN} of ${ready.length})` : "";
  const taskLists: [string, NodeFields[]][] = [
    ["Currently In Progress", open.filter((node) => node.status === "in_progress")],
    ["Blocked", open.filter((node) => node.status === "blocked")],
    [`Ready${readyCut}`, ready.slice(0, READY_SHOWN)],
  ];
  for (const [heading, tasks] of taskLists) {
    const needs = [section(heading)];
    for (const { id, label, notes } of tasks) {
      yield { text: `- ${asText(label)} (${id})${notes ? ` — ${asText(notes)}` : ""}`, needs };
    }
  }

  const fileSection = section(`Touched Files (${files.length})`);
  yield fileSection;
  for (const file of files) {
    const line = { text: fileText(map, file), needs: [fileSection] };
    yield line;
    for (const change of file.changes) {
      // A leading `+` would start another list.
      yield { text: `  - ${changeText(change, asText).replace(/^\+/, "\\+")}`, needs: [line] };
    }
  }
}

function fileText(map: Mindmap, { touch, nodeIds }: TouchedFile): string {
  const via = nodeIds.slice(0, NODES_SHOWN_PER_FILE).map((id) => asText(map.nodes[id]!.label));
  if (nodeIds.length > via.length) via.push(`${nodeIds.length - via.length} more`);
  const summary = touch.summary ? ` — ${asText(touch.summary)}` : "";
  const location = codeSpan(touchLocation(touch));
  return `- [${touch.action.toUpperCase()}] ${location}${summary}${evidenceText(touch)} (via ${via.join("; ")})`;
}

function asText(text: string): string {
  return markdownText(terminalSafe(text));
}

/** Paths are full of brackets and underscores, which a code span shows without escapes. */
function codeSpan(text: string): string {
  return /[`<\n]/.test(text) ? asText(text) : `\`${terminalSafe(text)}\``;
}
