import { defineWatcher } from "../watcher.ts";

/**
 * Has the project's history learned elsewhere: once in a session, and again when the default branch
 * has moved. That also rebuilds an outdated index, so it is asked for then even with learning off.
 */
export const learnHistory = defineWatcher({
  doing: "starting to learn the history",
  on: ["start", "prompt", "edit"],
  async run(event, session) {
    const { project, log, learnElsewhere } = session;
    const { root } = project;
    if (!learnElsewhere) return [];
    const asked = log.last("learning-asked", { root });
    const isOn = root !== undefined && session.settings().learn !== false;
    let reason = asked?.data.reason;
    // Edits are too many to ask git at each, but some clients send nothing else.
    if (isOn && (event.kind !== "edit" || !asked)) {
      const { defaultBranchOf } = await import("@x/workspace/default-branch");
      reason = (await defaultBranchOf(root))?.tip ?? "no default branch";
    } else if (event.kind === "edit" && !(await session.faculties.lessons()).isIndexed) {
      reason = "outdated index";
    }
    if (reason === undefined || reason === asked?.data.reason) return [];
    log.append("learning-asked", { reason }, { project });
    learnElsewhere(project);
    return [];
  },
});
