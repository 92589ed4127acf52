import { defineWatcher } from "../watcher.ts";

/** Warns of each fixed bug that an edit brings back, before the edit if the client asks then. */
export const warnOnEdit = defineWatcher({
  doing: "checking an edit",
  on: ["before-edit", "edit"],
  worksWithoutLog: true,
  run: async (event, session) => (await import("../alarms/edits.ts")).checkEdits(event, session),
});
