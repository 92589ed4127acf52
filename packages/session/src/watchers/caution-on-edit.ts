import { defineWatcher } from "../watcher.ts";

/** Says which earlier change wrote the lines that an edit has removed. It never denies one. */
export const cautionOnEdit = defineWatcher({
  doing: "looking for what an edit removes",
  on: ["edit"],
  async run(event, session) {
    const { isCodePath } = await import("@x/flylsh/node");
    const files = event.files.filter(
      ({ project, logged }) =>
        isCodePath(logged.path) && session.settings(project).cautions !== false,
    );
    if (files.length === 0) return [];
    return (await import("../cautions/check.ts")).cautionOnEdits({ ...event, files }, session);
  },
});
