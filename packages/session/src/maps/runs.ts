import { runKey } from "@x/test-runs";
import { asMapRun, type Deeds } from "./deeds.ts";
import type { SessionMap } from "./session-map.ts";

/** Adds the task's runs that its node lacks, such as those from before its first change. */
export async function addRuns(task: string, deeds: Deeds, map: SessionMap): Promise<void> {
  const node = map.node(task);
  if (!node) return;
  const { runs = [], earlierRuns } = node;
  // The runs of one command line share their time, so each time is here as often as it occurs.
  const times = runs.map(({ timestamp }) => timestamp);
  const keptFrom = earlierRuns ? times[0]! : "";
  const failed = new Set<string>();
  for (const deed of deeds.of(task)) {
    if (deed.kind !== "run") continue;
    if (deed.run.outcome === "failed") failed.add(runKey(deed.run));
    // Nearly all scripts end well, and say nothing unless they had failed.
    if (deed.run.kind === "script" && !failed.has(runKey(deed.run))) continue;
    const run = asMapRun(deed.run);
    const place = times.indexOf(run.timestamp);
    if (place >= 0) times.splice(place, 1);
    else if (run.timestamp > keptFrom) await map.edit({ op: "addRun", nodeId: node.id, run });
  }
}
