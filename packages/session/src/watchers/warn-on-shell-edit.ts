import { defineWatcher } from "../watcher.ts";

/** Checks what the session changed with no edit event, as soon as a checkpoint shows it. */
export const warnOnShellEdit = defineWatcher({
  doing: "checking edits made through the shell",
  on: ["command", "stop"],
  async run(event, session) {
    const checkpoints = session.log
      .find("checkpoint", { after: event.seq })
      .filter(({ data }) => data.eventSeq === event.seq);
    if (checkpoints.length === 0) return [];
    return (await import("../alarms/shell-edits.ts")).checkShellEdits(checkpoints, session);
  },
});
