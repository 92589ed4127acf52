// Listing the projects of this machine, and putting right what could not be told by looking.
import { basename, dirname, isAbsolute, join } from "node:path";
import { InputError } from "@x/store/errors";
import { runGit } from "./git.ts";
import { addressOf, newId, shareCommit } from "./project/kinship.ts";
import { isShallow } from "./project/marks.ts";
import { recognise } from "./project/recognise.ts";
import {
  changeRegister,
  isInPlace,
  membersOf,
  merge,
  type Register,
  readRegister,
} from "./project/register.ts";
import { findWorkTree, realPath, type WorkTree } from "./project/work-tree.ts";
import { formerIdsOf, NO_PROJECT, type Project } from "./project.ts";

export interface KnownProject {
  id: string;
  formerIds: string[];
  name: string;
  /** Where its clones are. If none is, where the last one was. */
  folders: string[];
  /** It was deleted, or has moved and not been seen since. */
  isGone: boolean;
}

/** Every project in the register, and those of `storedIds` that are not. */
export function listProjects(storedIds: readonly string[] = []): KnownProject[] {
  const register = readRegister();
  const ids = [
    ...register.repositories.map(({ project }) => project),
    ...Object.keys(register.vacantPaths),
    ...storedIds,
  ].map((id) => register.successors[id] ?? id);
  return [...new Set(ids)].map((id) => describe(register, id));
}

function describe(register: Register, id: string): KnownProject {
  const members = membersOf(register, id);
  const present = members.filter(isInPlace);
  const folders = (present.length > 0 ? present : members.slice(-1)).map((one) => one.mainRoot);
  if (folders.length === 0 && isAbsolute(id)) {
    folders.push(basename(id) === ".git" ? dirname(id) : id);
  }
  const isNone = id === NO_PROJECT.id;
  return {
    id,
    formerIds: formerIdsOf(register, id),
    name: isNone ? NO_PROJECT.name : basename(folders[0] ?? id),
    folders,
    isGone: present.length === 0 && !isNone,
  };
}

/** The project with this id, or the last one that was in this folder. */
export function findKnownProject(
  idOrFolder: string,
  storedIds?: readonly string[],
): KnownProject | undefined {
  const projects = listProjects(storedIds);
  const folder = realPath(idOrFolder);
  const withId = (wanted: string): KnownProject | undefined =>
    projects.find(({ id, formerIds }) => id === wanted || formerIds.includes(wanted));
  const last = readRegister().repositories.findLast(({ mainRoot }) => mainRoot === folder);
  return withId(idOrFolder) ?? withId(last?.project ?? join(folder, ".git"));
}

/** Makes one project of the one at `folder` and the one with id `other`. It cannot be undone. */
export function linkProject(folder: string, other: string): void {
  const tree = requireWorkTree(folder);
  changeRegister((register) => {
    const here = recognise(register, tree);
    const id = register.successors[other] ?? other;
    if (id === here.project) return;
    const members = membersOf(register, id);
    // If it has gone, this is where it went.
    if (!members.some(isInPlace)) {
      const last = members.at(-1);
      here.inherited.push(...(last ? [last.key, ...last.inherited] : [id]));
    }
    merge(register, here.project, id);
  });
}

/** Makes the repository at `folder` a project of its own, which keeps only the maps made in it. */
export function splitProject(folder: string): void {
  const tree = requireWorkTree(folder);
  changeRegister((register) => {
    const here = recognise(register, tree);
    if (membersOf(register, here.project).length === 1) {
      throw new InputError("not_shared", `${tree.mainRoot} shares its project with no other.`);
    }
    here.project = newId(register, here);
    here.inherited = here.inherited.filter((key) => key === here.commonDir);
  });
}

function requireWorkTree(folder: string): WorkTree {
  const tree = findWorkTree(folder);
  if (tree) return tree;
  throw new InputError("not_a_repository", `${folder} is not in a git repository.`);
}

/** The commit that HEAD's history starts with; undefined in a shallow clone. Walks the history. */
export async function firstCommit({ root, commonDir }: Project): Promise<string | undefined> {
  if (!root || !commonDir || isShallow(commonDir)) return undefined;
  const args = ["rev-list", "--ignore-missing", "--first-parent", "--max-parents=0", "HEAD", "--"];
  return (await runGit(root, args)).trim() || undefined;
}

/** The projects that share commits or a remote with this one, and are kept apart. Not for hooks. */
export async function findRelatives(project: Project): Promise<KnownProject[]> {
  const tree = project.root && findWorkTree(project.root);
  if (!tree) return [];
  const register = structuredClone(readRegister());
  const here = recognise(register, tree);
  const first = await firstCommit(project);
  if (first) here.commits.push(first);
  const ids = new Set<string>();
  for (const other of register.repositories) {
    if (other.project === here.project || ids.has(other.project)) continue;
    if (addressOf(other) === addressOf(here) || shareCommit(here, other)) ids.add(other.project);
  }
  return [...ids].map((id) => describe(register, id));
}
