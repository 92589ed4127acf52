import type { Cause } from "@x/test-runs";
import { defineWatcher } from "../watcher.ts";

/** An agent goes on with its work beside such a failure, and nothing that it edits is an attempt at it. */
const NOT_THE_CODE: (Cause | undefined)[] = ["not-started", "connection", "system"];

/** Feeds each run to the state, and tells the agent once when it is going in circles. */
export const noticeLoop = defineWatcher({
  doing: "watching for loops",
  on: ["command"],
  async run({ runs }, session) {
    const judged = runs.filter(
      ({ data }) =>
        data.outcome !== "unknown" && !data.sawOtherFiles && !NOT_THE_CODE.includes(data.cause),
    );
    if (judged.length === 0) return [];
    return (await import("../loops/observe.ts")).observeRuns(judged, session);
  },
});
