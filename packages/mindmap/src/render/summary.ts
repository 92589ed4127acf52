import { markdownText, plural, terminalSafe } from "@x/text";
import { isConceptType, type Mindmap, type NodeFields, walk } from "../document.ts";
import { readyTasks } from "../plan.ts";
import { doneTasks, progressOf } from "../progress.ts";
import { type TouchedFile, tallyText, touchedFiles, touchLocation } from "../touches.ts";
import { checksLines, flagText, runText, sessionText } from "./evidence.ts";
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
  if (map.session) yield { text: `- Session: ${sessionText(map.session, asText)}` };
  for (const line of map.checks ? checksLines(map.checks, asText) : []) yield { text: `- ${line}` };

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

  yield* evidenceLines(nodes, section("Evidence"));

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

/** Each task that hooks have something to say about: its verdict, flags, last runs and commits. */
function* evidenceLines(nodes: NodeFields[], section: Line): Generator<Line> {
  for (const { id, label, verdict, flags = [], runs = [], commits = [] } of nodes) {
    const lastOfEach = new Map(runs.map((run) => [run.command, run]));
    const facts = [
      ...flags.map((flag) => `⚑ ${flagText(flag, asText)}`),
      ...Array.from(lastOfEach.values(), (run) => runText(run, asText)),
      ...commits.map(({ hash, subject }) => `commit ${hash.slice(0, 8)}: ${asText(subject)}`),
    ];
    if (!verdict && facts.length === 0) continue;
    const line = {
      text: `- ${asText(label)} (${id})${verdict ? `: **${verdict}**` : ""}`,
      needs: [section],
    };
    yield line;
    for (const fact of facts) yield { text: `  - ${fact}`, needs: [line] };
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
