import type { MapRow } from "@x/mindmap";

export type Standing = "all" | "running" | "blocked" | "finished";

export interface SessionGroup {
  /** The repository's main checkout, or else the workspace, or else empty. */
  path: string;
  name: string;
  rows: MapRow[];
}

export function isFinished({ progress }: MapRow): boolean {
  return progress.total > 0 && progress.completed === progress.total;
}

export function hasStanding(row: MapRow, standing: Standing): boolean {
  if (standing === "running") return row.progress.inProgress > 0;
  if (standing === "blocked") return row.progress.blocked > 0;
  return standing === "all" || isFinished(row);
}

export function folderName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

/** Groups keep the order of their first rows. A repository's worktrees share a group. */
export function groupByRepository(rows: readonly MapRow[]): SessionGroup[] {
  const groups = new Map<string, SessionGroup>();
  for (const row of rows) {
    const path = row.repoPath ?? row.workspacePath ?? "";
    const name = folderName(path) || "No workspace";
    if (!groups.has(path)) groups.set(path, { path, name, rows: [] });
    groups.get(path)!.rows.push(row);
  }
  return [...groups.values()];
}
