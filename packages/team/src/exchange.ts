// Brings one replica and one shared log into step.
import type { Replica } from "@x/store/replica";
import type { LogName, LogState, SharedLogs } from "./shared-logs.ts";

/** How far a replica has read, as it is stored there. */
export interface Cursor {
  token: string;
  position: number;
  /** The name of the entry at `position`. If the database has another there, it has lost entries. */
  mark: string | null;
  /** The newest format that its reader knew. */
  format: number;
  /** Entries that could not be read. They stay in the database, and an upgrade tries them again. */
  unread: number;
  lastProblem?: string | undefined;
}

export interface Log {
  name: LogName;
  replica: Replica;
  /** With false, it only sends. */
  pulls: boolean;
}

export function cursorOf(replica: Replica): Cursor | undefined {
  return JSON.parse(replica.cursor() ?? "null") ?? undefined;
}

/** It can be cut off anywhere, and be run by several processes at once. */
export async function exchange(
  logs: SharedLogs,
  log: Log,
): Promise<{ sent: number; received: number; state: LogState }> {
  const { name, replica } = log;
  const state = await align(logs, log);
  // First, so that nothing is sent of what has been forgotten meanwhile.
  let received = await pull(logs, log, state.project, state.last);
  let sent = 0;
  while (state.canWrite) {
    const batch = replica.due();
    if (!batch) break;
    const added = batch.entries[0] ? await logs.push(state.project, name, batch.entries) : 0;
    sent += added;
    // Before the acknowledgement, so that the cursor covers all that a store believes to be safe.
    const pulled = batch.entries[0] ? await pull(logs, log, state.project) : 0;
    received += Math.max(0, pulled - added);
    batch.acknowledge();
  }
  return { sent, received, state };
}

/** Starts over with a log that is new to the replica, or that was restored from a backup. */
async function align(logs: SharedLogs, { name, replica }: Log): Promise<LogState> {
  const cursor = cursorOf(replica);
  const state = await logs.stateOf(name, cursor?.position ?? 0);
  const { token, mark, isStandby } = state;
  const { format } = replica;
  // A standby that lags has not lost anything.
  const isSameLog = cursor?.token === token && (cursor.mark === mark || (isStandby && !mark));
  if (!isSameLog || (cursor.unread > 0 && cursor.format < format)) {
    const start: Cursor = { token, position: 0, mark: null, format, unread: 0 };
    replica.restart(JSON.stringify(start));
  }
  return state;
}

/** Takes the entries up to `last`, or else all. Returns how many. */
async function pull(logs: SharedLogs, log: Log, project: number, last?: number): Promise<number> {
  const { name, replica } = log;
  if (!log.pulls) return 0;
  const end = last ?? (await logs.stateOf(name, 0)).last;
  for (let count = 0; ; ) {
    const from = replica.cursor();
    // The store was reset meanwhile, and the next exchange starts over.
    if (from === undefined) return count;
    const cursor: Cursor = JSON.parse(from);
    const entries = cursor.position < end ? await logs.pull(project, name, cursor.position) : [];
    if (entries.length === 0) return count;
    const { position, mark } = entries.at(-1)!;
    replica.take({
      entries,
      from,
      to(problems) {
        count += entries.length;
        const unread = cursor.unread + problems.length;
        const lastProblem = problems.at(-1) ?? cursor.lastProblem;
        return JSON.stringify({ ...cursor, position, mark, unread, lastProblem } satisfies Cursor);
      },
    });
  }
}
