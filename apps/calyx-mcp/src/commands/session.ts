import { existsSync } from "node:fs";
import { type ProjectMemory, type ReflexStore, SHARED_FILE } from "@x/flylsh/node";
import { note, workingFolder } from "@x/server-kit/cli";
import { readTextFile, readTextStream } from "@x/store";
import { InputError } from "@x/store/errors";
import { pathIfUsable } from "@x/store/files";
import { plural, terminalSafe } from "@x/text";
import {
  findProject,
  NO_PROJECT,
  type Project,
  projectOf,
  repositoryAt,
} from "@x/workspace/project";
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
  const store = await openStore();
  try {
    if (store.warning) note(`warning: ${terminalSafe(store.warning)}`);
    const project = await chosenProject(store, pathIfUsable(flags.project));
    await work({ store, project, memory: store.project(project, flags) });
  } finally {
    await store.close();
  }
}

async function chosenProject(store: ReflexStore, named: string | undefined): Promise<Project> {
  const stored = named && [...(await store.countByProject()).keys()];
  if (stored && (stored.includes(named) || !existsSync(named))) return goneProject(named, stored);
  const folder = named ?? workingFolder();
  // A bare repository has no working tree to be found by, but it has a history to learn.
  const tree = repositoryAt(folder);
  return tree ? projectOf(tree) : findProject(folder);
}

/** A project that is named by its id, or by the folder where it was. */
async function goneProject(named: string, stored: string[]): Promise<Project> {
  const { findKnownProject, listProjects } = await import("@x/workspace/projects");
  const known = findKnownProject(named, stored);
  if (known) return { ...NO_PROJECT, id: known.id, formerIds: known.formerIds, name: known.name };
  const gone = listProjects(stored)
    .filter(
      ({ id, formerIds, isGone }) =>
        isGone && [id, ...formerIds].some((key) => stored.includes(key)),
    )
    .map(({ id, folders }) => folders[0] ?? id);
  const hint = gone.length > 0 ? ` These have gone, and left lessons: ${gone.join(", ")}.` : "";
  throw new InputError("folder_missing", `There is no folder ${named}.${hint}`);
}

/** What was passed over in the repository's lessons, if anything. */
export async function sharedProblem(memory: ProjectMemory): Promise<string | undefined> {
  const [first, ...others] = await memory.sharedProblems();
  const more = others.length > 0 ? `, and ${plural(others.length, "more line")}` : "";
  return first && `Passed over in ${SHARED_FILE}: ${first}${more}.`;
}

export async function noteSharedProblem(memory: ProjectMemory): Promise<void> {
  const problem = await sharedProblem(memory);
  if (problem) note(`warning: ${terminalSafe(problem)}`);
}

/** A file, or stdin for `-`. */
export async function readInput(path: string, maxBytes: number): Promise<string> {
  return path === "-"
    ? readTextStream(process.stdin, "The input", maxBytes)
    : readTextFile(path, maxBytes);
}
