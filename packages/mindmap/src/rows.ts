// What a store reports beside documents. Here so that a web page can use the types.
import type { DiffStat, FileAction, MapHeader } from "./document.ts";
import type { Verdict } from "./evidence.ts";
import type { Progress } from "./progress.ts";

export interface MapRow extends Omit<MapHeader, "checks"> {
  /** Checks that are failing now. */
  failingChecks: number;
  /** Flags that still ask for a look. */
  openFlags: number;
  nodeCount: number;
  progress: Progress;
  activeTask?: { id: string; label: string; updatedAt: string };
  /** Distinct files that the agent logged. */
  loggedFiles: number;
  /** Distinct files that only git or the watcher noticed. */
  autoFiles: number;
  /** In a search: the first few nodes that match, files first, and how many more do. */
  hits?: SearchHit[];
  moreHits?: number;
}

/** A node that a search found, and the file or symbol by which it did, if it was by one. */
export interface SearchHit {
  nodeId: string;
  label: string;
  verdict?: Verdict;
  path?: string;
  action?: FileAction;
  symbol?: string;
  /** The agent's own account of that change, or else the subject of the task's last commit. */
  why?: string;
}

/** A JSON file in the data folder that could not be imported. */
export interface UnreadableFile {
  file: string;
  reason: string;
}

export interface MapListing {
  /** Most recently updated first. */
  rows: MapRow[];
  /** How many maps match, on all pages. */
  total: number;
  unreadable: UnreadableFile[];
}

/**
 * A task's net change to one file. It has several only where another's change to the same lines
 * came in between.
 */
export interface FileDiff extends DiffStat {
  nodeId: string;
  path: string;
  action: Exclude<FileAction, "read">;
  previousPath?: string;
  /** Unified hunks from the first `@@` on, with secrets redacted. Empty for a binary file. */
  patch: string;
  /** The patch is cut short, or left out, because it or the file is too large. */
  truncated?: true;
}
