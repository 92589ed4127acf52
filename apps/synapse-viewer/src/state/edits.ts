// What a person can change. The server records each as theirs, and passes it on to the agent.
import { activeTask, type MapNode, type MapRow, type Operation, type Outcome } from "@x/mindmap";
import { request } from "@x/page-kit";
import { clip, plural } from "@x/text";
import { hashOf } from "./address.ts";
import { goTo, reveal } from "./navigation.ts";
import { advance, mapPath } from "./server.ts";
import { attempt, getState, setState } from "./store.ts";

/** The edits on their way to the server. A second click must not send one of them again. */
const sending = new Set<string>();

export async function edit(operation: Operation, mapId = getState().mapId!): Promise<boolean> {
  const key = JSON.stringify([mapId, operation]);
  if (sending.has(key)) return false;
  sending.add(key);
  const isSaved = await attempt("edit", async () => {
    const { entry, warnings } = await request<Outcome>(mapPath(mapId, "/edit"), operation);
    // An edit is always of the live map, so an earlier state must not stay in front of it.
    if (getState().mapId === mapId) setState({ past: undefined });
    if (entry) advance(mapId, [entry]);
    if (warnings.length > 0) setState({ toast: { text: warnings.join(" ") } });
  });
  sending.delete(key);
  return isSaved;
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
  if (getState().mapId === mapId) reveal(parent!, { takesFocus: true });
  const undo = (): Promise<void> => restoreNode(id, mapId);
  setState({ toast: { text: `Removed “${clip(label, 40)}”.`, undo } });
}

export async function restoreNode(nodeId: string, mapId = getState().mapId!): Promise<void> {
  if (!(await edit({ op: "restoreNode", nodeId }, mapId))) return;
  if (getState().toast?.undo) setState({ toast: undefined });
  if (getState().mapId === mapId && !getState().file) goTo(nodeId);
  else location.hash = hashOf(mapId, nodeId);
}

export function syncGit(): Promise<boolean> {
  return attempt("sync", async () => {
    const { mapId, latest } = getState();
    const task = activeTask(latest!);
    const { fileCount } = await request<{ fileCount: number }>("/api/sync-git", {
      mindmapId: mapId,
    });
    const found = fileCount === 0 ? "no changes" : plural(fileCount, "file");
    const where = task ? ` on “${clip(task.label, 40)}”.` : ". No task is in progress.";
    setState({ toast: { text: `Synced with git: ${found}${where}` } });
  });
}

export function setArchived(rows: MapRow[], archived: boolean): Promise<boolean> {
  return attempt("archive", async () => {
    for (const { id } of rows) await request("/api/archive", { mindmapId: id, archived });
    const what = rows.length === 1 ? `“${clip(rows[0]!.title, 40)}”` : plural(rows.length, "map");
    const text = `${archived ? "Archived" : "Restored"} ${what}.`;
    setState({ toast: { text, undo: () => setArchived(rows, !archived) } });
  });
}

export function deleteMap({ id }: MapRow): Promise<boolean> {
  return attempt("delete", () => request("/api/delete", { mindmapId: id, confirm: true }));
}
