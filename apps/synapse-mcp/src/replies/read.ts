import type { RenderFormat } from "@x/mindmap";
import { markdownText } from "@x/text";
import type { Context } from "../context.ts";
import { cursorAt, fromUser, REPLY_LENGTH, readCursor } from "./budget.ts";

/** One page of a map. What is said about it is written so that the page stays well formed. */
export async function readReply(
  context: Context,
  { mindmapId, cursor }: { mindmapId: string; cursor?: string },
  format: RenderFormat,
): Promise<string> {
  const { at, offset } = readCursor(cursor);
  const map = await context.store.get(mindmapId, { at });
  const unread = await fromUser(context, mindmapId, format === "json" ? "" : undefined);
  const room = REPLY_LENGTH - withRemarks("{}", format, unread).length;
  const maxLength = context.reply === "full" ? Number.POSITIVE_INFINITY : room;
  const { renderPage } = await import("@x/mindmap");
  const { content, next } = renderPage(map, format, { offset, maxLength });
  return withRemarks(
    content,
    format,
    unread,
    next === undefined ? undefined : cursorAt(map.seq, next),
  );
}

function withRemarks(
  page: string,
  format: RenderFormat,
  unread: string[],
  cursor?: string,
): string {
  if (unread.length === 0 && !cursor) return page;
  if (format === "json") {
    const remarks = { fromUser: unread.length > 0 ? unread : undefined, cursor };
    return `${page.slice(0, -1)},${JSON.stringify(remarks).slice(1)}`;
  }
  const asMarkdown = (text: string): string => text.split("\n").map(markdownText).join("  \n");
  const remarks = unread.map((text) => (format === "markdown" ? asMarkdown(text) : text));
  if (cursor) remarks.push(`There is more: call again with cursor "${cursor}".`);
  if (!format.startsWith("mermaid")) return `${page}\n\n${remarks.join("\n\n")}`;
  // Within a comment, a second `%%` could open a directive.
  return `${page}\n${remarks
    .join("\n")
    .replace(/%(?=%)/g, "% ")
    .replace(/^/gm, "%% ")}`;
}
