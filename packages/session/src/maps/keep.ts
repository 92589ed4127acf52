import { dirname } from "node:path";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { ownerOf, ownMap } from "./ownership.ts";

const ADOPTING_TOOLS = ["create_mindmap", "resume_mindmap", "update_plan_status"];

async function adopt(id: string, session: Session): Promise<void> {
  const operation = { op: "setSession", session: { ...session.key, state: "working" } } as const;
  await (await session.faculties.maps()).edit(id, operation, { actor: "hook" });
}

/** A map that the agent creates or takes up becomes its session's. */
export async function adoptFromTool(
  { name, input, result }: Recorded<"tool">,
  session: Session,
): Promise<void> {
  const id = typeof input.mindmapId === "string" ? input.mindmapId : /\bmm_\w+/.exec(result)?.[0];
  if (id && ADOPTING_TOOLS.includes(name)) await adopt(id, session);
}

/** Puts each edited file on the active task. */
export async function noteEdits(event: Recorded<"edit">, session: Session): Promise<void> {
  const maps = await session.faculties.maps();
  for (const { file, deletes, before, logged } of event.files) {
    const own = await ownMap(session);
    const map = own ?? (await maps.current(dirname(file), { withPlan: true }));
    if (!map?.activeTask) continue;
    const wasBriefed = session.log.last("briefed")?.data.mapId === map.id;
    if (!own && !wasBriefed && ownerOf(map, session, event) !== "none") continue;
    if (!own) await adopt(map.id, session);
    const { previousPath } = logged;
    const action = deletes
      ? "delete"
      : previousPath
        ? "rename"
        : before === ""
          ? "create"
          : "modify";
    const touch = {
      op: "touchFile",
      nodeId: map.activeTask.id,
      path: file,
      action,
      previousPath,
    } as const;
    await maps.edit(map.id, touch, { actor: "hook" });
  }
}
