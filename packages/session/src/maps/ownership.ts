// Which map is whose. A session is only ever handed its own, or one that nobody is working on.
import type { MapStatus } from "@x/mindmap/node";
import { errorCode } from "@x/store/errors";
import type { Source } from "../events.ts";
import type { Session } from "../session.ts";

/**
 * What has become of the other session that a map belongs to. `quiet`: it has paused, or crashed
 * where we cannot see its process. `active`: the same, but it was heard from a moment ago.
 */
export type Owner = "none" | "gone" | "quiet" | "active" | "running";

const ACTIVE_MS = 60_000;
/** A client that is left open overnight is no longer at work. */
const RUNNING_MS = 60 * 60_000;

export async function ownMap(session: Session): Promise<MapStatus | undefined> {
  return (await session.faculties.maps()).ofSession(session.key);
}

export function ownerOf({ session: key }: MapStatus, { log }: Session, { pid }: Source): Owner {
  if (!key) return "none";
  const owner = log.store.session(key.client, key.id);
  if (!owner || owner.number === log.writer.session || key.state === "ended") return "gone";
  const turns = "session = ? AND kind IN ('start', 'prompt', 'end') ORDER BY seq DESC LIMIT 1";
  if (log.store.select(turns, owner.number)[0]?.kind === "end") return "gone";
  const quietMs = log.writer.at - owner.lastAt;
  if (owner.pid === null) return quietMs < ACTIVE_MS ? "active" : "quiet";
  if (!isRunning(owner.pid)) return "gone";
  // Most clients hold one conversation in a process, but some hold several.
  if (owner.pid === pid) return quietMs < ACTIVE_MS ? "active" : "quiet";
  return quietMs < RUNNING_MS ? "running" : "quiet";
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing, and only checks that the process exists.
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
