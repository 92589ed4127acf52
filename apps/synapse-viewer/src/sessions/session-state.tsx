// How a session is doing, as far as its map tells.
import { lastActive, type MapRow } from "@x/mindmap";
import { plural } from "@x/text";
import { Flag, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { VERDICTS } from "../ui/kinds.tsx";
import { DAY_MS, MINUTE_MS } from "../ui/time.ts";

export type StateFilter = "all" | "running" | "failing" | "blocked" | "finished";

type Timed = Pick<MapRow, "session" | "updatedAt">;

/** A client that crashes never says so. One long command can keep a session quiet for a while. */
const WORKING_FOR_MS = 20 * MINUTE_MS;
/** With no hooks, a recent write is the only sign of life. */
const WRITING_FOR_MS = 2 * MINUTE_MS;

export function ageOf(row: Timed, now: number): number {
  return now - Date.parse(lastActive(row));
}

export function isLive(row: Timed, now: number): boolean {
  if (!row.session) return ageOf(row, now) < WRITING_FOR_MS;
  return row.session.state === "working" && ageOf(row, now) < WORKING_FOR_MS;
}

/** Its session is over, or has been left for a day. */
function isOver(row: Timed, now: number): boolean {
  return !row.session || row.session.state === "ended" || ageOf(row, now) > DAY_MS;
}

function isStuck(row: Timed, now: number): boolean {
  return row.session?.stuck === true && !isOver(row, now);
}

export function isFinished(row: MapRow, now: number): boolean {
  const { total, completed } = row.progress;
  return total > 0 && completed === total && row.failingChecks === 0 && isOver(row, now);
}

/** Whether a row is listed first: its session is at work, is stuck, or left a check failing within a day. */
export function isPressing(row: MapRow, now: number): boolean {
  if (!row.session) return false;
  return (
    isLive(row, now) || isStuck(row, now) || (row.failingChecks > 0 && ageOf(row, now) < DAY_MS)
  );
}

export function passesFilter(row: MapRow, stateFilter: StateFilter, now: number): boolean {
  if (stateFilter === "running")
    return row.session ? isLive(row, now) : row.progress.inProgress > 0;
  if (stateFilter === "failing") return row.failingChecks > 0 || isStuck(row, now);
  if (stateFilter === "blocked") return row.progress.blocked > 0;
  return stateFilter === "all" || isFinished(row, now);
}

export function SessionPills({ row, now }: { row: MapRow; now: number }): ReactNode {
  const { Icon: Failing } = VERDICTS.failing;
  return (
    <>
      {row.session && isLive(row, now) && (
        <span className="pill accent">
          <span className="live-dot" /> Working
        </span>
      )}
      {isStuck(row, now) && (
        <span className="pill warn" title="It keeps failing in the same way.">
          <RotateCw size={11} /> Stuck
        </span>
      )}
      {row.failingChecks > 0 && (
        <span className="pill bad">
          <Failing size={11} /> Failing
        </span>
      )}
      {row.openFlags > 0 && (
        <span className="pill warn">
          <Flag size={11} /> {plural(row.openFlags, "flag")}
        </span>
      )}
    </>
  );
}
