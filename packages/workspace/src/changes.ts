import { join } from "node:path";
import { readBlobs } from "./blobs.ts";
import { type FileState, stateOfBytes, stateOnDisk } from "./file-state.ts";
import { runGit } from "./git.ts";
import { pairRenames } from "./renames.ts";
import { pathspecOf, type Scope, SNAPSHOT_LIMITS, type Snapshot } from "./snapshot.ts";

export interface FileChange {
  path: string;
  action: "create" | "modify" | "delete" | "rename";
  previousPath?: string;
  /** Null where the file does not exist. */
  before: FileState | null;
  after: FileState | null;
}

/** git reads a file's folders anew for each name, which for a large folder is quadratic. */
const MOST_LOOKED_UP_BY_NAME = 100;

/** The net difference between two snapshots, commits included, sorted by path. */
export async function changesBetween(
  root: string,
  from: Snapshot,
  to: Snapshot,
  scope: Scope = {},
): Promise<FileChange[]> {
  const committed = await committedPaths(root, from.head, to.head, scope);
  const uncommitted = [...from.dirty, ...to.dirty].map(([path]) => path);
  const paths = [...new Set([...committed, ...uncommitted])]
    .filter((path) => scope.include?.(path) !== false)
    .sort();
  const [befores, afters] = await Promise.all([
    statesIn(root, from, paths, scope),
    statesIn(root, to, paths, scope),
  ]);
  return pairRenames(
    paths.flatMap((path): FileChange[] => {
      const before = befores.get(path) ?? null;
      const after = afters.get(path) ?? null;
      if (before?.id === after?.id) return [];
      // A file too large to read is known by its size and time, and gets another id once committed.
      const isUnread = before && after && before.text === undefined && !before.binary;
      if (isUnread && stateOnDisk(join(root, path), 0)?.id === before.id) return [];
      return [{ path, action: !before ? "create" : !after ? "delete" : "modify", before, after }];
    }),
  );
}

async function committedPaths(
  root: string,
  from: string | null,
  to: string | null,
  scope: Scope,
): Promise<string[]> {
  if (from === to) return [];
  const command =
    from && to
      ? ["diff-tree", "-r", "-z", "--name-only", "--no-renames", from, to]
      : ["ls-tree", "-r", "-z", "--name-only", (from ?? to)!];
  return (await runGit(root, [...command, ...pathspecOf(scope)])).split("\0").filter(Boolean);
}

async function statesIn(
  root: string,
  { head, dirty }: Snapshot,
  paths: string[],
  scope: Scope,
): Promise<Map<string, FileState | null>> {
  const states = new Map(dirty);
  if (!head) return states;
  let clean = paths.filter((path) => !states.has(path));
  let names = clean.map((path) => `${head}:${path}`);
  if (clean.length > MOST_LOOKED_UP_BY_NAME) {
    const ids = await blobIds(root, head, scope);
    clean = clean.filter((path) => ids.has(path));
    names = clean.map((path) => ids.get(path)!);
  }
  for (const [at, blob] of (await readBlobs(root, names, SNAPSHOT_LIMITS)).entries()) {
    if (blob) states.set(clean[at]!, blob.bytes ? stateOfBytes(blob.bytes) : { id: blob.id });
  }
  return states;
}

async function blobIds(root: string, commit: string, scope: Scope): Promise<Map<string, string>> {
  const listing = await runGit(root, ["ls-tree", "-r", "-z", commit, ...pathspecOf(scope)]);
  const entries = listing.matchAll(/(?:^|\0)\d+ blob ([0-9a-f]+)\t([^\0]+)/g);
  return new Map(Array.from(entries, ([, id, path]) => [path!, id!]));
}
