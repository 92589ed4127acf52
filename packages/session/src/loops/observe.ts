import { basename, relative } from "node:path";
import { type Run, runKey } from "@x/test-runs";
import type { PlacedRun } from "../record/record.ts";
import type { Session } from "../session.ts";
import type { Finding } from "../watcher.ts";
import { changedBetween, earlierRuns } from "./attempts.ts";
import { describeLoop } from "./wording.ts";

export async function observeRuns(runs: PlacedRun[], session: Session): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const run of runs) {
    const { project, data, subagent } = run;
    const { lastFailure, firstFailure, lastPass } = earlierRuns(run, session);
    // Nearly all scripts end well, and say nothing unless they had failed.
    if (data.kind === "script" && data.outcome === "passed" && !lastFailure) continue;
    const changed =
      data.outcome === "failed" && lastFailure && (await changedBetween(lastFailure, run, session));
    // Work on a script is work on showing the bug, and not yet on mending it.
    const isAttempt = !changed || changed.some((path) => !isScriptOf(data, path));
    const isInTree = project.root && `${data.folder}/`.startsWith(`${project.root}/`);
    const folder = isInTree ? relative(project.root!, data.folder) : data.folder;
    const agent = JSON.stringify([session.key, subagent, project.root]);
    const { loop } = (await session.state(project)).observe(
      { ...data, commandKey: runKey({ ...data, folder }) },
      { agent, isAttempt, reporter: session.isOnlyRuns ? "run" : "hook" },
    );
    if (!loop?.isNew) continue;
    const files = await changedBetween(lastPass ?? firstFailure ?? run, run, session);
    findings.push({
      kind: "loop",
      to: "agent",
      text: describeLoop({ loop, run: data, files, hasPassed: lastPass !== undefined }),
      project,
      about: { subject: loop.evidence, runSeq: run.seq },
    });
  }
  return findings;
}

/** A script that prints a test runner's summary is read as a test, and is a script all the same. */
function isScriptOf({ kind, command }: Run, path: string): boolean {
  const isScript = kind === "script" || /^(?:python|node|ruby) [^-]/.test(command);
  return isScript && command.split(" ").some((word) => basename(word) === basename(path));
}
