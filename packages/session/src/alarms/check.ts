import { isCodePath, LIMITS } from "@x/flylsh/node";
import type { Project } from "@x/workspace/project";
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
    const holders = (await (await session.tree(project))?.textsWithLine(line, checkpoint)) ?? [];
    const others = holders.filter(
      ({ path, text }) => path !== change.path && isCheckable(path, text),
    );
    const remaining = await Promise.all(
      others.map(({ path, text }) => lessons.checkChange({ path, before: "", after: text })),
    );
    if (!remaining.flat().some(({ lessonId }) => lessonId === alarm.lessonId))
      alarms.push({ ...alarm, file: change.path, project });
  }
  return alarms;
}

/** Leaves out the alarms that the session was told of from `since` on, and has not mended. */
export function untold(alarms: PlacedAlarm[], since: number, session: Session): PlacedAlarm[] {
  return alarms.filter(({ file, lessonId }) => !toldOf(file, since, session).has(lessonId));
}

/** Notes which of a file's alarms its new text is clear of, so that their return is news again. */
export async function noteMended(
  { project, path, after }: TextChange,
  session: Session,
): Promise<void> {
  const told = toldOf(path, 0, session);
  if (told.size === 0) return;
  const remaining = await (await session.lessons(project)).checkChange({ path, before: "", after });
  for (const { lessonId } of remaining) told.delete(lessonId);
  if (told.size > 0) session.log.append("mended", { path, ids: [...told] });
}

function toldOf(path: string, since: number, { log }: Session): Set<string> {
  const alarms = log
    .find("notice", { since, path })
    .filter(({ data }) => data.kind === "alarm" && !data.effect);
  const entries = [...alarms, ...log.find("mended", { since, path })].sort((a, b) => a.seq - b.seq);
  const ids = new Set<string>();
  for (const { kind, data } of entries) {
    for (const id of data.ids ?? []) kind === "mended" ? ids.delete(id) : ids.add(id);
  }
  return ids;
}
