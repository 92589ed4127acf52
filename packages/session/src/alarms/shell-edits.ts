import { findProject } from "@x/workspace/project";
import { cautionsOf } from "../cautions/check.ts";
import { netDifferences } from "../changes/tree.ts";
import type { Entry } from "../log/entries.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { alarmsOf, isCheckable, untold } from "./check.ts";
import { findingsOf, type PlacedAlarm } from "./wording.ts";

/** A command that changes more files than this is a formatter or a generator. */
const MAX_FILES = 200;

/** `checkpoints` are those that this event has taken. */
export async function checkShellEdits(
  checkpoints: Entry<"checkpoint">[],
  session: Session,
): Promise<Finding[]> {
  const { log } = session;
  const alarms: PlacedAlarm[] = [];
  const cautions: Finding[] = [];
  for (const {
    root,
    data: { id },
  } of checkpoints) {
    const project = findProject(root!);
    const from =
      log.last("shell-checked", { root: root! })?.data.id ?? firstSeen(root!, id, session);
    if (from >= id) continue;
    const tree = (await session.tree(project))!;
    const steps = tree.steps(from, id);
    const written = steps
      .flatMap(({ files }) => files)
      .filter(
        ({ cause, isShellEdit, path }) => cause === "session" && isShellEdit && isCheckable(path),
      );
    const paths = new Set(written.map(({ path }) => path));
    // Up to now, so that a bug which has since been mended is not told of.
    const net = netDifferences(
      steps.flatMap(({ files }) => files.filter(({ path }) => paths.has(path))),
    );
    const changes = net.length > 0 && net.length <= MAX_FILES ? await tree.describe(net) : [];
    for (const { path, before, after, unread } of changes) {
      if (unread || !after?.text || !isCheckable(path, before?.text, after.text)) continue;
      const change = {
        project,
        path,
        before: before?.text ?? "",
        after: after.text,
        checkpoint: from,
      };
      alarms.push(...untold(await alarmsOf(change, session), steps[0]!.since, session));
    }
    log.append("shell-checked", { id }, { project });
    const edits = changes.flatMap(({ path, previousPath, before, after, unread }) =>
      unread ? [] : { path, previousPath, before: before?.text ?? "", after: after?.text ?? "" },
    );
    cautions.push(...(await cautionsOf(project, edits, "shell", session)));
  }
  return [...findingsOf(alarms, "shell"), ...cautions];
}

/** Where to start in a tree that has not been checked: the session's first look at it. */
function firstSeen(root: string, id: number, { log }: Session): number {
  const [first, second] = log.find("checkpoint", { root });
  return second ? first!.data.id : id - 1;
}
