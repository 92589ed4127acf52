import { join } from "node:path";
import { type FileState, stateOnDisk } from "./file-state.ts";
import { runGit } from "./git.ts";

/**
 * A working tree at one moment: a commit, and the files that differ from it. It is plain,
 * redacted JSON for the caller to store. Git objects would hold secrets, and outlive a delete.
 */
export interface Snapshot {
  /** Null before the first commit. */
  head: string | null;
  /** By path from the top of the working tree, with `/`. Null is a deleted file. */
  dirty: [path: string, state: FileState | null][];
}

export interface Scope {
  /** Only this folder, given from the top of the working tree. */
  within?: string;
  /** Only paths for which this holds. The others are never read. */
  include?(path: string): boolean;
  /** Untracked files to leave out as if git ignored them. */
  ignoreUntracked?(path: string): boolean;
}

/** Past these a file still counts as changed, but its text is not kept. */
export const SNAPSHOT_LIMITS = { maxFileBytes: 2 ** 20, maxTotalBytes: 32 * 2 ** 20 };

/** How many fields come before the path, for each kind of `status --porcelain=v2` record. */
const FIELDS_BEFORE_PATH: Record<string, number> = { "1": 8, u: 10, "?": 1 };

/** `root` is the top of a working tree. Ignored files and nested repositories are left out. */
export async function takeSnapshot(root: string, scope: Scope = {}): Promise<Snapshot> {
  const status = await runGit(root, [
    "status",
    "--porcelain=v2",
    "-z",
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    "--untracked-files=all",
    "--ignore-submodules=all",
    ...pathspecOf(scope),
  ]);
  const dirty = new Map<string, FileState | null>();
  let budget = SNAPSHOT_LIMITS.maxTotalBytes;
  for (const record of status.split("\0")) {
    const fields = FIELDS_BEFORE_PATH[record.charAt(0)];
    if (fields === undefined) continue;
    const path = record.split(" ").slice(fields).join(" ");
    if (path.endsWith("/") || scope.include?.(path) === false) continue;
    if (record.startsWith("?") && scope.ignoreUntracked?.(path)) continue;
    const state = stateOnDisk(join(root, path), Math.min(SNAPSHOT_LIMITS.maxFileBytes, budget));
    budget -= state?.text?.length ?? 0;
    dirty.set(path, state);
  }
  return { head: /^# branch\.oid ([0-9a-f]+)/.exec(status)?.[1] ?? null, dirty: [...dirty] };
}

export function pathspecOf({ within }: Scope): string[] {
  return within ? ["--", `:(literal)${within}`] : [];
}
