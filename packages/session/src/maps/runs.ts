import { runKey } from "@x/test-runs";
import type { Work } from "../log/entries.ts";
import type { Session } from "../session.ts";
import { asMapRun, Deeds } from "./deeds.ts";
import type { SessionMap } from "./session-map.ts";

/** With `isNew` the task has just got its node, so the runs before its first change are added too. */
export async function addRuns(
  { task, runs = [] }: Work,
  isNew: boolean,
  { log }: Session,
  map: SessionMap,
): Promise<void> {
  const failed = new Set<string>();
  for (const deed of new Deeds(log).of(task)) {
    if (deed.kind !== "run") continue;
    const { run } = deed;
    if (run.outcome === "failed") failed.add(runKey(run));
    // Nearly all scripts end well, and say nothing unless they had failed.
    if (run.kind === "script" && !failed.has(runKey(run))) continue;
    if (isNew || runs.includes(run.seq))
      await map.edit({ op: "addRun", nodeId: task, run: asMapRun(run) });
  }
}
