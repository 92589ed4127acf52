// Reading a document in Synapse's JSON format, or in our superset of it.
import {
  type Activity,
  type Actor,
  compact,
  DIFF_NOTES,
  type DiffStat,
  FILE_ACTIONS,
  type FileTouch,
  isTaskType,
  LINK_STYLES,
  type MapNode,
  type Mindmap,
  NODE_TYPES,
  nodeOf,
  type OverallChange,
  ROLES,
  ROOT_ID,
  TASK_STATUSES,
} from "../document.ts";
import { type TaskEvidence, VERDICTS } from "../evidence.ts";
import {
  invalid,
  pastLimit,
  quoted,
  readChoice,
  readId,
  readLabel,
  readList,
  readName,
  readNotes,
  readObject,
  readTime,
} from "../input.ts";
import { KEPT, LIMITS } from "../limits.ts";
import { readPlace } from "./comments.ts";
import type { Draft } from "./draft.ts";
import {
  readChecks,
  readCommits,
  readCount,
  readFlags,
  readRun,
  readSession,
} from "./evidence-input.ts";
import { LOOSE_FILES, mergeTouch, readChanges, readTouch } from "./files.ts";
import { setDependencies } from "./nodes.ts";
import { readResolution } from "./resolution.ts";

const ACTORS: Actor[] = ["agent", "person", "hook", "watcher", "git", "import"];
const ANY_LENGTH = Number.POSITIVE_INFINITY;

/** Drafts a map's first entry from parsed JSON, checking all of it. Unknown keys are dropped. */
export function importDocument(draft: Draft, json: unknown): void {
  const map = readObject(json as Mindmap, "A mindmap file");
  const optionalPath = (name: "workspacePath" | "repoPath"): string | undefined =>
    map[name] ? readName(map[name], name, LIMITS.pathLength) : undefined;
  draft.patch({
    kind: "header",
    set: compact({
      id: readId(map.id, "id"),
      title: readLabel(map.title, "title"),
      titleFromPrompt: map.titleFromPrompt ? true : undefined,
      workspacePath: optionalPath("workspacePath"),
      repoPath: optionalPath("repoPath"),
      createdAt: readTime(map.createdAt, "createdAt"),
      updatedAt: readTime(map.updatedAt, "updatedAt"),
      archivedAt: map.archivedAt ? readTime(map.archivedAt, "archivedAt") : undefined,
      // A copy records nobody: the session goes on writing to its own map.
      session: map.session && {
        ...readSession(map.session, draft.timestamp),
        state: "ended" as const,
      },
      planless: map.planless ? true : undefined,
      checks: map.checks && readChecks(map.checks, draft.folders, draft.timestamp),
    }),
  });
  importTree(draft, map);
  // Synapse's own files, which have no `seq`, know this node only by its label.
  const loose = draft.state.childrenOfType(ROOT_ID, "file").find((n) => n.label === LOOSE_FILES);
  if (loose && map.seq === undefined) {
    draft.patch({ kind: "update", id: loose.id, set: { role: "loose-files" } });
  }
  for (const link of readList(map.links, "links", ANY_LENGTH)) {
    const id = readId(readObject(link, "A link").id, "A link's id");
    within(`link ${id}`, () => {
      if (draft.state.link(id)) throw invalid("another link has the same id.");
      const [from, to] = [link.from, link.to].map((end) => draft.require(end, "an end").id);
      const label = readLabel(link.label, "label");
      const style = readChoice(link.style ?? "solid", "style", LINK_STYLES);
      const notes = readNotes(link.notes, "notes") || undefined;
      draft.patch({
        kind: "link",
        link: compact({ id, from: from!, to: to!, label, style, notes }),
      });
    });
  }
  const activity = readList(map.activityLog, "activityLog", ANY_LENGTH);
  within("activityLog", () => draft.inherit(activity.map(readActivity).reverse()));
}

function importTree(draft: Draft, map: Mindmap): void {
  const ids = Object.keys(readObject(map.nodes, "nodes"));
  if (ids.length > LIMITS.nodesPerMap) throw pastLimit("The mindmap", LIMITS.nodesPerMap, "nodes");
  const queue: { id: string; parent: string | null }[] = [{ id: ROOT_ID, parent: null }];
  for (const { id, parent } of queue) {
    within(`node ${id}`, () => {
      const node = nodeOf(map, id);
      if (!node)
        throw invalid(
          parent ? `${parent} has it as a child, but it is missing.` : "it is missing.",
        );
      if (draft.state.node(id)) throw invalid("it is listed as a child twice.");
      if (node.id !== id) throw invalid("its id differs from its key in nodes.");
      if ((node.parent ?? null) !== parent) throw invalid(`its parent should be ${parent}.`);
      importNode(draft, node, parent);
      for (const child of readList(node.children, "children", LIMITS.nodesPerMap)) {
        queue.push({ id: readId(child, "A child"), parent: id });
      }
    });
  }
  const stray = ids.find((id) => !draft.state.node(id));
  if (stray) throw invalid(`Node ${quoted(stray)} cannot be reached from the root.`);
  for (const id of ids) {
    within(`node ${id}`, () => setDependencies(draft, id, map.nodes[id]!.dependsOn ?? undefined));
  }
}

