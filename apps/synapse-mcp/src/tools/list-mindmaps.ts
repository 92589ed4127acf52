import { basename } from "node:path";
import type { MapRow } from "@x/mindmap";
import { defineTool } from "@x/server-kit";
import { clip, plural, safeLine } from "@x/text";
import * as z from "zod";
import type { Context } from "../context.ts";
import { badCursor } from "../replies/budget.ts";
import { hitLines } from "../replies/hits.ts";
import { optionalText, READS } from "./fields.ts";

const PAGE_SIZE = 50;
const SEARCH_PAGE_SIZE = 8;
const UNREADABLE_SHOWN = 10;

export const listMindmaps = defineTool({
  name: "list_mindmaps",
  description:
    "List maps, newest first. workspacePath keeps one repository's. search finds the tasks that touched a file or symbol.",
  input: z.object({
    workspacePath: optionalText,
    search: optionalText,
    includeArchived: z.boolean().optional(),
    cursor: optionalText,
  }),
  annotations: READS,
  async run({ workspacePath, search, includeArchived, cursor }, { store, reply }: Context) {
    if (cursor && !/^\d{1,9}$/.test(cursor)) throw badCursor(cursor);
    const offset = Number(cursor ?? 0);
    const limit = reply === "full" ? undefined : search ? SEARCH_PAGE_SIZE : PAGE_SIZE;
    const options = { workspacePath, search, includeArchived, offset, limit };
    const { rows, total, unreadable } = await store.list(options);

    const lines = rows.flatMap((row) => [rowText(row), ...hitLines(row)]);
    const end = offset + rows.length;
    if (end < total) lines.push(`${total - end} more: call again with cursor "${end}".`);
    if (offset === 0) {
      for (const { file, reason } of unreadable.slice(0, limit && UNREADABLE_SHOWN)) {
        lines.push(`Unreadable: ${shown(basename(file), 100)}: ${shown(reason, 300)}`);
      }
      if (limit && unreadable.length > UNREADABLE_SHOWN) {
        lines.push(`And ${plural(unreadable.length - UNREADABLE_SHOWN, "more unreadable file")}.`);
      }
    }
    return lines.join("\n") || (search ? "No mindmap matches." : "No mindmaps yet.");
  },
});

function rowText(row: MapRow): string {
  const { id, title, nodeCount, updatedAt, archivedAt, progress } = row;
  const failing = row.failingChecks > 0 ? " [failing]" : "";
  const done = progress.total > 0 ? ` ${progress.completed}/${progress.total} done` : "";
  const archived = archivedAt ? " [archived]" : "";
  return `• ${id}  –  "${shown(title, 200)}" (${nodeCount} nodes, updated ${updatedAt})${done}${failing}${archived}`;
}

function shown(text: string, maxLength: number): string {
  return clip(safeLine(text), maxLength);
}
