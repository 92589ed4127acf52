// Which map a session writes to. Call these inside a transaction.
import type { SessionKey } from "../evidence.ts";
import type { OpenMap, Tables } from "./tables.ts";

function keyOf({ client, id }: SessionKey): string {
  return JSON.stringify([client, id]);
}

export function mapIdOfSession(tables: Tables, session: SessionKey): string | undefined {
  const statement = tables.database.sql<string>("SELECT id FROM maps WHERE session = ?");
  return statement.pluck().get(keyOf(session));
}

/** Makes `map` the one map of the session that its header names. The map that it leaves is ended. */
export function bindSession(tables: Tables, { state }: OpenMap): void {
  const { id, session } = state.header();
  const leftId = mapIdOfSession(tables, session!);
  if (leftId === id) return;
  const bind = tables.database.sql("UPDATE maps SET session = ? WHERE number = ?");
  if (leftId) {
    const left = tables.open(leftId);
    const { stuck: _stuck, ...last } = left.state.header().session!;
    const draft = tables.draft(left, "hook");
    draft.patch({ kind: "header", set: { session: { ...last, state: "ended" } } });
    tables.append(left, draft.finish({ keepUpdatedAt: true }));
    bind.run(null, left.state.number);
  }
  bind.run(keyOf(session!), state.number);
}
