// What passes between machines beside the maps themselves: comments on another member's map, and
// tombstones. Call these inside a transaction.
import type { Database } from "@x/store";
import { InputError } from "@x/store/errors";
import { BATCH, type Batch, type SharedEntry } from "@x/store/replica";
import { type Member, memberName } from "../../document.ts";

export const FORMAT = 1;

export type MessageKind = "comment" | "deleted";

export function notOurs(member: Member): InputError {
  return new InputError(
    "members_map",
    `This map belongs to ${memberName(member)}, and only that machine can change it.`,
  );
}

/** Does nothing for a map whose project has never shared its maps. */
export function send(database: Database, mapId: string, kind: MessageKind, body: object): void {
  database
    .sql(
      `INSERT INTO team_messages SELECT lower(hex(randomblob(16))), project, ?, id, ?, 0 FROM maps
       WHERE id = ? AND project IN (SELECT project FROM team_cursors)`,
    )
    .run(kind, JSON.stringify(body), mapId);
}

/** Notes that a message has arrived. False if it had before, or was ours. */
export function isNew(database: Database, project: string, entry: SharedEntry): boolean {
  const insert = database.sql("INSERT OR IGNORE INTO team_messages VALUES (?, ?, ?, ?, '{}', 1)");
  return insert.run(entry.origin, project, entry.kind, entry.subject).changes > 0;
}

export function isDeleted(database: Database, mapId: string): boolean {
  const select = database.sql("SELECT 1 FROM team_messages WHERE map_id = ? AND kind = 'deleted'");
  return select.get(mapId) !== undefined;
}

export function dropComments(database: Database, mapId: string): void {
  database.sql("DELETE FROM team_messages WHERE map_id = ? AND kind = 'comment'").run(mapId);
}

const DUE = "FROM team_messages WHERE project = ? AND kind = ? AND NOT is_sent";

export function countMessages(database: Database, project: string, kind: MessageKind): number {
  return database.sql<number>(`SELECT count(*) ${DUE}`).pluck().get(project, kind)!;
}

export function dueMessages(
  database: Database,
  project: string,
  kind: MessageKind,
): Batch | undefined {
  const rows = database
    .sql<Pick<SharedEntry, "origin" | "subject" | "body">>(
      `SELECT origin, map_id AS subject, body ${DUE} ORDER BY rowid LIMIT ${BATCH.entries}`,
    )
    .all(project, kind);
  if (rows.length === 0) return undefined;
  const effect = kind === "deleted" ? "erase" : undefined;
  const mark = database.sql("UPDATE team_messages SET is_sent = 1, body = '{}' WHERE origin = ?");
  return {
    entries: rows.map((row) => ({ ...row, number: 0, kind, format: FORMAT, effect })),
    acknowledge: () => database.write(() => rows.map(({ origin }) => mark.run(origin))),
  };
}
