import { REMEMBERED_RUNS } from "../log/session-log.ts";
import { defineWatcher } from "../watcher.ts";

/** Turns a failure, a repair and a pass into a lesson, where nothing else can explain the pass. */
export const learnFix = defineWatcher({
  doing: "learning from a test run",
  on: ["command"],
  async run({ runs }, session) {
    const pass = runs.findLast(
      ({ data }) => data.kind === "test" && data.outcome === "passed" && !data.sawOtherFiles,
    );
    if (!pass?.project.root) return [];
    const hasFailed = session.log
      .find("run", { root: pass.project.root, last: REMEMBERED_RUNS })
      .some(({ data }) => data.outcome === "failed");
    return hasFailed ? (await import("../lessons/learn.ts")).learnFrom(pass, session) : [];
  },
});
