import { defineWatcher } from "../watcher.ts";

/** Keeps the session's map up to date with what it does. */
export const keepMap = defineWatcher({
  doing: "keeping the map",
  on: ["edit", "tool"],
  keepsRecord: true,
  async run(event, session) {
    const { adoptFromTool, noteEdits } = await import("../maps/keep.ts");
    await (event.kind === "tool" ? adoptFromTool(event, session) : noteEdits(event, session));
    return [];
  },
});
