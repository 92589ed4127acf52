import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { defineWatcher } from "../watcher.ts";
import { lookAt } from "./take-checkpoints.ts";

/** Keeps the session's map up to date with what it does. */
export const keepMap = defineWatcher({
  doing: "keeping the map",
  on: ["start", "prompt", "plan", "tool", "edit", "command", "stop", "end"],
  keepsRecord: true,
  canWait: ({ kind }) => kind === "edit" || kind === "command",
  async run(event, session) {
    if (session.settings().record) {
      if (session.staysOpen) await lookAfterwards(event, session);
      const hasLooked = session.log.last("checkpoint", { after: event.seq }) !== undefined;
      if (event.kind === "command" && !hasLooked && event.runs.length === 0) return [];
      return (await import("../maps/keep.ts")).keep(event, session);
    }
    if (event.kind === "edit" || event.kind === "tool") {
      await (await import("../maps/unrecorded.ts")).followAgentsMap(event, session);
    }
    return [];
  },
});

/** Where it costs the agent nothing, every step gets a look: diffs are live, and authors stay apart. */
async function lookAfterwards(event: Recorded, session: Session): Promise<void> {
  const { log, project } = session;
  // A look now would also see what came later, and put it before the runs that came in between.
  const isPast =
    (log.last("checkpoint")?.data.eventSeq ?? 0) >= event.seq ||
    (log.last("run")?.data.commandSeq ?? 0) > event.seq;
  if (isPast) return;
  const edited = event.kind === "edit" ? event.files.map((file) => file.project) : [];
  const mayHaveWritten = event.kind === "command" && event.glance.effect === "unknown";
  const projects = mayHaveWritten ? [project] : edited;
  await lookAt(
    projects.filter((each) => session.settings(each).record),
    event,
    session,
  );
}
