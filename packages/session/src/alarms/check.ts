import type { Alarm } from "@x/flylsh";
import { isCodePath, LIMITS } from "@x/flylsh/node";
import type { Project } from "@x/workspace/project";
import type { NoticeRecord } from "../events.ts";
import type { Session } from "../session.ts";
import type { PlacedAlarm } from "./wording.ts";

export interface TextChange {
  project: Project;
  path: string;
  before: string;
  after: string;
  /** The checkpoint before the change. Default: the latest. */
  checkpoint?: number;
}

export function isCheckable(path: string, ...texts: (string | undefined)[]): boolean {
  return isCodePath(path) && texts.every((text) => (text?.length ?? 0) <= LIMITS.file);
}

/** The alarms that a change adds. Code that comes from another file, bug and all, brings nothing back. */
export async function alarmsOf(
  { project, checkpoint, ...change }: TextChange,
  session: Session,
): Promise<PlacedAlarm[]> {
  const lessons = await session.lessons(project);
  const alarms: PlacedAlarm[] = [];
  for (const alarm of await lessons.checkChange(change)) {
    const line = change.after.split("\n")[alarm.line - 1]!;
    const tree = await session.tree(project);
    const holders = (await tree?.textsWithLine(line, checkpoint)) ?? [];
    const others = holders.filter(
      ({ path, text }) => path !== change.path && isCheckable(path, text),
    );
    const remaining = await Promise.all(
      others.map(({ path, text }) => lessons.checkChange({ path, before: "", after: text })),
    );
    if (!remaining.flat().some(({ lessonId }) => lessonId === alarm.lessonId)) {
      const before = checkpoint ?? tree?.latest()?.id;
      alarms.push({ ...alarm, file: change.path, project, checkpoint: before });
    }
  }
  return alarms;
}

/** Leaves out the alarms that the session was told of from `since` on, and has not mended. */
export function untold(alarms: PlacedAlarm[], since: number, session: Session): PlacedAlarm[] {
  return alarms.filter(({ file, lessonId }) => !toldOf(file, since, session).has(lessonId));
}

/** Those of a notice's alarms that the file's text `after` still raises. */
export async function stillRaised(
  { ids = [], checkpoint }: Pick<NoticeRecord, "ids" | "checkpoint">,
  { project, path, after }: Pick<TextChange, "project" | "path" | "after">,
  session: Session,
): Promise<Alarm[]> {
  const lessons = await session.lessons(project);
  const raisedSince = async (before: string, wanted: string[]): Promise<Alarm[]> =>
    (await lessons.checkChange({ path, before, after })).filter(({ lessonId }) =>
      wanted.includes(lessonId),
    );
  const written = await raisedSince("", ids);
  const others = ids.filter((id) => !written.some(({ lessonId }) => lessonId === id));
  if (others.length === 0) return written;
  // A fix that was only deleted leaves no bad code to find. It shows against the text that had it.
  const before = await (await session.tree(project))?.textAt(path, checkpoint);
  if (!before || !isCheckable(path, before)) return written;
  return [...written, ...(await raisedSince(before, others))];
}

/** Notes which of a file's alarms its new text is clear of, so that their return is news again. */
export async function noteMended(
  file: Pick<TextChange, "project" | "path" | "after">,
  session: Session,
): Promise<void> {
  const told = toldOf(file.path, 0, session);
  for (const checkpoint of new Set(told.values())) {
    const ids = [...told.keys()].filter((id) => told.get(id) === checkpoint);
    const raised = await stillRaised({ ids, checkpoint }, file, session);
    for (const { lessonId } of raised) told.delete(lessonId);
  }
  if (told.size > 0) session.log.append("mended", { path: file.path, ids: [...told.keys()] });
}

/** Each lesson that was told of and not mended since, with the checkpoint before its alarm. */
function toldOf(path: string, since: number, { log }: Session): Map<string, number | undefined> {
  const alarms = log
    .find("notice", { since, path })
    .filter(({ data }) => data.kind === "alarm" && !data.effect);
  const entries = [...alarms, ...log.find("mended", { since, path })].sort((a, b) => a.seq - b.seq);
  const told = new Map<string, number | undefined>();
  for (const { kind, data } of entries) {
    for (const id of data.ids ?? []) {
      if (kind === "mended") told.delete(id);
      else told.set(id, data.checkpoint);
    }
  }
  return told;
}
