import type { Operation } from "@x/mindmap";
import type { Saved } from "@x/mindmap/node";
import { clip } from "@x/text";
import type { Context } from "../context.ts";
import { cursorAt, fromUser, REPLY_LENGTH } from "./budget.ts";
import { brief, changedPart, type PrunedDocument, within } from "./changed.ts";

const WARNINGS_SHOWN = 10;

export async function edit(context: Context, id: string, operation: Operation): Promise<object> {
  return writeReply(context, await context.store.edit(id, operation));
}

/** Also starts the watcher, as any write to a map does. */
export async function writeReply(
  context: Context,
  saved: Saved,
  more: object = {},
  changed: PrunedDocument = changedPart(saved),
): Promise<object> {
  void context.watchers.follow(saved);
  const { mindmapId, next, entry } = saved;
  const warnings = saved.warnings.slice(0, WARNINGS_SHOWN).map((warning) => clip(warning, 500));
  const hidden = saved.warnings.length - warnings.length;
  if (hidden > 0) warnings.push(`And ${hidden} more.`);
  const unread = await fromUser(context, mindmapId, "");
  const notes = {
    ...more,
    next: next && brief(next),
    warnings: warnings.length > 0 ? warnings : undefined,
    fromUser: unread.length > 0 ? unread : undefined,
  };
  if (context.reply === "full") return { ...(await context.store.get(mindmapId)), ...notes };
  const room = REPLY_LENGTH - JSON.stringify(notes).length;
  const seq = entry?.seq ?? (await context.store.status(mindmapId)).seq;
  return { ...within(changed, room, cursorAt(seq, 0)), ...notes };
}
