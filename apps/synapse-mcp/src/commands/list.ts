import { basename } from "node:path";
import type { MapRow } from "@x/mindmap";
import { colors, note, print, table } from "@x/server-kit/cli";
import { safeLine, terminalSafe } from "@x/text";
import { withStore } from "../open-store.ts";
import { hitLines } from "../replies/hits.ts";

export async function list(flags: {
  workspace?: string;
  search?: string;
  json?: boolean;
}): Promise<void> {
  const { workspace: workspacePath, search } = flags;
  const listing = await withStore((store) => store.list({ workspacePath, search }));
  print(flags, listing, () => {
    if (listing.total === 0)
      return workspacePath || search ? "No mindmap matches." : "No mindmaps yet.";
    const heading = ["ID", "UPDATED (UTC)", "DONE", "PROJECT", "TITLE"].map(colors.dim);
    const [top, ...lines] = table([heading, ...listing.rows.map(cells)]).split("\n");
    return [top, ...listing.rows.flatMap((row, index) => [lines[index], ...hitLines(row)])].join(
      "\n",
    );
  });
  for (const { file, reason } of listing.unreadable) {
    note(terminalSafe(`Cannot read ${file}: ${reason}`));
  }
}

function cells({ id, title, updatedAt, archivedAt, progress, ...row }: MapRow): string[] {
  return [
    id,
    updatedAt.slice(0, 16).replace("T", " "),
    `${progress.completed}/${progress.total}`,
    safeLine(basename(row.repoPath ?? row.workspacePath ?? "-"), 24),
    safeLine(title, 80) + (archivedAt ? colors.dim(" (archived)") : ""),
  ];
}
