// The flags that follow from what the agent was told. Each is looked at again as the work goes on.
import type { Flag, FlagKind } from "@x/mindmap";
import { covers } from "@x/test-runs";
import { clip, oneLine } from "@x/text";
import { findProject } from "@x/workspace/project";
import type { Entry } from "../log/entries.ts";
import type { Session } from "../session.ts";
import type { Deeds } from "./deeds.ts";
import type { SessionMap } from "./session-map.ts";

export const NOTICE_FLAGS: FlagKind[] = ["bug-back", "fix-rewritten", "loop"];

/** By task. One whose flags have all been cleared has an empty list. */
export async function flagsOfNotices(
  deeds: Deeds,
  session: Session,
  map: SessionMap,
): Promise<Map<string, Flag[]>> {
  const byTask = new Map<string, Flag[]>();
  const [lastTurn] = session.log.find("prompt", { last: 2 });
  for (const notice of session.log.find("notice")) {
    const { kind, effect, path } = notice.data;
    if (effect === "deny" || (kind !== "alarm" && kind !== "loop")) continue;
    const task = deeds.taskAt(notice.seq);
    if (!task) continue;
    // An alarm of an earlier turn that has no flag was found to be mended.
    const isOld = kind === "alarm" && notice.seq < (lastTurn?.seq ?? 0);
    if (isOld && !map.node(task)?.flags?.some((flag) => flag.path === path)) continue;
    const found =
      kind === "loop" ? loopFlags(notice, deeds) : await remainingAlarms(notice, session);
    const known = byTask.get(task) ?? [];
    const isNew = (flag: Flag): boolean =>
      !known.some((other) => JSON.stringify(other) === JSON.stringify(flag));
    byTask.set(task, [...known, ...found.filter(isNew)]);
  }
  for (const caution of session.log.find("caution")) {
    const task = deeds.taskAt(caution.seq);
    if (!task) continue;
    const { rewrittenFlags } = await import("../cautions/flags.ts");
    const found = await rewrittenFlags(caution, map.node(task)?.flags ?? [], deeds, session);
    byTask.set(task, [...(byTask.get(task) ?? []), ...found]);
  }
  return byTask;
}

function loopFlags({ data }: Entry<"notice">, { runs }: Deeds): Flag[] {
  const failed = runs.find(({ seq }) => seq === data.runSeq);
  if (!failed) return [];
  const gotOut = runs.some(
    (run) =>
      run.seq > failed.seq && run.outcome === "passed" && !run.sawOtherFiles && covers(run, failed),
  );
  return [{ kind: "loop", detail: data.subject ?? `${failed.command} kept failing.`, gotOut }];
}

/** Those of a notice's alarms that the file, as it is now, still raises. */
async function remainingAlarms({ root, data }: Entry<"notice">, session: Session): Promise<Flag[]> {
  const { path } = data;
  if (!root || !path) return [];
  const project = findProject(root);
  const after = await (await session.tree(project))?.lastKnownText(path);
  if (!after) return [];
  const { stillRaised } = await import("../alarms/check.ts");
  const alarms = await stillRaised(data, { project, path, after }, session);
  return alarms.map(({ line, lessonId, error, route }) => {
    const what = error ? `: ${clip(oneLine(error), 200)}` : "";
    const fact = route === "undo" ? "An earlier fix is undone" : "Code that failed before is back";
    return {
      kind: "bug-back",
      path,
      line,
      detail: `${fact} (lesson ${lessonId})${what}`,
    };
  });
}
