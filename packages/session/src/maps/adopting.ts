// When a map that exists already becomes a session's, in place of a second one.
import type { MapStatus } from "@x/mindmap/node";
import { errorCode } from "@x/store/errors";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { ownerOf } from "./ownership.ts";
import { isGoAhead } from "./prompts.ts";

const ADOPTING_TOOLS = ["create_mindmap", "resume_mindmap", "update_plan_status"];
/** A plan that no session holds, and that was touched this lately, is one that this agent is keeping. */
const LATELY_MS = 60 * 60_000;

/** The map that the agent has just created or taken up. */
export function mapIdOfTool({ name, input, result }: Recorded<"tool">): string | undefined {
  if (!ADOPTING_TOOLS.includes(name)) return undefined;
  return typeof input.mindmapId === "string" ? input.mindmapId : /\bmm_[\w-]+/.exec(result)?.[0];
}

/** False if there is no such map, as when the agent's call failed. */
export async function adopt(id: string, session: Session): Promise<boolean> {
  const { record: records } = session.settings();
  const operation = {
    op: "setSession",
    session: { ...session.key, state: "working", records },
  } as const;
  try {
    await (await session.faculties.maps()).edit(id, operation, { actor: "hook" });
    return true;
  } catch (error) {
    if (errorCode(error) === "unknown_mindmap") return false;
    throw error;
  }
}

/**
 * The plan that a session with no map is plainly working on. Being briefed on one is not enough:
 * the person may have asked for something else.
 */
export async function planInHand(
  event: Recorded,
  session: Session,
): Promise<MapStatus | undefined> {
  const maps = await session.faculties.maps();
  const map = await maps.current(event.folder, { withPlan: true });
  // `hindbrain run` may be a person's, or a CI job's.
  if (!map || map.finished || session.isOnlyRuns) return undefined;
  const { log } = session;
  const isLately = log.writer.at - Date.parse(map.updatedAt) < LATELY_MS;
  if (ownerOf(map, session, event) === "none" && isLately) return map;
  if (log.last("briefed")?.data.mapId !== map.id) return undefined;
  const prompts = log.find("prompt");
  if (prompts.length > 0 && prompts.every(({ data }) => isGoAhead(data.line))) return map;
  if (event.kind !== "plan") return undefined;
  const { nodes } = await maps.glance(map.id);
  const open = Object.values(nodes).filter(({ status }) => status && status !== "completed");
  return event.items.some(({ title }) => open.some(({ label }) => label === title))
    ? map
    : undefined;
}
