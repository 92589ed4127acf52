import { unreadLines } from "@x/mindmap";
import type { MapStatus } from "@x/mindmap/node";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { ownerOf, ownMap } from "./ownership.ts";

const MAX_LENGTH = 2000;

export async function takeComments(event: Recorded, session: Session): Promise<Finding[]> {
  const maps = await session.faculties.maps();
  const map = (await ownMap(session)) ?? (await inheritedMap(event, session));
  // Only a comment holds an agent at its stop. An edit of the plan can wait for the next prompt.
  if (!map || (event.kind === "stop" && !(await maps.hasWaitingComment(map.id)))) return [];
  const unread = await maps.takeUnread(map.id, { maxLength: MAX_LENGTH });
  if (unread.messages.length === 0) return [];
  const text = [`Hindbrain: news on map ${map.id}.`, ...unreadLines(unread)].join("\n");
  return [
    { kind: "comment", to: "agent", text, effect: event.kind === "stop" ? "continue" : undefined },
  ];
}

/** The tree's latest map, if its own agent cannot come back for its comments. */
async function inheritedMap(event: Recorded, session: Session): Promise<MapStatus | undefined> {
  const map = await (await session.faculties.maps()).current(event.folder);
  // `hindbrain run` may be a person's, or a CI job's.
  if (!map || session.isOnlyRuns) return undefined;
  const wasBriefed = session.log.last("briefed")?.data.mapId === map.id;
  return wasBriefed || ["none", "gone"].includes(ownerOf(map, session, event)) ? map : undefined;
}
