import type { Notice, SessionEvent } from "@x/session";
import type { Sessions } from "@x/session/node";

/** What there is to tell a client about the events of one payload. */
export async function handleAll(
  sessions: Sessions,
  events: SessionEvent[],
  options?: { deadlineMs: number },
): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const event of events) {
    notices.push(...(await sessions.handle({ ...event, pid: process.ppid }, options)));
  }
  // That a lesson was learned is for `hindbrain run` to say. In a client it would be noise.
  return notices.filter(({ kind }) => kind !== "lesson");
}