function importNode(draft: Draft, node: MapNode, parent: string | null): void {
  const { id } = node;
  const type = readChoice<MapNode["type"]>(node.type, "type", parent ? NODE_TYPES : ["root"]);
  const key = node.key ? readName(node.key, "key") : undefined;
  if (key && draft.state.nodeByKey(key)) throw invalid("another node has the same key.");
  const comments = readList(node.comments, "comments", LIMITS.commentsPerNode).map((comment) =>
    compact({
      text: readLabel(readObject(comment, "A comment").text, "A comment", LIMITS.commentLength),
      timestamp: readTime(comment.timestamp, "timestamp"),
      at: comment.at && readPlace(comment.at, draft.folders),
      redacted: comment.redacted ? (true as const) : undefined,
    }),
  );
  const notes = readNotes(node.notes, "notes") || undefined;
  draft.insert({
    id,
    type,
    status: isTaskType(type)
      ? readChoice(node.status ?? "planned", "status", TASK_STATUSES)
      : undefined,
    parent,
    label: readLabel(node.label, "label"),
    labelFromPrompt: node.labelFromPrompt ? true : undefined,
    notes,
    resolution: readResolution(node.resolution, { type, notes }),
    role: node.role ? readChoice(node.role, "role", ROLES) : undefined,
    key,
    comments: comments.length > 0 ? comments : undefined,
    ...readEvidence(draft, node),
    updatedAt: readTime(node.updatedAt, "updatedAt"),
  });
  for (const file of readList(node.files, "files", ANY_LENGTH)) {
    const touch = readStoredTouch(file, draft.folders);
    // Two spellings of one path are one file to us.
    if (draft.state.touch(id, touch.path)) mergeTouch(draft, id, touch);
    else draft.patch({ kind: "touch", id, touch });
  }
}

function readEvidence(draft: Draft, node: MapNode): TaskEvidence {
  const { runs, earlierRuns, verdict, flags, commits } = node;
  return {
    runs: runs && readList(runs, "runs", KEPT.runs).map((run) => readRun(run, draft.timestamp)),
    earlierRuns: readCount(earlierRuns),
    verdict: verdict && readChoice(verdict, "verdict", VERDICTS),
    flags: flags && readFlags(flags, draft.folders),
    commits: commits && readCommits(commits),
  };
}

function readStoredTouch(file: FileTouch, folders: string[]): FileTouch {
  const { source, mark, diff, timestamp } = readObject(file, "A file");
  return compact({
    ...readTouch(file, folders, readTime(timestamp, "timestamp")),
    source: source ? readChoice(source, "source", ["watcher", "git", "hook"] as const) : undefined,
    mark: mark ? readChoice(mark, "mark", ["unlogged", "unconfirmed"] as const) : undefined,
    wasRead: file.wasRead ? true : undefined,
    unsure: file.unsure ? true : undefined,
    diff: diff
      ? compact({
          ...readCounts(diff),
          changes: readChanges(diff.changes),
          overall: diff.overall && readOverall(diff.overall),
        })
      : undefined,
  });
}

function readCounts(diff: Omit<DiffStat, "changes">): Omit<DiffStat, "changes"> {
  const notes = readList(diff.notes, "notes", DIFF_NOTES.length);
  return compact({
    addedLines: Number(diff.addedLines) || 0,
    removedLines: Number(diff.removedLines) || 0,
    binary: diff.binary ? true : undefined,
    tooLarge: diff.tooLarge ? true : undefined,
    notes: diff.notes && notes.map((note) => readChoice(note, "A note", DIFF_NOTES)),
  });
}

function readOverall({ action, stretches, ...counts }: OverallChange): OverallChange {
  return compact({
    ...readCounts(counts),
    action: action && readChoice(action, "action", FILE_ACTIONS),
    stretches: Number(stretches) || 0,
  });
}

function readActivity(line: Activity): Activity {
  return compact({
    timestamp: readTime(readObject(line, "An entry").timestamp, "timestamp"),
    message: readLabel(line.message, "message", 2 * LIMITS.notesLength),
    nodeId: line.nodeId ? readId(line.nodeId, "nodeId") : undefined,
    file: line.file ? readName(line.file, "file", LIMITS.pathLength) : undefined,
    actor: line.actor ? readChoice(line.actor, "actor", ACTORS) : undefined,
  });
}

/** Says where in the file a mistake is. */
function within(place: string, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (error instanceof Error && "fault" in error) error.message = `In ${place}: ${error.message}`;
    throw error;
  }
}
