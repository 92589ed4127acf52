// With recording off no map is made. One that the agent keeps is still told of its edits.
import { dirname } from "node:path";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { adopt, mapIdOfTool } from "./adopting.ts";
import { actionOf } from "./changes.ts";
import { ownerOf, ownMap } from "./ownership.ts";

export async function followAgentsMap(
  event: Recorded<"edit" | "tool">,
  session: Session,
): Promise<void> {
  if (event.kind === "tool") {
    const id = mapIdOfTool(event);
    if (id) await adopt(id, session);
    return;
  }
  const maps = await session.faculties.maps();
  for (const edit of event.files) {
    const own = await ownMap(session);
    const map = own ?? (await maps.current(dirname(edit.file), { withPlan: true }));
    if (!map?.activeTask) continue;
    const wasBriefed = session.log.last("briefed")?.data.mapId === map.id;
    if (!own && !wasBriefed && ownerOf(map, session, event) !== "none") continue;
    if (!own) await adopt(map.id, session);
    const touch = { op: "touchFile", nodeId: map.activeTask.id, ...actionOf(edit) } as const;
    await maps.edit(map.id, touch, { actor: "hook" });
  }
}
