// Which of HEAD's moves between two snapshots brought in other work, going by its reflog.
import { runGit } from "./git.ts";
import { markAt, type ReflogEntry, readReflog } from "./position.ts";
import type { Snapshot } from "./snapshot.ts";

/** From one commit or tree to another. */
export interface HeadMove {
  from: string | null;
  to: string | null;
  reason: string;
}

const FOREIGN = /^(?:checkout|pull|initial pull|merge|rebase|commit \(merge\))/;
/** How a merge or a rebase that had stopped is committed. */
const CONCLUDES = /^(?:commit|(?:rebase|pull).* \(continue\))/;
const SEARCHED_ENTRIES = [64, 10_000];

/** The reflog's entries between two snapshots, oldest first. */
export async function entriesBetween(
  root: string,
  from: Snapshot,
  to: Snapshot,
  signal?: AbortSignal,
): Promise<ReflogEntry[]> {
  if (from.head === to.head && (!from.reflog || from.reflog === to.reflog)) return [];
  let entries: ReflogEntry[] = [];
  const placeOf = ({ head, reflog }: Snapshot): number =>
    entries.findIndex(({ id }, at) => id === head && markAt(entries, at) === reflog);
  for (const count of SEARCHED_ENTRIES) {
    entries = await readReflog(root, "HEAD", count, signal);
    if (entries.length < count || placeOf(from) >= 0) break;
  }
  // Where git has pruned the entries that a mark was made of, the commit alone must do.
  const [start, end] = [from, to].map((snapshot) => {
    const place = placeOf(snapshot);
    return place >= 0 ? place : entries.findIndex(({ id }) => id === snapshot.head);
  }) as [number, number];
  if (end >= 0 && start > end) return entries.slice(end, start).reverse();
  if (!from.head) return entries.slice(Math.max(0, end)).reverse();
  if (!to.head || to.head === from.head) return [];
  const reason = (await isPlainlyAhead(root, from.head, to.head, signal)) ? "commit" : "checkout";
  return [{ id: to.head, time: "", reason }];
}

/** With no reflog to go by, commits that simply follow on are taken for work. */
async function isPlainlyAhead(
  root: string,
  from: string,
  to: string,
  signal?: AbortSignal,
): Promise<boolean> {
  const args = ["rev-list", "--left-right", "--parents", `${from}...${to}`, "--"];
  const commits = (await runGit(root, args, { signal })).trim().split("\n");
  return commits.every((commit) => /^>\w+ \w+$/.test(commit));
}

/** A run of moves, such as the steps of a rebase, counts as one. */
export async function foreignMoves(
  entries: readonly ReflogEntry[],
  from: Snapshot,
  to: Snapshot,
  replacedFiles: (reset: HeadMove) => Promise<boolean>,
): Promise<HeadMove[]> {
  const moves: HeadMove[] = [];
  const add = (move: HeadMove): void => {
    const last = moves.at(-1);
    if (last?.to === move.from) moves[moves.length - 1] = { ...move, from: last.from };
    else moves.push(move);
  };
  const own = new Set([from.head]);
  // While a merge waits, the files are those of its tree and not of HEAD.
  let tree = from.isMerging ? from.merged! : from.head;
  for (const [at, { id, reason }] of entries.entries()) {
    const move = { from: tree, to: id, reason };
    const endsMerge = at === 0 && from.isMerging;
    let isForeign = FOREIGN.test(reason);
    if (endsMerge) isForeign = !CONCLUDES.test(reason);
    else if (reason.startsWith("reset")) isForeign = !own.has(id) && (await replacedFiles(move));
    if (isForeign) add(move);
    else own.add(id);
    tree = id;
  }
  if (to.isMerging) add({ from: tree, to: to.merged!, reason: "merge, not yet committed" });
  return moves.filter((move) => move.from !== move.to);
}
