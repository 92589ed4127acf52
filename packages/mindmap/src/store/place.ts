import { statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import type { Database } from "@x/store";
import { expandHome } from "@x/store";
import { InputError } from "@x/store/errors";
import { findProject, realPath } from "@x/workspace/project";
import { quoted, readName } from "../input.ts";
import { LIMITS } from "../limits.ts";

/** Where on this machine a map belongs. */
export interface Place {
  /** The repository's id. Absent outside any. */
  project?: string;
  /** A real path, which the map's file paths are relative to. */
  folder?: string;
  /** The top of the working tree. */
  root?: string;
  /** The working tree's key. */
  tree?: string;
  repoPath?: string;
}

export function placeOf(path: string): Place {
  const folder = realPath(expandHome(path));
  const { id, root, mainRoot, treeIds } = findProject(folder);
  return root ? { project: id, folder, root, tree: treeIds[0], repoPath: mainRoot } : { folder };
}

/** An absolute path. The folder may be yet to be made, as at the start of a new project. */
export function readWorkspacePath(value: unknown): string {
  const given = readName(value, "workspacePath", LIMITS.pathLength);
  const refuse = (why: string): InputError =>
    new InputError("invalid_workspace", `workspacePath ${quoted(given, 200)} ${why}.`);
  if (given.includes("\0") || !(isAbsolute(given) || /^~(?:$|[\\/])/.test(given))) {
    throw refuse("must be an absolute path");
  }
  const path = expandHome(given);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) throw refuse("is a file, not a folder");
  return path;
}

/** `path` from inside `folder`, with forward slashes; undefined if it lies outside. */
export function inside(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep);
  return parts[0] === ".." || isAbsolute(parts.join(sep)) ? undefined : parts.join("/");
}

/** The ids of the maps, not archived, of the working tree that `path` is in. The newest is first. */
export function mapIdsOfTree(database: Database, path: string, withPlan = false): string[] {
  const folder = realPath(expandHome(path));
  const { id, root, gitDir, commonDir, treeIds } = findProject(folder);
  const candidates = database
    .sql<{ id: string; folder: string; tree: string | null; root: string | null }>(
      `SELECT id, folder, tree, root FROM maps
       WHERE (project IS NULL OR project = ?) AND folder IS NOT NULL AND NOT archived
         ${withPlan ? "AND header ->> 'planless' IS NULL" : ""}
       ORDER BY updated_at DESC, number DESC`,
    )
    .all(id);
  return candidates
    .filter((map) => {
      // Each working tree has work of its own, so one never resumes another's. A linked worktree
      // that is made again at its path carries on.
      if (map.tree)
        return treeIds.includes(map.tree) || (gitDir !== commonDir && map.root === root);
      // A repository made since the map was is the same project. One merely below its folder is not.
      return root
        ? inside(root, map.folder) !== undefined
        : inside(map.folder, folder) !== undefined;
    })
    .map((map) => map.id);
}
