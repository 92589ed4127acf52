// Reads git's own pointer files instead of starting git, because every hook begins here.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

export interface Project {
  /** The key of its data in every store, and never a path; `"none"` outside any repository. */
  id: string;
  /** Ids under which its data may still be stored. No other project will ever have them. */
  formerIds: readonly string[];
  /** For display only: two projects may have one name. */
  name: string;
  /** The top of this working tree; undefined outside any repository. */
  root: string | undefined;
  /** The top of the main checkout, when `root` is a linked worktree; else the same as `root`. */
  mainRoot: string | undefined;
  /** This working tree's own git directory, which holds its HEAD and index. */
  gitDir: string | undefined;
  /** The git directory that all worktrees share, which holds the objects, refs and config. */
  commonDir: string | undefined;
}

export const NO_PROJECT: Project = {
  id: "none",
  formerIds: [],
  name: "(no repository)",
  root: undefined,
  mainRoot: undefined,
  gitDir: undefined,
  commonDir: undefined,
};

/** The project that a file or folder belongs to. The path need not exist yet. */
export function findProject(path: string): Project {
  for (let folder = realPath(path); ; folder = dirname(folder)) {
    const gitDir = gitDirectoryOf(folder);
    if (gitDir) {
      const id = realPath(resolve(gitDir, readPointer(join(gitDir, "commondir")) ?? "."));
      const mainRoot = basename(id) === ".git" ? dirname(id) : folder;
      return {
        id,
        formerIds: [],
        name: basename(mainRoot),
        root: folder,
        mainRoot,
        gitDir,
        commonDir: id,
      };
    }
    if (folder === dirname(folder)) return NO_PROJECT;
  }
}

/** When work was last set aside with `git stash`, in Unix milliseconds; 0 if none is. */
export function lastStashedAt({ commonDir }: Project): number {
  if (!commonDir) return 0;
  return statSync(join(commonDir, "logs/refs/stash"), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** An absolute path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  const parent = dirname(absolute);
  return parent === absolute ? absolute : join(realPath(parent), basename(absolute));
}

function gitDirectoryOf(folder: string): string | undefined {
  const entry = join(folder, ".git");
  if (!existsSync(entry)) return undefined;
  // In a worktree or a submodule, `.git` is a file that says where the directory is.
  const pointer = statSync(entry).isFile() ? readPointer(entry)?.replace(/^gitdir: /, "") : entry;
  const gitDir = resolve(folder, pointer ?? "");
  return existsSync(join(gitDir, "HEAD")) ? gitDir : undefined;
}

function readPointer(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}
