import { listOf, runGit } from "@x/workspace";
import { defaultBranchOf, mergeBase } from "@x/workspace/default-branch";
import { headOf } from "@x/workspace/history";
import { diffOf } from "../git/describe.ts";
import type { Workspace } from "../git/workspace.ts";
import type { Version } from "./holding.ts";
import type { ChangedFile } from "./types.ts";

export interface Net {
  base: string | null;
  /** Undefined where HEAD is detached. */
  branch: string | undefined;
  files: { file: ChangedFile; version: Version }[];
}

/** What differs between the base and the working tree, new files included. */
export async function netOfBranch(workspace: Workspace, since: string | undefined): Promise<Net> {
  const { root, texts } = workspace;
  const [base, now, others, branch] = await Promise.all([
    baseOf(root, since),
    workspace.snapshot(undefined),
    runGit(root, ["ls-files", "-z", "--others", "--exclude-standard"]),
    runGit(root, ["branch", "--show-current"]),
  ]);
  const untracked = new Set(others.split("\0"));
  const start = { ...now, head: base, ...listOf(new Map(), texts) };
  const changes = await workspace.describe(await workspace.differences(start, now));
  const counts = changes.some(({ unread }) => unread === "secret")
    ? await countsOfGit(root, base)
    : undefined;
  const files = changes.map((change) => {
    const { body, patch } = diffOf(workspace, change);
    if (change.unread === "secret") Object.assign(body, counts?.get(change.path));
    const ids = { before: change.before?.id ?? null, after: change.after?.id ?? null };
    return {
      file: { ...body, patch, ...(untracked.has(change.path) && { untracked: true as const }) },
      version: { ...body, patch: change.patch, ...ids },
    };
  });
  return { base, branch: branch.trim() || undefined, files };
}

/** We never read a secret file, but its lines count towards git's totals. */
async function countsOfGit(
  root: string,
  base: string | null,
): Promise<Map<string, { addedLines: number; removedLines: number }>> {
  const listing = await runGit(root, ["diff", "--numstat", "-z", base ?? "--cached", "--"]);
  // A renamed file has its old name first.
  const rows = listing.matchAll(/(\d+)\t(\d+)\t(?:\0[^\0]+\0)?([^\0]+)\0/g);
  return new Map(
    Array.from(rows, ([, added, removed, path]) => [
      path!,
      { addedLines: Number(added), removedLines: Number(removed) },
    ]),
  );
}

async function baseOf(root: string, since: string | undefined): Promise<string | null> {
  if (since !== undefined) return (await headOf(root, since)) ?? null;
  const [head, main] = await Promise.all([headOf(root), defaultBranchOf(root)]);
  return (head && main && (await mergeBase(root, main.tip, head))) ?? head ?? null;
}
