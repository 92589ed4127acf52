// A map holds the code of one repository, and is shared with that repository's team. So the diffs
// of a second one go on a map of its own, where its `report` finds them.
import type { MapNode } from "@x/mindmap";
import type { Session } from "../session.ts";
import type { SessionMap } from "./session-map.ts";

/** The twin of `task` in the session's map for `root`. Either is made if it is not there yet. */
export async function taskInOtherRepository(
  root: string,
  task: MapNode,
  map: SessionMap,
  { key }: Session,
): Promise<{ mapId: string; nodeId: string }> {
  const { store } = map;
  const { title, titleFromPrompt } = map.document!;
  // No session works from this map, so its comments go to the next one in that repository.
  const session = { ...key, id: `${key.id} in ${root}`, state: "ended", records: true } as const;
  const { mindmapId: mapId } = await store.create(
    { title, titleFromPrompt, planless: true, workspacePath: root, session },
    { actor: "hook" },
  );
  const twin = Object.values((await store.glance(mapId)).nodes).find(({ key }) => key === task.id);
  if (twin) return { mapId, nodeId: twin.id };
  const { nodeId } = await store.edit(
    mapId,
    {
      op: "addNode",
      parentId: "root",
      key: task.id,
      label: task.label,
      labelFromPrompt: task.labelFromPrompt,
      status: "completed",
      notes: `This task began in another repository. Its runs and its verdict are on map ${map.id}.`,
    },
    { actor: "hook" },
  );
  return { mapId, nodeId: nodeId! };
}
