import { type MapNode, type Mindmap, walk } from "../document.ts";
import type { Checks, Commit, Flag, Run, Verdict } from "../evidence.ts";
import { changedAt } from "./checks.ts";
import type { ChangedFile, PullRequest } from "./types.ts";

export interface Counted {
  path: string;
  previousPath?: string | undefined;
  added: number;
  removed: number;
}

export interface TaskSummary {
  label: string;
  /** Null if it changed no code, or no hook saw it. */
  verdict: Verdict | null;
  files: (Counted & { unsure?: true | undefined })[];
  /** When it last changed a file. */
  changedAt: string;
  runs: Run[];
  flags: Flag[];
  commits: Commit[];
}

export interface PullRequestSummary {
  base: string | null;
  totals: { files: number; added: number; removed: number };
  files: Counted[];
  tasks: TaskSummary[];
  /** `partly`: a task made some of the change. */
  unowned: (Counted & { partly: boolean; untracked: boolean })[];
  decisions: { label: string; notes?: string | undefined }[];
  checks?: Checks | undefined;
}

/** A pull request's facts, without its patches. */
export function pullRequestSummary({ base, map, files }: PullRequest): PullRequestSummary {
  const counted = files.map(countedOf);
  const sum = (side: "added" | "removed"): number =>
    counted.reduce((total, file) => total + file[side], 0);
  return {
    base,
    totals: { files: files.length, added: sum("added"), removed: sum("removed") },
    files: counted,
    tasks: nodesOf(map)
      .filter(({ status }) => status)
      .map(taskOf),
    unowned: files
      .filter(({ unowned }) => unowned)
      .map((file) => ({
        ...countedOf(file),
        partly: file.unowned === "part",
        untracked: file.untracked === true,
      })),
    decisions: nodesOf(map)
      .filter(({ type }) => type === "decision")
      .map(({ label, notes }) => ({ label, notes })),
    checks: map.checks,
  };
}

function nodesOf(map: Mindmap): MapNode[] {
  return walk(map).map(({ node }) => node);
}

function countedOf({ path, previousPath, addedLines, removedLines }: ChangedFile): Counted {
  return { path, previousPath, added: addedLines, removed: removedLines };
}

function taskOf(node: MapNode): TaskSummary {
  const { label, verdict = null, files, runs = [], flags = [], commits = [] } = node;
  const edits = files
    .filter(({ action }) => action !== "read")
    .map(({ path, previousPath, diff, unsure }) => ({
      path,
      previousPath,
      added: diff?.addedLines ?? 0,
      removed: diff?.removedLines ?? 0,
      unsure,
    }));
  return { label, verdict, files: edits, changedAt: changedAt(node), runs, flags, commits };
}
