import { readCommand } from "./command.ts";
import { readTestRun } from "./read-test-run.ts";
import type { FinishedCommand, Run } from "./run.ts";

/** The checks and scripts of one command line, in order. Never throws. */
export function readRuns(finished: FinishedCommand): Run[] {
  const line = readCommand(finished.command);
  const { commandKey, ...run } = readTestRun(finished as never);
  if (line.onlyLooks || (run.outcome === "unknown" && !line.runsTests)) return [];
  return [
    {
      ...run,
      kind: run.runner === "tsc" ? "typecheck" : "test",
      command: commandKey,
      folder: finished.folder ?? ".",
      scopes: [],
      ...(run.outcome === "failed" && { cause: "code" }),
      ...(line.swapsFiles && { sawOtherFiles: true }),
    },
  ];
}
