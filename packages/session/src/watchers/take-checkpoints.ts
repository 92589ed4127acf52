import { findProject, type Project } from "@x/workspace/project";
import type { ReadEdit, Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import { defineWatcher } from "../watcher.ts";

const KINDS = [
  "start",
  "prompt",
  "plan",
  "tool",
  "stop",
  "end",
  "before-edit",
  "edit",
  "before-command",
  "command",
] as const;

/** Those of our tools that can change the task in progress. */
const SWITCHES_TASK =
  /^(?:create_mindmap|resume_mindmap|update_plan_status|update_node|add_node|log_file_touch|sync_git_status)$/;
/** Another session that was heard from this lately may be about to touch the same file. */
const AT_WORK_MS = 10 * 60_000;

/** Looks at the working tree wherever its changes may pass from one hand, or one task, to another. */
export const takeCheckpoints = defineWatcher({
  doing: "looking at the working tree",
  on: KINDS,
  keepsRecord: true,
  async run(event, session) {
    await lookAt(projectsToLookAt(event, session), event, session);
    return [];
  },
});

export async function lookAt(
  projects: Project[],
  event: Recorded,
  session: Session,
): Promise<void> {
  for (const project of new Map(projects.map((each) => [each.root, each])).values()) {
    const id = await (await session.tree(project))?.checkpoint();
    if (id !== undefined)
      session.log.append("checkpoint", { id, eventSeq: event.seq }, { project });
  }
}

function projectsToLookAt(event: Recorded<(typeof KINDS)[number]>, session: Session): Project[] {
  const { project, log } = session;
  if (event.kind === "before-edit" || event.kind === "edit") {
    if (event.kind === "edit" && session.staysOpen) return [];
    const isDue = event.kind === "edit" ? isShared : hasChangedUnseen;
    return event.files.filter((file) => isDue(file, session)).map((file) => file.project);
  }
  if (event.kind === "tool" && !SWITCHES_TASK.test(event.name)) return [];
  const isOnlyForMap = ["start", "plan", "tool", "end"].includes(event.kind);
  if (isOnlyForMap && !session.settings().record) return [];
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
    const canWait = event.kind === "command" && session.staysOpen;
    if (effect === "unknown" && !canWait && isShared({ project }, session)) written.push(project);
    return [...written, ...checks.map((run) => run.project)];
  }
  // The agent may work above several repositories, or reach into another.
  const edits = event.kind === "stop" ? log.find("edit", { after: log.last("prompt")?.seq }) : [];
  return [
    project,
    ...[...new Set(edits.flatMap(({ root }) => root ?? []))].map((root) => findProject(root)),
  ];
}

/** Where another session is at work, a look at every step keeps two authors of one file apart. */
function isShared({ project }: { project: Project }, session: Session): boolean {
  if (!project.root || !session.settings(project).record) return false;
  const { store, writer } = session.log;
  const others =
    "at > ? AND root = ? AND session != ? AND kind IN ('prompt', 'edit', 'command') LIMIT 1";
  const since = writer.at - AT_WORK_MS;
  return store.select(others, since, project.root, writer.session).length > 0;
}

/** Whether the file has changed since the last look, and not by this session's last edit of it. */
function hasChangedUnseen({ project, logged }: ReadEdit, session: Session): boolean {
  const { root } = project;
  if (!root || !session.settings(project).record) return false;
  const seen = session.log.last("checkpoint", { root });
  const edited = session.log.last("edit", { after: seen?.seq, root, path: logged.path });
  const { changedAt = 0 } = logged;
  return !seen || (changedAt >= seen.at && changedAt !== edited?.data.changedAt);
}
