import type { MapRow } from "@x/mindmap";

export interface SessionGroup {
  /** The repository's main checkout, or else the workspace, or else empty. */
  path: string;
  name: string;
  rows: MapRow[];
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
