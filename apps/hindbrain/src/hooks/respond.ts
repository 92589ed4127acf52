import type { Delivery } from "@x/clients/hooks";
import type { Notice } from "@x/session";
import { logError } from "../storage/error-log.ts";
import { openOurSessions } from "../storage/sessions.ts";
import { badSettingsNotices } from "./bad-settings.ts";
import { handleAll, mayMatter } from "./handle-all.ts";
import { wasServed } from "./serving.ts";

export { logError };

const UNSERVED =
  "Hindbrain's server did not last this turn, so edits and runs may have gone unchecked";

/** `isServed`: this client's tool events go to the server. */
export async function respond(
  { events: given, client }: Delivery,
  { block, isServed }: { block: boolean; isServed: boolean },
): Promise<Notice[]> {
  // A command had ended when this process began, which tells its edits from those just around it.
  const events = given.map((event) =>
    event.kind === "command" ? { at: performance.timeOrigin, ...event } : event,
  );
  if (!block && !mayMatter(given)) return [];
  let complaints: Notice[] = [];
  const sessions = openOurSessions({
    block,
    onError(problem, error) {
      logError(problem);
      if (complaints.length === 0) complaints = badSettingsNotices(error, events);
    },
  });
  try {
    const stop = events.find(({ kind }) => kind === "stop");
    if (!stop || !isServed || wasServed(stop.session)) {
      return [...(await handleAll(sessions, events)), ...complaints];
    }

    logError(`${client}: ${UNSERVED}. If it happens again: hindbrain install --command-hooks`);
    const gap = { ...stop, kind: "gap", reason: UNSERVED, id: undefined, isHeard: false } as const;
    const receipt = {
      kind: "receipt",
      to: "person",
      text: `${UNSERVED}. See: hindbrain status`,
    } as const;
    return [...(await handleAll(sessions, [gap, ...events])), receipt];
  } finally {
    await sessions.close();
  }
}
