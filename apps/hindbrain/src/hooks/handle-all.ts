import type { Notice, SessionEvent } from "@x/session";
import type { Sessions } from "@x/session/node";
import { readSettings } from "@x/store/settings";
import { findProject } from "@x/workspace/project";
import { syncAround } from "../team/keepers.ts";

export { openOurSessions } from "../storage/sessions.ts";

/** A client that hears nothing before an edit asks then only in case it is to be denied. */
export function mayMatter([event]: SessionEvent[]): boolean {
  if (event?.kind !== "before-edit" || event.isHeard) return event !== undefined;
  const settings = readSettings(process.env);
  const { client, edits } = event;
  return edits.some(({ path }) => settings.get("block", { client, project: findProject(path) }));
}

/** What there is to tell a client about the events of one payload. */
export async function handleAll(
  sessions: Sessions,
  events: SessionEvent[],
  options?: { deadlineMs: number },
): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const event of events) {
    notices.push(...(await sessions.handle({ ...event, pid: process.ppid }, options)));
    syncAround(event);
  }
  // That a lesson was learned is for `hindbrain run` to say. In a client it would be noise.
  return notices.filter(({ kind }) => kind !== "lesson");
}
