import type { Run } from "@x/test-runs";
import { digest } from "@x/text/digest";

/** What a test command did, as `@x/test-runs` reads it. */
export interface TestRun {
  outcome: "passed" | "failed" | "unknown";
  /** The names of the failing tests, where they are known. */
  failing: readonly string[];
  /** How many fail, if that is more than are named. */
  failedCount?: number;
  /** Equal for two runs that failed in the same way. */
  fingerprint: string;
  /** The first error. */
  message: string;
  /** The command without its pipes and redirections. Runs are compared only within one. */
  commandKey: string;
  /** With `command`, `folder` and `scopes`, a pass of a wider command also ends this one's loop. */
  command?: string;
  folder?: string;
  scopes?: Run["scopes"];
  /** Only tests move the state, unless another kind of run is stuck. Default: `test`. */
  kind?: Run["kind"];
}

/** Which tests or files a command checks. */
export type Reach = Pick<Run, "command" | "folder" | "scopes">;

export function reachOf({ commandKey, command, folder = ".", scopes = [] }: TestRun): Reach {
  return { command: command ?? commandKey, folder, scopes };
}

/** A failed run, in digests: none of its text is kept. */
export interface Failure {
  at: number;
  /** Stands for the failing tests and their errors. */
  signature: string;
  /** Stands for the kind of the first error, whatever values it quotes. */
  errorKind: string;
  failingCount: number;
  /** The same sample of any failing set: its lowest digests. */
  tests: string[];
}

/** One command's failures since it last passed, for one agent. It is plain JSON. */
export interface Track {
  failures: Failure[];
  agent?: string;
  reach?: Reach;
  /** The loop that was last flagged. */
  loop?: { since: number; runs: number; culprits: string[] };
}

const MOST_TESTS = 200;

export const testId = (name: string): string => digest(name).slice(0, 10);

export function failureOf(
  { failing, failedCount = 0, fingerprint, message }: TestRun,
  at: number,
): Failure {
  const tests = [...new Set(failing.map(testId))].sort();
  const valueless = message.slice(0, 300).replace(/"[^"]*"|'[^']*'|`[^`]*`|-?\d[\d.]*/g, "_");
  const failingCount = Math.max(failedCount, tests.length);
  return {
    at,
    signature: digest(`${fingerprint} ${failingCount} ${tests}`),
    errorKind: digest(valueless),
    failingCount,
    tests: tests.slice(0, MOST_TESTS),
  };
}

export function commonTests(failures: readonly Failure[]): string[] {
  const sets = failures.map(({ tests }) => new Set(tests));
  return failures[0]!.tests.filter((test) => sets.every((set) => set.has(test)));
}
