// When to sync: at a local change, at the database's word, and now and then in case that was lost.
import { setTimeout as sleep } from "node:timers/promises";
import type { LogName } from "./shared-logs.ts";

export interface FollowOptions {
  /** Ends it, once the sync under way is over. */
  signal: AbortSignal;
  /** Hears how each sync went: with an error if it failed. None is thrown. */
  onSync?(error?: unknown): void;
  /** How often to ask unprompted, which is all there is behind a pooler. Default 5 seconds. */
  pollMs?: number;
}

/** @internal */
export interface Followed {
  /** With no names, all logs. */
  sync(names?: LogName[]): Promise<unknown>;
  /** The logs that have had news since the last call, here or there. Undefined asks for all. */
  changedLogs(): Promise<LogName[] | undefined>;
}

/** SQLite tells nobody of another process's commit, so we ask. */
const TICK_MS = 50;
const RETRY_MS = { first: 500, most: 30_000 };

/** @internal */
export async function follow(team: Followed, options: FollowOptions): Promise<void> {
  const { signal, onSync, pollMs = 5000 } = options;
  const pause = (ms: number) => sleep(ms, undefined, { signal }).catch(() => {});
  let pollAt = 0;
  let retryMs = RETRY_MS.first;
  while (!signal.aborted) {
    try {
      const changedLogs = await team.changedLogs();
      const names = performance.now() >= pollAt ? undefined : changedLogs;
      if (names?.length !== 0) {
        await team.sync(names);
        if (!names) pollAt = performance.now() + pollMs;
        retryMs = RETRY_MS.first;
        onSync?.();
      }
      await pause(TICK_MS);
    } catch (error) {
      onSync?.(error);
      // Uneven, so that a fleet does not come back to a restarted database all at once.
      await pause(retryMs * (0.5 + Math.random() / 2));
      retryMs = Math.min(2 * retryMs, RETRY_MS.most);
      pollAt = 0;
    }
  }
}
