import { runGit } from "./git.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Scope } from "./status.ts";
import { type Difference, treeDifferences } from "./trees.ts";

export interface Stash {
  /** The commit that it was made on. */
  base: string;
  /** From that commit to what was stashed, untracked files included. */
  files: Map<string, Difference>;
  /** It has left the list, by a pop or a drop. */
  isGone: boolean;
}

/** The stashes made between two snapshots, oldest first, and those that may have been applied. */
export async function stashesBetween(
  root: string,
  from: Snapshot,
  to: Snapshot,
  scope: Scope,
): Promise<{ pushed: Stash[]; applied: Stash[] }> {
  const [earlier, later] = [from.stashes ?? [], to.stashes ?? []];
  // Snapshots list only the newest, so older ones come into view and leave it at the far end.
  const above = (list: string[], other: string[]): string[] => {
    const shared = list.findLastIndex((id) => other.includes(id));
    return list.slice(0, shared < 0 ? undefined : shared).filter((id) => !other.includes(id));
  };
  const [pushed, gone] = [above(later, earlier).reverse(), above(earlier, later)];
  // `stash apply` leaves no trace but the tree that it merged.
  const mayBeApplied = to.merged && to.merged !== from.merged && !to.isMerging;
  const kept = mayBeApplied ? earlier.filter((id) => later.includes(id)) : [];

  const read = async (id: string): Promise<Stash[]> => {
    const args = ["rev-list", "--no-walk", "--parents", "--ignore-missing", id, "--"];
    const family = await runGit(root, args, { signal: scope.signal });
    const [, base, , untracked = null] = family.trim().split(" ");
    if (!base) return [];
    const parts = await Promise.all([
      treeDifferences(root, base, id, scope),
      treeDifferences(root, null, untracked, scope),
    ]);
    return [{ base, files: new Map([...parts[0], ...parts[1]]), isGone: gone.includes(id) }];
  };
  const readAll = async (ids: string[]): Promise<Stash[]> =>
    (await Promise.all(ids.map(read))).flat();
  return { pushed: await readAll(pushed), applied: await readAll([...gone, ...kept]) };
}
