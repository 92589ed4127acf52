import type { Mindmap } from "../document.ts";
import type { FileDiff } from "../rows.ts";

/** One file's net change against the base, as git has it. */
export interface ChangedFile extends Omit<FileDiff, "nodeId"> {
  /** Git does not track it yet. */
  untracked?: true;
  /** None of the change is a task's, or only some of it is. */
  unowned?: "all" | "part";
}

/** The work that a pull request would hold, from any number of maps. */
export interface PullRequest {
  /** The commit that it is compared with. Null before the first commit. */
  base: string | null;
  /** One map of its tasks and decisions, and of the changes that no task owns. Its paths are git's. */
  map: Mindmap;
  diffs: FileDiff[];
  files: ChangedFile[];
}

export interface PullRequestOptions {
  /** The base. Default: where the current branch left the default branch. */
  since?: string | undefined;
  /** All tasks of this map, in place of those that the changes hold. */
  mapId?: string | undefined;
}
