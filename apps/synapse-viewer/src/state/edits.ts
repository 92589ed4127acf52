// What a person can change. The server records each as theirs, and passes it on to the agent.
import type { MapNode, MapRow, Operation, Outcome } from "@x/mindmap";
import { request } from "@x/page-kit";
import { clip, plural } from "@x/store/text";
import { goTo, reveal, select } from "./navigation.ts";
import { advance, mapPath } from "./server.ts";
import { attempt, getState, setState } from "./store.ts";

export function edit(operation: Operation, mapId = getState().mapId!): Promise<boolean> {
  return attempt(async () => {
    const { entry, warnings } = await request<Outcome>(mapPath(mapId, "/edit"), operation);
    if (entry) advance(mapId, [entry]);
    if (warnings.length > 0) setState({ toast: { text: warnings.join(" ") } });
  });
}

/** The move that takes a node one place up or down among its siblings, if there is room. */
export function stepMove(node: MapNode, step: -1 | 1): Operation | undefined {
  const siblings = node.parent === null ? [] : getState().latest!.nodes[node.parent]!.children;
  const place = siblings.indexOf(node.id) + step;
  if (siblings[place] === undefined) return undefined;
  return { op: "moveNode", nodeId: node.id, beforeId: siblings[step < 0 ? place : place + 1] };
}

export async function removeNode({ id, label, parent }: MapNode): Promise<void> {
  const { mapId } = getState();
  if (!(await edit({ op: "removeNode", nodeId: id }))) return;
  select(parent!);
  reveal(parent!, { takesFocus: true });
  const undo = (): Promise<void> => restoreNode(id, mapId);
  setState({ toast: { text: `Removed “${clip(label, 40)}”.`, undo } });
}

export async function restoreNode(nodeId: string, mapId?: string): Promise<void> {
  if (await edit({ op: "restoreNode", nodeId }, mapId)) goTo(nodeId);
}

export function syncGit(): Promise<boolean> {
  return attempt(async () => {
    const { fileCount } = await request<{ fileCount: number }>("/api/sync-git", {
      mindmapId: getState().mapId,
    });
    const found = fileCount === 0 ? "no changes" : plural(fileCount, "file");
    setState({ toast: { text: `Synced with git: ${found} on the current task.` } });
  });
}

export function setArchived(rows: MapRow[], archived: boolean): Promise<boolean> {
  return attempt(async () => {
    for (const { id } of rows) await request("/api/archive", { mindmapId: id, archived });
    const what = rows.length === 1 ? `“${clip(rows[0]!.title, 40)}”` : plural(rows.length, "map");
    const text = `${archived ? "Archived" : "Restored"} ${what}.`;
    setState({ toast: { text, undo: () => setArchived(rows, !archived) } });
  });
}

export function deleteMap({ id }: MapRow): Promise<boolean> {
  return attempt(() => request("/api/delete", { mindmapId: id, confirm: true }));
}
