import { printOf } from "../changes/print.ts";
import type { Entry } from "../log/entries.ts";
import type { ReadEdit, Recorded } from "../record/record.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { alarmsOf, isCheckable, noteMended, untold } from "./check.ts";
import { findingsOf, type PlacedAlarm } from "./wording.ts";

type EditEvent = Recorded<"before-edit" | "edit">;

export async function checkEdits(event: EditEvent, session: Session): Promise<Finding[]> {
  const alarms: PlacedAlarm[] = [];
  let denies = false;
  for (const file of event.files) {
    const {
      project,
      before,
      after,
      logged: { path },
    } = file;
    if (file.deletes || after === undefined || !isCheckable(path, before, after)) continue;
    const checked = { path, print: printOf(after) };
    if (event.kind === "edit") {
      await noteMended({ project, path, after }, session);
      if (!wasChecked(checked, session)) alarms.push(...(await alarmsAfter(file, after, session)));
      continue;
    }
    const blocks = session.settings(project).block === true;
    if (!blocks && event.isHeard === false) continue;
    const found = await alarmsOf({ project, path, before: before ?? "", after }, session);
    // An alarm that comes late is dropped, so only a clean result can stand for the next check.
    if (found.length === 0) session.log.append("edit-checked", checked);
    denies ||= blocks && found.length > 0;
    alarms.push(...found);
  }
  return findingsOf(alarms, denies ? "denied" : "edit");
}

/** Whether this edit was found clean before it was made. */
function wasChecked({ path, print }: { path: string; print: string }, { log }: Session): boolean {
  return log
    .find("edit-checked", {
      after: askedAt(log)?.seq ?? Number.MAX_SAFE_INTEGER,
      ofThisAgent: true,
    })
    .some(({ data }) => data.path === path && data.print === print);
}

async function alarmsAfter(
  { project, before, logged }: ReadEdit,
  after: string,
  session: Session,
): Promise<PlacedAlarm[]> {
  const { path, previousPath = path } = logged;
  const { log } = session;
  if (before !== undefined) {
    const alarms = await alarmsOf({ project, path, before, after }, session);
    return untold(alarms, askedAt(log)?.at ?? Number.MAX_SAFE_INTEGER, session);
  }
  // The client does not say what the file held. Most often it holds no bug at all, which spares us git.
  if (
    (await (await session.lessons(project)).checkChange({ path, before: "", after })).length === 0
  )
    return [];
  const tree = await session.tree(project);
  const known = (await tree?.lastKnownText(previousPath)) ?? "";
  const alarms = await alarmsOf({ project, path, before: known, after }, session);
  return untold(alarms, tree?.latest()?.seenAt ?? 0, session);
}

/** The entry of the event that announced this edit, if one did. */
function askedAt(log: Session["log"]): Entry<"before-edit"> | undefined {
  const { callId } = log.writer;
  const recent = log.find("before-edit", { ofThisAgent: true, last: 50 });
  if (callId) return recent.find((entry) => entry.callId === callId);
  const earlier = log
    .find("edit", { ofThisAgent: true, last: 50 })
    .findLast(({ at }) => at < log.writer.at);
  return recent.findLast(({ seq }) => seq > (earlier?.seq ?? 0));
}
