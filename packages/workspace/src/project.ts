import { existsSync, statSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { folderStampOf, worktreeMark } from "./project/marks.ts";
import { findUnchanged, recognise } from "./project/recognise.ts";
import {
  isInPlace,
  noteInRegister,
  type Register,
  type Repository,
  readRegister,
} from "./project/register.ts";
import { findWorkTree, repositoryAt, type WorkTree } from "./project/work-tree.ts";

export { findWorkTree, realPath, repositoryAt } from "./project/work-tree.ts";

/** The fields of a working tree are undefined outside any repository. */
export interface Project extends Record<keyof WorkTree, string | undefined> {
  /** The key of its data in every store, which clones share; `"none"` outside any repository. */
  id: string;
  /** Ids under which its data may still be stored. No other project will ever have them. */
  formerIds: readonly string[];
  /** For display only: two projects may have one name. */
  name: string;
  /** Such as `github.com/acme/shop`: the same in every clone on any machine, shallow ones too. */
  remote: string | undefined;
  /** This working tree's key, which survives a move, and then those of trees that it has replaced. */
  treeIds: readonly string[];
}

export const NO_PROJECT: Project = {
  id: "none",
  formerIds: [],
  name: "(no repository)",
  remote: undefined,
  treeIds: [],
  root: undefined,
  mainRoot: undefined,
  gitDir: undefined,
  commonDir: undefined,
};

/** A file's time comes from a coarser clock than ours. */
const FILE_CLOCK_LAG_MS = 20;

export interface FindOptions {
  /** With false, a repository that is new or has changed is not written to the register. */
  remember?: boolean;
}

/**
 * The project that a file or folder belongs to. The path need not exist yet. It reads a few small
 * files, and asks git only about a repository that is new or whose config has changed.
 */
export function findProject(path: string, options?: FindOptions): Project {
  const tree = findWorkTree(path);
  return tree ? projectOf(tree, options) : NO_PROJECT;
}

export function projectOf(tree: WorkTree, { remember = true }: FindOptions = {}): Project {
  const register = readRegister();
  const known = findUnchanged(register, tree);
  if (known) return describe(register, known, tree);
  const look = (current: Register): Project => describe(current, recognise(current, tree), tree);
  return remember ? noteInRegister(look) : look(structuredClone(register));
}

function describe(register: Register, repository: Repository, tree: WorkTree): Project {
  const { project: id, remote, key, inherited } = repository;
  const worktree = worktreeMark(tree.gitDir);
  return {
    ...tree,
    id,
    formerIds: formerIdsOf(register, id),
    name: basename(tree.mainRoot),
    remote: remote?.kind === "network" ? remote.address : undefined,
    treeIds: worktree ? [`${key}/${worktree}`] : [key, ...inherited],
  };
}

/** Where the files of the main working tree with this id are, as far as the register knows. */
export function rootOfTree(treeId: string): string | undefined {
  const entries = readRegister().repositories.filter(({ key, inherited }) =>
    [key, ...inherited].includes(treeId),
  );
  // Its `.git` may have been deleted and made anew.
  const hasItsFolder = ({ mainRoot, folderStamp }: Repository): boolean =>
    existsSync(mainRoot) && folderStampOf(mainRoot) === folderStamp;
  return (entries.find(isInPlace) ?? entries.find(hasItsFolder))?.mainRoot;
}

export function formerIdsOf({ successors }: Register, id: string): string[] {
  return Object.keys(successors).filter((former) => successors[former] === id);
}

/**
 * For a store to call with the ids that it holds. Those that are paths, from the first release, are
 * tied to the repositories that are there now, before one is moved or replaced.
 */
export function settlePathIds(ids: readonly string[]): void {
  const isSettled = ({ successors, vacantPaths }: Register, path: string): boolean =>
    path in successors || path in vacantPaths;
  const paths = ids.filter((id) => isAbsolute(id) && !isSettled(readRegister(), id));
  if (paths.length === 0) return;
  noteInRegister((register) => {
    for (const path of paths) {
      const tree = repositoryAt(path);
      if (tree) recognise(register, tree);
      if (!isSettled(register, path)) register.vacantPaths[path] = Date.now() - FILE_CLOCK_LAG_MS;
    }
  });
}

/** When work was last set aside with `git stash`, in Unix milliseconds; 0 if none is. */
export function lastStashedAt({ commonDir }: Pick<Project, "commonDir">): number {
  if (!commonDir) return 0;
  return statSync(join(commonDir, "logs/refs/stash"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}
