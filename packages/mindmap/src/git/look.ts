// One look at the working tree: the slow part of tracking, done outside any transaction.
import { errorCode } from "@x/store/errors";
import { type Difference, dirtyFiles, type GitMove, listOf, type Snapshot } from "@x/workspace";
import type { StoredDiff } from "../store/diffs.ts";
import type { Baseline } from "./baseline.ts";
import { describeStretch } from "./describe.ts";
import { upgraded } from "./format-1.ts";
import { paceGrowth } from "./growth.ts";
import { inRounds, type Stretch } from "./record.ts";
import type { Workspace } from "./workspace.ts";

export interface LookRequest {
  workspace: Workspace;
  baseline: Baseline | undefined;
  /** The newest snapshot of this folder, from whichever map. */
  previous: Snapshot | undefined;
  /** What is stored for the open stretch. */
  recorded: StoredDiff[];
  /** The number of the last stretch that has diffs. */
  lastStretch: number;
  timestamp: string;
  activeId: string | undefined;
  /** Files that the newly active task logged, and the one before it did not. They move over. */
  claimedByActive: Set<string>;
  /** A session has recorded the map so far, so what is uncommitted is on it already. */
  isTakingOver: boolean;
  /** Present when someone asked for this look. Only then do changes older than the map count. */
  sync?: { targetId: string | undefined };
}

export interface Look {
  stretches: Stretch[];
  /** The changes that were uncommitted before the map began. Also in `stretches`. */
  earlier?: Stretch;
  moves: GitMove[];
  baseline: Baseline;
  isClean: boolean;
  /** A growing file was left as it was, and is due after this long. */
  againInMs?: number;
}

export async function look(request: LookRequest): Promise<Look> {
  const { workspace, baseline, previous } = request;
  try {
    const now = await workspace.snapshot(previous);
    return await lookSince(request, baseline && upgraded(baseline, workspace, now), now);
  } catch (error) {
    // Git may have pruned the baseline's commit, or the repository been made anew.
    const head = errorCode(error) === "git_failed" && baseline?.base.head;
    if (!head || (await workspace.hasCommit(head))) throw error;
    return look({ ...request, baseline: undefined, recorded: [] });
  }
}

async function lookSince(
  request: LookRequest,
  stored: Baseline | undefined,
  now: Snapshot,
): Promise<Look> {
  const { workspace, activeId, sync, timestamp, recorded } = request;
  const isClean = now.dirty.length === 0 && !now.pages;
  const fresh = { nodeId: activeId, folder: workspace.folder, since: timestamp, latest: now };
  const first = { ...fresh, stretch: request.lastStretch + 1 };
  if (!stored && !sync) {
    const baseline = {
      ...first,
      base: now,
      earlier: isClean || request.isTakingOver ? undefined : now,
    };
    return { stretches: [], moves: [], baseline, isClean };
  }
  // With no baseline, all that a sync can know is what is uncommitted.
  let baseline: Baseline = {
    ...(stored ?? { ...first, since: "", base: committed(now) }),
    latest: now,
  };
  const { since, stretch: open } = baseline;
  const owner = sync?.targetId ?? baseline.nodeId;
  const stretches: Stretch[] = [];
  const add = async (
    number: number,
    nodeId: string | undefined,
    differences: Difference[],
  ): Promise<Stretch> => {
    const files = await describeStretch(workspace, differences, number === open ? recorded : []);
    stretches.push({ number, nodeId, since, files });
    return stretches.at(-1)!;
  };

  const { moves, work } = await workspace.movesBetween(baseline.base, now);
  const [latest = [], ...rounds] = inRounds(work.toReversed());
  const carried = await movingOver(request, latest);
  const kept = [...rounds.flat().reverse(), ...latest.filter((file) => !carried.includes(file))];
  const [inOpen = [], ...afterMoves] = inRounds(kept);
  for (const [at, round] of [inOpen, ...afterMoves].entries()) await add(open + at, owner, round);

  const switches = owner !== activeId || baseline.nodeId !== activeId;
  let againInMs: number | undefined;
  if (switches || moves.length > 0) {
    const stretch = open + stretches.length;
    if (carried.length > 0) await add(stretch, activeId, carried);
    const base = without(workspace, now, carried);
    baseline = { ...baseline, ...(switches ? fresh : {}), stretch, base };
  } else if (!sync) {
    const paced = paceGrowth(stretches[0]!.files, recorded, Date.parse(timestamp));
    stretches[0]!.files = paced.files;
    againInMs = paced.againInMs;
  }
  if (!sync || !baseline.earlier) return { stretches, moves, baseline, isClean, againInMs };

  const stillDirty = dirtyFiles(now, workspace.texts);
  const before = await workspace.differences(committed(baseline.earlier), baseline.earlier);
  // Numbered below every other stretch, since it came before them.
  const earlier = await add(
    -baseline.stretch - request.lastStretch,
    sync.targetId,
    before.filter(({ path }) => stillDirty.has(path)),
  );
  return { stretches, earlier, moves, baseline: { ...baseline, earlier: undefined }, isClean };
}

/** The changes that the newly active task has claimed. A renamed file takes its old name along. */
async function movingOver(
  { workspace, claimedByActive }: LookRequest,
  differences: Difference[],
): Promise<Difference[]> {
  const isClaimed = ({ path }: Difference): boolean => claimedByActive.has(workspace.mapPath(path));
  const halves = differences.filter((file) => (file.before ? !file.after : isClaimed(file)));
  const changes = halves.some(isClaimed) ? await workspace.describe(halves) : [];
  const origins = new Set(changes.map(({ previousPath }) => previousPath));
  return differences.filter((file) => isClaimed(file) || origins.has(file.path));
}

function committed(snapshot: Snapshot): Snapshot {
  return { ...snapshot, dirty: [], pages: undefined };
}

/** The working tree as it would be had `differences` not been made yet. */
function without({ texts }: Workspace, snapshot: Snapshot, differences: Difference[]): Snapshot {
  if (differences.length === 0) return snapshot;
  const files = dirtyFiles(snapshot, texts);
  for (const { path, before } of differences) files.set(path, before);
  return { ...committed(snapshot), ...listOf(files, texts) };
}
