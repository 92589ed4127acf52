import { InputError } from "@x/store/errors";
import { clip } from "@x/text";
import type { Context } from "../context.ts";

/** 8,000 tokens, less room for a cursor and the words around it. */
export const REPLY_LENGTH = 31_500;

/** A person's edits and comments that the agent has not seen. Each is given out only once. */
export async function fromUser({ store }: Context, id: string, prefix?: string): Promise<string[]> {
  const { unreadLines } = await import("@x/mindmap");
  return unreadLines(await store.takeUnread(id), prefix);
}

/** It names the state that was being read, so pages fit together even if the map changes. */
export function cursorAt(seq: number, offset: number): string {
  return `${seq}.${offset}`;
}

export function readCursor(cursor: string | undefined): { at?: number; offset: number } {
  if (!cursor) return { offset: 0 };
  const parts = /^(\d{1,9})\.(\d{1,9})$/.exec(cursor);
  if (!parts) throw badCursor(cursor);
  return { at: Number(parts[1]), offset: Number(parts[2]) };
}

export function badCursor(cursor: string): InputError {
  const shown = JSON.stringify(clip(cursor, 40));
  return new InputError(
    "invalid_cursor",
    `${shown} is not a cursor from this tool. Leave it out to start over.`,
  );
}
