import type { Source } from "../events.ts";
import type { Session } from "../session.ts";
import { type Owner, ownerOf, ownMap } from "./ownership.ts";

/** `start` is looked at again with the first prompt, as `prompt`. */
export type Occasion = "compaction" | "start" | "prompt" | "clear";

/** Whose map a session that has none may be briefed on. */
const MAY_TAKE_UP: Record<Occasion, Owner[]> = {
  compaction: ["none"],
  start: ["none", "gone", "quiet"],
  prompt: ["none", "gone", "quiet"],
  clear: ["none", "gone", "quiet", "active"],
};

/** Where the work stands, and the state if it is not normal. Empty if there is neither. */
export async function writeBrief(
  occasion: Occasion,
  event: Source,
  session: Session,
): Promise<string> {
  const { log } = session;
  const maps = await session.faculties.maps();
  const own = await ownMap(session);
  const latest = own ?? (await maps.current(event.folder, { withPlan: true }));
  const isOurs = latest && (own || log.last("briefed")?.data.mapId === latest.id);
  const map =
    isOurs || (latest && MAY_TAKE_UP[occasion].includes(ownerOf(latest, session, event)))
      ? latest
      : undefined;
  if (latest && !map && occasion === "start") return "";

  const isWanted = map && (map.planless ? occasion === "compaction" : !map.finished);
  const plan = isWanted && (await maps.resume(map.id));
  log.append("briefed", { mapId: plan ? map.id : undefined });
  const { text, normal } = (await session.state()).prompt();
  if (!plan) return normal ? "" : `Hindbrain: this project's state.\n${text}`;
  return `Hindbrain: this project's map, as last recorded.\n${plan}${normal ? "" : `\n\n${text}`}`;
}
