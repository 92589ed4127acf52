// Reading a document in Synapse's JSON format, or in our superset of it.

import {
  compact,
  type DiffStat,
  type FileTouch,
  isTaskType,
  type MapNode,
  type Mindmap,
  NODE_TYPES,
  nodeOf,
  ROOT_ID,
  TASK_STATUSES,
} from "../document.ts";
import type { TaskEvidence } from "../evidence.ts";
import { invalid, pastLimit, quoted, readChoice, readId, readList, readObject } from "../input.ts";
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
import { readPart } from "./file-format.ts";
import { LOOSE_FILES, mergeTouch, readChanges, readTouch } from "./files.ts";
import { setDependencies } from "./nodes.ts";
import { readResolution } from "./resolution.ts";

const ANY_LENGTH = Number.POSITIVE_INFINITY;

/** Drafts a map's first entry from parsed JSON, checking all of it. */
export function importDocument(draft: Draft, json: unknown): void {
  const { planless, ...header } = readPart("header", json);
  const map = json as Mindmap;
  draft.patch({
    kind: "header",
    set: compact({
      ...header,
      // A copy records nobody: the session goes on writing to its own map.
      session: map.session && {
        ...readSession(map.session, draft.timestamp),
        state: "ended" as const,
      },
      planless,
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
      const { label, style, notes } = readPart("link", link);
      const fields = { label, style: style ?? "solid", notes: notes || undefined };
      draft.patch({ kind: "link", link: compact({ id, from: from!, to: to!, ...fields }) });
    });
  }
  const activity = readList(map.activityLog, "activityLog", ANY_LENGTH);
  within("activityLog", () =>
    draft.inherit(activity.map((line) => compact(readPart("activity", line))).reverse()),
  );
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
      for (const child of importNode(draft, node, parent)) queue.push({ id: child, parent: id });
    });
  }
  const stray = ids.find((id) => !draft.state.node(id));
  if (stray) throw invalid(`Node ${quoted(stray)} cannot be reached from the root.`);
  for (const id of ids) {
    within(`node ${id}`, () => setDependencies(draft, id, map.nodes[id]!.dependsOn ?? undefined));
  }
}

/** Returns the ids of its children. */
function importNode(draft: Draft, node: MapNode, parent: string | null): string[] {
  const { id } = node;
  const type = readChoice<MapNode["type"]>(node.type, "type", parent ? NODE_TYPES : ["root"]);
  const { key, label, labelFromPrompt, role, verdict, updatedAt, ...fields } = readPart(
    "node",
    node,
  );
  if (key && draft.state.nodeByKey(key)) throw invalid("another node has the same key.");
  const comments = readList(node.comments, "comments", LIMITS.commentsPerNode).map((comment) => {
    const { text, timestamp, redacted } = readPart("comment", comment);
    return compact({
      text,
      timestamp,
      at: comment.at && readPlace(comment.at, draft.folders),
      redacted,
    });
  });
  const notes = fields.notes || undefined;
  draft.insert({
    id,
    type,
    status: isTaskType(type)
      ? readChoice(node.status ?? "planned", "status", TASK_STATUSES)
      : undefined,
    parent,
    label,
    labelFromPrompt,
    notes,
    resolution: readResolution(node.resolution, { type, notes }),
    role,
    key,
    comments: comments.length > 0 ? comments : undefined,
    ...readEvidence(draft, { ...node, verdict }),
    updatedAt,
  });
  for (const file of readList(node.files, "files", ANY_LENGTH)) {
    const touch = readStoredTouch(file, draft.folders);
    // Two spellings of one path are one file to us.
    if (draft.state.touch(id, touch.path)) mergeTouch(draft, id, touch);
    else draft.patch({ kind: "touch", id, touch });
  }
  return fields.children ?? [];
}

function readEvidence(draft: Draft, node: MapNode): TaskEvidence {
  const { runs, earlierRuns, verdict, flags, commits } = node;
  return {
    runs: runs && readList(runs, "runs", KEPT.runs).map((run) => readRun(run, draft.timestamp)),
    earlierRuns: readCount(earlierRuns),
    verdict,
    flags: flags && readFlags(flags, draft.folders),
    commits: commits && readCommits(commits),
  };
}

function readStoredTouch(file: FileTouch, folders: string[]): FileTouch {
  const { timestamp, ...origin } = readPart("file", file);
  const touch = readTouch(file, folders, timestamp);
  return compact({ ...touch, ...origin, diff: file.diff ? readDiff(file.diff) : undefined });
}

function readDiff(diff: DiffStat): DiffStat {
  return compact({
    ...readPart("diff", diff),
    changes: readChanges(diff.changes),
    overall: diff.overall && compact(readPart("overall", diff.overall)),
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
