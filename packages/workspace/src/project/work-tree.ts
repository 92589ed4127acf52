// Reads git's own pointer files instead of starting git, because every hook begins here.
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve, sep } from "node:path";
import { askGit } from "./ask-git.ts";

export interface WorkTree {
  /** The top of this working tree. */
  root: string;
  /** The top of the main checkout, when `root` is a linked worktree; else the same as `root`. */
  mainRoot: string;
  /** This working tree's own git directory, which holds its HEAD and index. */
  gitDir: string;
  /** The git directory that all worktrees share, which holds the objects, refs and config. */
  commonDir: string;
}

/** The working tree that a file or folder is in. The path need not exist yet. */
export function findWorkTree(path: string): WorkTree | undefined {
  const start = realPath(path);
  for (let folder = start; ; folder = dirname(folder)) {
    const tree = workTreeAt(folder);
    if (tree) return !holdsHome(folder) || tracks(folder, start) ? tree : undefined;
    if (folder === dirname(folder)) return undefined;
  }
}

/** The repository that is exactly at `path`, as a remote names one. It may be bare. */
export function repositoryAt(path: string): WorkTree | undefined {
  const real = realPath(path);
  const root = basename(real) === ".git" ? dirname(real) : real;
  const isBare = ["HEAD", "objects", "refs"].every((name) => existsSync(join(root, name)));
  return (
    workTreeAt(root) ??
    (isBare ? { root, mainRoot: root, gitDir: root, commonDir: root } : undefined)
  );
}

/**
 * Whether this is a repository of dotfiles, or another with the home folder in it. All that the
 * user owns lies there untracked, so only what it tracks is its own.
 */
export function holdsHome(root: string): boolean {
  return join(realPath(homedir()), sep).startsWith(join(root, sep));
}

/** An absolute path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  const parent = dirname(absolute);
  return parent === absolute ? absolute : join(realPath(parent), basename(absolute));
}

function workTreeAt(root: string): WorkTree | undefined {
  const entry = join(root, ".git");
  if (!existsSync(entry)) return undefined;
  // In a worktree or a submodule, `.git` is a file that says where the directory is.
  const pointer = statSync(entry).isFile() ? readPointer(entry)?.replace(/^gitdir: /, "") : entry;
  const gitDir = resolve(root, pointer ?? "");
  if (!existsSync(join(gitDir, "HEAD"))) return undefined;
  const commonDir = realPath(resolve(gitDir, readPointer(join(gitDir, "commondir")) ?? "."));
  const mainRoot = basename(commonDir) === ".git" ? dirname(commonDir) : root;
  return { root, mainRoot, gitDir, commonDir };
}

function readPointer(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, "utf8").trim() : undefined;
}

/** Whether `path` is the root, a tracked file, or a folder with a tracked file below it. */
function tracks(root: string, path: string): boolean {
  if (path === root) return true;
  const args = ["--literal-pathspecs", "ls-files", "--", path];
  return Boolean(askGit(root, args));
}
