import { lstatSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { isSecretFile, isSecretPath } from "@x/secrets/files";
import { redact } from "@x/secrets/redact";
import { findProject, realPath } from "@x/workspace/project";
import { printOf } from "../changes/print.ts";
import type { EventOf, FileEdit } from "../events.ts";
import type { ReadEdit, Recorder } from "./record.ts";

const MAX_FILE_BYTES = 2 ** 20;

export function readEdits(event: EventOf<"before-edit" | "edit">): Recorder {
  const files = event.edits.map((edit) => readEdit(edit, event.folder, event.kind === "edit"));
  return (log) => {
    const entries = files.map(({ logged, project }, index) =>
      log.append(event.kind, logged, { project, eventId: index === 0 ? event.id : undefined }),
    );
    return { ...event, files, seq: entries[0]?.seq ?? log.append("other", {}).seq };
  };
}

function readEdit(edit: FileEdit, folder: string, isDone: boolean): ReadEdit {
  const file = realPath(resolve(folder, edit.path));
  const previousFile = edit.previousPath ? realPath(resolve(folder, edit.previousPath)) : file;
  const project = findProject(file);
  const inProject = (path: string): string =>
    (project.root ? relative(project.root, path) : path).replaceAll("\\", "/");
  const path = inProject(file);
  const { text, changedAt } = readFile(isDone ? file : previousFile, path);
  const other =
    text === undefined ? undefined : (isDone ? edit.revert : edit.apply)?.call(edit, text);
  const [before, after] = isDone ? [other, text] : [text, other];
  const print = (side: string | undefined): string | undefined =>
    isDone && side !== undefined ? printOf(redact(side, path)) : undefined;
  const previousPath = previousFile === file ? undefined : inProject(previousFile);
  const logged = { path, previousPath, changedAt, before: print(before), after: print(after) };
  return { project, file, deletes: edit.deletes === true, before, after, logged };
}

/** A file that is not there has an empty text, and no time. */
function readFile(file: string, path: string): { text?: string; changedAt?: number } {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return { text: "" };
  const changedAt = stats.ctimeMs;
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES || isSecretPath(path)) return { changedAt };
  const text = readFileSync(file, "utf8");
  return isSecretFile(path, text) ? { changedAt } : { text, changedAt };
}
