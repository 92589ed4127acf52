// What a person did to a map, until the agent has been told.
import type { Activity } from "../document.ts";
import { steeringText } from "../render/resume.ts";
import type { OpenMap, Tables } from "./tables.ts";

export interface Unread {
  /** Oldest first. */
  messages: Activity[];
  /** How many more are waiting. */
  remaining: number;
}

export function unreadEntries(tables: Tables, map: OpenMap): { seq: number; lines: Activity[] }[] {
  return tables.database
    .sql<{ seq: number; activity: string }>(
      `SELECT seq, activity FROM log INDEXED BY log_of_person
       WHERE map = ? AND actor = 'person' AND seq > ? ORDER BY seq`,
    )
    .all(map.state.number, map.toldSeq)
    .map(({ seq, activity }) => ({ seq, lines: JSON.parse(activity) }));
}

/** Marks as told, and returns, the oldest entries that fit in `maxLength`: `atLeast` of them. */
export function takeUnread(
  tables: Tables,
  map: OpenMap,
  maxLength: number,
  atLeast: number,
): Unread {
  const unread: Unread = { messages: [], remaining: 0 };
  let toldSeq = map.toldSeq;
  let length = 0;
  for (const [index, { seq, lines }] of unreadEntries(tables, map).entries()) {
    length += lines.reduce((sum, line) => sum + steeringText(line).length + 3, 0);
    if (length > maxLength && index >= atLeast) {
      unread.remaining += lines.length;
    } else {
      unread.messages.push(...lines);
      toldSeq = seq;
    }
  }
  tables.database
    .sql("UPDATE maps SET told_seq = ? WHERE number = ?")
    .run(toldSeq, map.state.number);
  return unread;
}
