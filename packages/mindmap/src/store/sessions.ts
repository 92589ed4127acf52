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

/** A session that has been silent for this long may have crashed. */
const SILENT_MS = 60 * 60_000;

/**
 * Whether the map's tracker must leave its changes to a session. It takes over once an agent whose
 * hooks do not speak has used the map, which the watcher alone is no sign of.
 */
export function isLeftToSession(tables: Tables, map: OpenMap, isWatcher: boolean): boolean {
  const { session } = map.state.header();
  if (!session?.records) return false;
  const isSilent = tables.context(map, undefined).now! - Date.parse(session.lastSeen) > SILENT_MS;
  if (session.state !== "ended" && !isSilent) return true;
  const tracked = "SELECT 1 FROM baselines WHERE map = ? AND body != 'null'";
  return isWatcher && !tables.database.sql(tracked).get(map.state.number);
}
