import { join } from "node:path";
import { finderIn, unsharedPaths } from "./dirty-list.ts";
import { stampOf, statsOf } from "./file-state.ts";
import { runGit } from "./git.ts";
import type { Options, Snapshot } from "./snapshot.ts";
import { type Difference, filesIn, isSame, treeDifferences } from "./trees.ts";

/** The files that differ between two snapshots, commits included, sorted by path. Reads no text. */
export async function differencesBetween(
  root: string,
  from: Snapshot,
  to: Snapshot,
  options: Options,
): Promise<Difference[]> {
  const both = await statesAtBoth(root, from, to, [], options);
  return [...both.values()].filter(({ before, after }) => !isSame(before, after));
}

/** By path, in order: each file that may differ between the snapshots, and each of `also`. */
export async function statesAtBoth(
  root: string,
  from: Snapshot,
  to: Snapshot,
  also: readonly string[],
  options: Options,
): Promise<Map<string, Difference>> {
  const [earlier, later] = [finderIn(from, options.texts), finderIn(to, options.texts)];
  const isDirtyInBoth = (path: string): boolean =>
    earlier(path) !== undefined && later(path) !== undefined;
  const unlike = unsharedPaths(from, to, options.texts).filter(
    (path) => !isDirtyInBoth(path) || !isSame(earlier(path)!, later(path)!),
  );
  const committed = await treeDifferences(root, from.head, to.head, options);
  const paths = [...new Set([...committed.keys(), ...also, ...unlike])]
    .filter((path) => options.include?.(path) !== false)
    .sort();
  const inBothHeads = await filesIn(
    root,
    to.head,
    paths.filter((path) => !committed.has(path) && !isDirtyInBoth(path)),
    options,
  );
  const both = paths.map((path): Difference => {
    const state = inBothHeads.get(path) ?? null;
    const clean = committed.get(path) ?? { before: state, after: state };
    const [before = clean.before, after = clean.after] = [earlier(path), later(path)];
    // A file that was not read, or that a filter encrypts, gets another id when it is committed.
    const stats = before?.unread && after && statsOf(join(root, path));
    return { path, before, after: stats && stampOf(stats) === before.stamp ? before : after };
  });
  const vanished = both.filter(
    ({ path, after }) => !after && earlier(path) && later(path) === undefined,
  );
  const ignored = await ignoredOnDisk(root, vanished, options);
  return new Map(both.filter(({ path }) => !ignored.has(path)).map((file) => [file.path, file]));
}

/** An untracked file that git has come to ignore leaves its list without having been deleted. */
async function ignoredOnDisk(
  root: string,
  files: readonly Difference[],
  { signal }: Options,
): Promise<Set<string>> {
  const paths = files.map(({ path }) => path).filter((path) => statsOf(join(root, path)));
  return ignoredAmong(root, paths, signal);
}

/** Those of `paths`, given from `folder`, that git ignores. */
export async function ignoredAmong(
  folder: string,
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  // `./` keeps a leading colon from being read as pathspec magic.
  const input = paths.map((path) => `./${path}\0`).join("");
  const options = { input, okCodes: [1, 128], signal };
  const output = await runGit(folder, ["check-ignore", "-z", "--stdin"], options);
  return new Set(output.split("\0").map((path) => path.slice(2)));
}
