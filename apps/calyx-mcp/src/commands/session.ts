import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { ProjectMemory, ReflexStore } from "@x/flylsh/node";
import { note, workingFolder } from "@x/server-kit/cli";
import { readTextFile, readTextStream } from "@x/store";
import { InputError } from "@x/store/errors";
import { terminalSafe } from "@x/store/text";
import { findProject, type Project, realPath } from "@x/workspace/project";
import { type Flags, openStore } from "../settings.ts";

export interface Session {
  store: ReflexStore;
  project: Project;
  memory: ProjectMemory;
}

/** Opens the store for one command, in the project that the flags or the working folder name. */
export async function inProject(
  flags: Flags,
  work: (session: Session) => Promise<void>,
): Promise<void> {
  if (flags.project && !existsSync(flags.project)) {
    throw new InputError("folder_missing", `There is no folder ${flags.project}.`);
  }
  const project = projectAt(flags.project ?? workingFolder());
  const store = await openStore();
  try {
    if (store.warning) note(`warning: ${terminalSafe(store.warning)}`);
    await work({ store, project, memory: store.project(project, flags) });
  } finally {
    await store.close();
  }
}

/** A bare repository has no working tree to be found by, but it has a history to learn. */
function projectAt(folder: string): Project {
  const id = realPath(folder);
  const isBare =
    basename(id) !== ".git" &&
    ["HEAD", "objects", "refs"].every((name) => existsSync(join(id, name)));
  return isBare
    ? { id, formerIds: [], name: basename(id), root: id, mainRoot: id, gitDir: id, commonDir: id }
    : findProject(id);
}

/** A file, or stdin for `-`. */
export async function readInput(path: string, maxBytes: number): Promise<string> {
  return path === "-"
    ? readTextStream(process.stdin, "The input", maxBytes)
    : readTextFile(path, maxBytes);
}
