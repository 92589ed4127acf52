import { defineWatcher } from "../watcher.ts";

/** Feeds each run to the state, and tells the agent once when it is going in circles. */
export const noticeLoop = defineWatcher({
  doing: "watching for loops",
  on: ["command"],
  async run({ runs }, session) {
    const judged = runs.filter(({ data }) => data.outcome !== "unknown" && !data.sawOtherFiles);
    if (judged.length === 0) return [];
    return (await import("../loops/observe.ts")).observeRuns(judged, session);
  },
});
