// Where git stood when a snapshot was taken. Refs and their logs are asked of git, because a
// repository in the reftable format has no files for them.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { lines } from "./blobs.ts";
import { runGit } from "./git.ts";
import { findProject } from "./project.ts";
import type { Status } from "./status.ts";
import { textIdOf } from "./texts.ts";

export interface Position {
  /** Finds this moment again in HEAD's reflog. */
  reflog?: string;
  /** The newest stashes, as commits. */
  stashes?: string[];
  /** The tree that git last merged into the files, conflict markers and all. */
  merged?: string;
  /** `merged` came from a merge or a rebase that waits to be committed. */
  isMerging?: true;
}

export interface ReflogEntry {
  /** The commit that HEAD moved to. */
  id: string;
  time: string;
  /** Git's own words, such as "checkout: moving from main to fix". */
  reason: string;
}

/** One entry is not enough: a script can make the same move twice in a second. */
const ENTRIES_IN_MARK = 8;
const MOST_STASHES = 8;
const REFS = ["refs/stash", "AUTO_MERGE", "MERGE_HEAD", "REBASE_HEAD"];

export async function readPosition(
  root: string,
  reading: Promise<Status>,
  signal?: AbortSignal,
): Promise<Position> {
  const [{ head, isDetached }, entries, listing] = await Promise.all([
    reading,
    readReflog(root, "HEAD", 2 * ENTRIES_IN_MARK, signal),
    runGit(root, ["cat-file", "--batch-check=%(objectname)"], { input: lines(REFS), signal }),
  ]);
  const [stash, merged, mergeHead, rebaseHead] = listing
    .split("\n")
    .map((line) => (/^\w+$/.test(line) ? line : undefined));
  const stashes = stash ? await readReflog(root, "refs/stash", MOST_STASHES, signal) : undefined;
  const isSquashing = (): boolean => existsSync(join(findProject(root).gitDir ?? "", "SQUASH_MSG"));
  // An entry written after `status` answered belongs to the next snapshot.
  const newest = entries.findIndex(({ id }) => id === head);
  return {
    reflog: newest < 0 ? undefined : markAt(entries, newest),
    stashes: stashes?.map(({ id }) => id),
    merged,
    isMerging:
      merged && (mergeHead || (rebaseHead && isDetached) || isSquashing()) ? true : undefined,
  };
}

/** Newest first. */
export async function readReflog(
  root: string,
  ref: string,
  count: number,
  signal?: AbortSignal,
): Promise<ReflogEntry[]> {
  const args = ["log", "--walk-reflogs", "--ignore-missing", "--no-show-signature", "-z"];
  const format = ["--date=unix", "--format=%H %gd %gs", `--max-count=${count}`];
  const output = await runGit(root, [...args, ...format, ref, "--"], { signal });
  return Array.from(output.matchAll(/(\w+) (\S+) ([^\0]*)\0/g), ([, id, time, reason]) => ({
    id: id!,
    time: time!,
    reason: reason!,
  }));
}

export function markAt(entries: readonly ReflogEntry[], at: number): string {
  return textIdOf(JSON.stringify(entries.slice(at, at + ENTRIES_IN_MARK)));
}
