import { redact } from "@x/secrets/redact";
import { clip, oneLine } from "@x/text";
import { runKey } from "./covers.ts";
import { readRuns } from "./read-runs.ts";
import type { FinishedCommand, Run } from "./run.ts";

export interface TestRun
  extends Pick<Run, "outcome" | "runner" | "failing" | "failedCount" | "fingerprint" | "message"> {
  /** Equal for two ways of typing one run. */
  commandKey: string;
}

/** One answer for a whole line: its first failure, or else its last test run, or its last run. */
export function readTestRun(finished: FinishedCommand): TestRun {
  const runs = readRuns(finished).filter(({ cause }) => cause !== "not-started");
  const run =
    runs.find(({ outcome }) => outcome === "failed") ??
    runs.findLast(({ kind }) => kind === "test") ??
    runs.at(-1);
  const {
    outcome = "unknown",
    runner,
    failing = [],
    failedCount = 0,
    fingerprint = "",
    message = "",
  } = run ?? {};
  const commandKey = run ? runKey(run) : clip(oneLine(redact(finished.command)), 300);
  return {
    outcome,
    ...(runner && { runner }),
    failing,
    failedCount,
    fingerprint,
    message,
    commandKey,
  };
}
