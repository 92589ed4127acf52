import { readFileSync, statSync } from "node:fs";
import { dirname, relative } from "node:path";
import type { FileEdit, HookEvent } from "@x/clients/hooks";
import { type Alarm, isCodePath, LIMITS } from "@x/flylsh/node";
import { findProject, type Project, realPath } from "@x/workspace/project";
import { markChecked, wasChecked } from "../storage/last-checked.ts";
import type { Visit } from "./visit.ts";
import { describeAlarms, type PlacedAlarm } from "./wording.ts";

type EditEvent = Extract<HookEvent, { edits: FileEdit[] }>;

/** Warns of each fixed bug that the edit brings back. */
export async function checkEdits(
  visit: Visit,
  event: EditEvent,
  denies: boolean,
): Promise<string | undefined> {
  const toTell: PlacedAlarm[] = [];
  for (const edit of event.edits.filter(({ deletes }) => !deletes)) {
    const { project, path } = locate(edit.path);
    for (const alarm of await newAlarms(visit, event, edit, project, path)) {
      // A call is checked before and after it runs, and either event may come twice.
      const call = event.callId ?? event.deliveryId;
      const isNews = await visit.isFirst(
        call && `${visit.agent} ${call} ${alarm.lessonId} ${path}`,
      );
      if (isNews)
        await visit.record(project, {
          kind: denies ? "denial" : "warning",
          subject: `${path}:${alarm.line}`,
          lessonId: alarm.lessonId,
        });
      if (isNews || denies) toTell.push({ ...alarm, file: path });
    }
  }
  return toTell.length > 0 ? describeAlarms(toTell, denies) : undefined;
}

async function newAlarms(
  visit: Visit,
  event: EditEvent,
  edit: FileEdit,
  project: Project,
  path: string,
): Promise<Alarm[]> {
  const isDone = event.kind === "after-edit";
  const onDisk = isCodePath(path) ? readSource(isDone ? edit.path : edit.previousPath) : undefined;
  if (onDisk === undefined) return [];
  const [before, after] = isDone ? [edit.revert(onDisk), onDisk] : [onDisk, edit.apply(onDisk)];
  if (after === undefined || Math.max(after.length, before?.length ?? 0) > LIMITS.file) return [];
  const name = event.callId && `${visit.agent} ${event.callId} ${edit.path} ${after.length}`;
  if (name && isDone && wasChecked(name)) return [];
  const lessons = (await visit.lessons()).project(project);
  const alarms = await lessons.checkChange({ path, before: before ?? "", after });
  if (name && !isDone && alarms.length === 0)
    await visit.attempt("marking an edit", async () => markChecked(name));

  // Some clients do not say what a file held before. Then all of it is checked, and an alarm
  // is new if this agent has not been told of it since the file was last clear of it.
  const prefix = `${visit.agent} stands ${edit.path} `;
  if (before === undefined) {
    const keys = alarms.map(({ lessonId }) => prefix + lessonId);
    await visit.attempt("looking for a repeat", async () =>
      (await visit.memory()).unsee(prefix, keys),
    );
  }
  const fresh: Alarm[] = [];
  for (const alarm of alarms) {
    if ((await visit.isFirst(prefix + alarm.lessonId)) || before !== undefined) fresh.push(alarm);
  }
  return fresh;
}

/** Puts each edited file on its project's active task. */
export async function logEdits(visit: Visit, event: EditEvent): Promise<void> {
  for (const edit of event.edits) {
    const { project, path } = locate(edit.path);
    const { root } = project;
    if (root)
      await visit.attempt("noting an edit", async () =>
        (await visit.memory()).noteEdit(root, path, visit.session),
      );
    const maps = await visit.maps();
    const map = await maps.current(dirname(edit.path));
    if (!map?.activeTask) continue;
    // By the file's time, because Cursor reports one edit in two events that share no id.
    const written = statSync(edit.path, { throwIfNoEntry: false });
    if (
      !(await visit.isFirst(
        `${visit.agent} wrote ${edit.path} ${written?.mtimeMs} ${written?.size} ${map.activeTask.id}`,
      ))
    )
      continue;
    const touch = {
      op: "touchFile",
      nodeId: map.activeTask.id,
      path: realPath(edit.path),
      ...actionOf(edit),
    } as const;
    await maps.edit(map.id, touch, { actor: "hook" });
  }
}

function actionOf(edit: FileEdit): {
  action: "create" | "modify" | "delete" | "rename";
  previousPath?: string;
} {
  if (edit.deletes) return { action: "delete" };
  if (edit.previousPath !== edit.path)
    return { action: "rename", previousPath: realPath(edit.previousPath) };
  return { action: edit.revert(readSource(edit.path) ?? "") === "" ? "create" : "modify" };
}

/** A file's project, and its path as that project knows it. */
function locate(file: string): { project: Project; path: string } {
  const project = findProject(file);
  return {
    project,
    path: (project.root ? relative(project.root, realPath(file)) : file).replaceAll("\\", "/"),
  };
}

/** Empty for a file that is not there; undefined for one that we should not read. */
function readSource(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return "";
  return stats.isFile() && stats.size <= LIMITS.file
    ? new TextDecoder().decode(readFileSync(path))
    : undefined;
}
