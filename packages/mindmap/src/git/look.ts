// One look at the working tree: the slow part of tracking, done outside any transaction.
import { errorCode } from "@x/store/errors";
import type { FileChange, Snapshot } from "@x/workspace";
import type { Baseline, RecordedStretch } from "./baseline.ts";
import { type Described, describeChanges } from "./describe.ts";
import { foreignMoves, type HeadMove, readReflog } from "./head-moves.ts";
import type { Workspace } from "./workspace.ts";

export interface LookRequest {
  workspace: Workspace;
  baseline: Baseline | undefined;
  /** What is stored for the open stretch. */
  recorded: RecordedStretch;
  /** The number of the last stretch that has diffs. */
  lastStretch: number;
  timestamp: string;
  activeId: string | undefined;
  /** Files that the newly active task logged, and the one before it did not. They move over. */
  claimedByActive: Set<string>;
  /** Present when someone asked for this look. Only then do changes older than the map count. */
  sync?: { targetId: string | undefined };
}

export interface Stretch {
  number: number;
  nodeId: string | undefined;
  since: string;
  files: Described[];
}

export interface Look {
  stretches: Stretch[];
  /** The changes that were uncommitted before the map began. Also in `stretches`. */
  earlier?: Stretch;
  moves: HeadMove[];
  /** The same object as in the request, if it still holds. */
  baseline: Baseline;
  isClean: boolean;
}

export async function look(request: LookRequest): Promise<Look> {
  const { workspace, baseline } = request;
  try {
    return await lookSince(request, await workspace.snapshot());
  } catch (error) {
    // Git may have pruned the baseline's commit, or the repository been made anew.
    const head = errorCode(error) === "git_failed" && baseline?.base.head;
    if (!head || (await workspace.hasCommit(head))) throw error;
    return look({ ...request, baseline: undefined });
  }
}

async function lookSince(request: LookRequest, now: Snapshot): Promise<Look> {
  const { workspace, activeId, sync, timestamp } = request;
  const reflog = readReflog(workspace.gitDir, request.baseline?.reflogEnd);
  const isClean = now.dirty.length === 0;
  const fresh = {
    nodeId: activeId,
    folder: workspace.folder,
    since: timestamp,
    reflogEnd: reflog.end,
  };
  const first = { ...fresh, stretch: request.lastStretch + 1 };
  if (!request.baseline && !sync) {
    const baseline = { ...first, base: now, earlier: isClean ? undefined : now };
    return { stretches: [], moves: [], baseline, isClean };
  }
  // With no baseline, all that a sync can know is what is uncommitted.
  let baseline = request.baseline ?? { ...first, since: "", base: { head: now.head, dirty: [] } };

  const owner = sync?.targetId ?? baseline.nodeId;
  const stretches: Stretch[] = [];
  const add = async (
    number: number,
    nodeId: string | undefined,
    changes: FileChange[],
    mayPutOff = false,
  ): Promise<Stretch> => {
    const known = number === request.baseline?.stretch ? request.recorded.diffs : undefined;
    const files = await describeChanges(workspace, changes, { known, mayPutOff });
    stretches.push({ number, nodeId, since: baseline.since, files });
    return stretches.at(-1)!;
  };

  const moves = await foreignMoves(workspace, reflog.lines, baseline.base, now);
  for (const { from, to, paths, end } of moves) {
    // Git only replaces files that are clean, so these two trees are the ones around the move.
    const dirty = baseline.base.dirty.filter(([path]) => !paths.has(path));
    await add(
      baseline.stretch,
      owner,
      await workspace.changes(baseline.base, { head: from, dirty }),
    );
    baseline = {
      ...baseline,
      stretch: baseline.stretch + 1,
      base: { head: to, dirty },
      reflogEnd: end,
    };
  }

  const changes = await workspace.changes(baseline.base, now);
  const movesOver = (change: FileChange): boolean =>
    request.claimedByActive.has(workspace.mapPath(change.path));
  const endsStretch = owner !== activeId || baseline.nodeId !== activeId;
  const kept = changes.filter((change) => !movesOver(change));
  // Only an open stretch is looked at again, so only its symbols can be put off.
  await add(baseline.stretch, owner, kept, sync !== undefined && !endsStretch);
  if (endsStretch) {
    const carried = changes.filter(movesOver);
    const stretch = baseline.stretch + 1;
    if (carried.length > 0) await add(stretch, activeId, carried);
    baseline = { ...baseline, ...fresh, stretch, base: without(now, carried) };
  }
  if (!sync || !baseline.earlier) return { stretches, moves, baseline, isClean };

  const stillDirty = new Set(now.dirty.map(([path]) => path));
  const { head, dirty } = baseline.earlier;
  const left = { head, dirty: dirty.filter(([path]) => stillDirty.has(path)) };
  // Numbered below every other stretch, since it came before them.
  const number = -baseline.stretch - request.lastStretch;
  const earlier = await add(
    number,
    sync.targetId,
    await workspace.changes({ head, dirty: [] }, left),
  );
  return { stretches, earlier, moves, baseline: { ...baseline, earlier: undefined }, isClean };
}

/** The working tree as it would be had `changes` not been made yet. */
function without({ head, dirty }: Snapshot, changes: FileChange[]): Snapshot {
  const states = new Map(dirty);
  for (const { path, previousPath, before } of changes) {
    states.set(path, null).set(previousPath ?? path, before);
  }
  return { head, dirty: [...states] };
}
