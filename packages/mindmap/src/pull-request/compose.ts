// Several maps' tasks as one map, so that an export and the viewer can take it like any other.
import { compact, type FileTouch, type MapNode, type Mindmap, ROOT_ID, walk } from "../document.ts";
import type { FileDiff } from "../rows.ts";
import { changedAt, mergedChecks } from "./checks.ts";
import type { ChangedFile } from "./types.ts";

export interface Part {
  map: Mindmap;
  diffs: FileDiff[];
  /** Undefined for all of them. */
  taskIds: ReadonlySet<string> | undefined;
  gitPath(path: string): string;
}

const UNOWNED_ID = "unowned";

/** `parts` are oldest first. */
export function compose(
  parts: Part[],
  files: ChangedFile[],
  { root, branch }: { root: string; branch: string | undefined },
): { map: Mindmap; diffs: FileDiff[] } {
  const latest = parts.at(-1)?.map;
  const now = latest?.updatedAt ?? new Date(0).toISOString();
  const taken = parts.map((part, at) => take(part, parts.length > 1 ? `${at + 1}-` : ""));
  const unowned = unownedNode(
    files.filter((file) => file.unowned === "all"),
    now,
  );
  const tasks = taken.flatMap((part) => part.nodes);
  // Sessions take turns, and get resumed. One map has an order of its own.
  if (parts.length > 1) tasks.sort((a, b) => changedAt(a).localeCompare(changedAt(b)));
  const nodes = [...tasks, ...unowned.nodes];
  const title = branch ? `Work on ${branch}` : "Work on a detached commit";
  const children = nodes.map(({ id }) => id);
  const top: MapNode = {
    id: ROOT_ID,
    type: "root",
    parent: null,
    label: title,
    updatedAt: now,
    files: [],
    children,
  };
  const map = compact<Mindmap>({
    id: "report",
    title,
    workspacePath: root,
    createdAt: parts[0]?.map.createdAt ?? now,
    updatedAt: now,
    planless: true,
    checks: mergedChecks(parts.map((part) => ({ map: part.map, held: heldNodes(part) }))),
    seq: 0,
    nodes: Object.fromEntries([top, ...nodes].map((node) => [node.id, node])),
    links: [],
    activityLog: [],
  });
  return { map, diffs: [...taken.flatMap((part) => part.diffs), ...unowned.diffs] };
}

function heldNodes({ map, taskIds }: Part): MapNode[] {
  return walk(map)
    .map(({ node }) => node)
    .filter(
      ({ id, type, status }) => type === "decision" || (status && (taskIds?.has(id) ?? true)),
    );
}

/** A part's nodes and diffs, with ids that no other part has, and with git's paths. */
function take(part: Part, prefix: string): { nodes: MapNode[]; diffs: FileDiff[] } {
  const { diffs, gitPath } = part;
  const placed = <File extends { path?: string; previousPath?: string }>(file: File): File =>
    compact({
      ...file,
      path: file.path && gitPath(file.path),
      previousPath: file.previousPath && gitPath(file.previousPath),
    });
  const nodes = heldNodes(part);
  const ids = new Set(nodes.map(({ id }) => id));
  return {
    // Comments were a person's words to the agent, and not to the readers of a pull request.
    nodes: nodes.map(({ dependsOn, comments, key, ...node }) =>
      compact({
        ...node,
        id: prefix + node.id,
        parent: ROOT_ID,
        children: [],
        files: node.files.map(placed),
        flags: node.flags?.map(placed),
      }),
    ),
    diffs: diffs
      .filter(({ nodeId }) => ids.has(nodeId))
      .map((diff) => placed({ ...diff, nodeId: prefix + diff.nodeId })),
  };
}

function unownedNode(
  files: ChangedFile[],
  timestamp: string,
): { nodes: MapNode[]; diffs: FileDiff[] } {
  if (files.length === 0) return { nodes: [], diffs: [] };
  // A file that neither git nor a task knows may be anyone's private notes, so only its name is shown.
  const diffs = files.map(
    ({ untracked, unowned, ...diff }): FileDiff =>
      untracked
        ? { ...diff, nodeId: UNOWNED_ID, patch: "", notes: ["not-kept"] }
        : { ...diff, nodeId: UNOWNED_ID },
  );
  const touches = diffs.map(({ nodeId, patch, truncated, path, previousPath, action, ...diff }) =>
    compact<FileTouch>({ path, previousPath, action, timestamp, diff }),
  );
  const node: MapNode = {
    id: UNOWNED_ID,
    type: "note",
    role: "loose-files",
    parent: ROOT_ID,
    label: "Changes that no task owns",
    updatedAt: timestamp,
    files: touches,
    children: [],
  };
  return { nodes: [node], diffs };
}
