import { type MapRow, memberName } from "@x/mindmap";

export interface SessionGroup {
  /** The repository's main checkout, or else the workspace, or else empty; then a copy's owner. */
  path: string;
  name: string;
  rows: MapRow[];
}

export function folderName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}

/** Groups keep the order of their first rows. A repository's worktrees share a group; a member has its own. */
export function groupByRepository(rows: readonly MapRow[]): SessionGroup[] {
  const groups = new Map<string, SessionGroup>();
  for (const row of rows) {
    const folder = row.repoPath ?? row.workspacePath ?? "";
    const owner = row.member ? ` · ${memberName(row.member)}` : "";
    const path = folder + owner;
    const name = (folderName(folder) || "No workspace") + owner;
    if (!groups.has(path)) groups.set(path, { path, name, rows: [] });
    groups.get(path)!.rows.push(row);
  }
  return [...groups.values()];
}
