import { defineWatcher } from "../watcher.ts";

const KINDS = ["start", "prompt", "plan", "tool", "edit", "command", "stop", "end"] as const;

export type MappedKind = (typeof KINDS)[number];

/** Keeps the session's map up to date with what it does. */
export const keepMap = defineWatcher({
  doing: "keeping the map",
  on: KINDS,
  keepsRecord: true,
  async run(event, session) {
    if (session.settings().record) {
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
