import { findProject, type Project } from "@x/workspace/project";
import type { Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { defineWatcher } from "../watcher.ts";

const KINDS = ["start", "prompt", "plan", "stop", "before-command", "command"] as const;

/** Looks at the working tree wherever its changes may pass from one hand, or one task, to another. */
export const takeCheckpoints = defineWatcher({
  doing: "looking at the working tree",
  on: KINDS,
  keepsRecord: true,
  async run(event, session) {
    const projects = new Map(
      projectsToLookAt(event, session).map((project) => [project.root, project]),
    );
    for (const project of projects.values()) {
      const id = await (await session.tree(project))?.checkpoint();
      if (id !== undefined)
        session.log.append("checkpoint", { id, eventSeq: event.seq }, { project });
    }
    return [];
  },
});

function projectsToLookAt(
  event: Recorded<(typeof KINDS)[number]>,
  { project, log }: Session,
): Project[] {
  if (event.kind === "before-command" || event.kind === "command") {
    const { effect, paths } = event.glance;
    const written =
      effect !== "writes"
        ? []
        : paths.length > 0
          ? paths.slice(0, 20).map((path) => findProject(path))
          : [project];
    const runs = event.kind === "command" ? event.runs : [];
    const checks = runs.filter(({ data }) => data.kind !== "script" || data.outcome === "failed");
    return [...written, ...checks.map((run) => run.project)];
  }
  // The agent may work above several repositories, or reach into another.
  const edits = event.kind === "stop" ? log.find("edit", { after: log.last("prompt")?.seq }) : [];
  return [
    project,
    ...[...new Set(edits.flatMap(({ root }) => root ?? []))].map((root) => findProject(root)),
  ];
}
