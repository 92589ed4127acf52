export { covers, runKey, takesIn } from "./covers.ts";
export { readRuns } from "./read-runs.ts";
export { readTestRun, type TestRun } from "./read-test-run.ts";
export type { Cause, FinishedCommand, Run, RunKind, Scope } from "./run.ts";
