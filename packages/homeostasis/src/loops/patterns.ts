import { commonTests, type Failure } from "./track.ts";

/**
 * - `repeat`: the same failure three times running.
 * - `alternating`: two failures in turn, twice each.
 * - `plateau`: the errors change, but the set of failing tests will not shrink.
 */
export type Pattern = "repeat" | "alternating" | "plateau";

export interface Match {
  pattern: Pattern;
  /** The last runs, which show it. */
  runs: Failure[];
}

const PLATEAU_RUNS = 4;
/** Building a feature often takes a test through a new kind of error on each run. */
const PLATEAU_RUNS_OF_NEW_ERRORS = 6;

export const LONGEST_PATTERN = PLATEAU_RUNS_OF_NEW_ERRORS;

/** The loop that the last of `failures` is part of, if any. */
export function findPattern(failures: readonly Failure[]): Match | undefined {
  const last = (count: number): Failure[] | undefined =>
    failures.length >= count ? failures.slice(-count) : undefined;
  const three = last(3);
  if (three && repeatsEvery(1, three)) return { pattern: "repeat", runs: three };
  const four = last(PLATEAU_RUNS);
  if (!four) return undefined;
  if (repeatsEvery(2, four)) return { pattern: "alternating", runs: four };
  if (willNotShrink(four) && !hasOnlyNewErrors(four)) return { pattern: "plateau", runs: four };
  const six = last(PLATEAU_RUNS_OF_NEW_ERRORS);
  return six && willNotShrink(six) ? { pattern: "plateau", runs: six } : undefined;
}

function repeatsEvery(period: number, runs: Failure[]): boolean {
  return runs.slice(period).every(({ signature }, at) => signature === runs[at]!.signature);
}

function willNotShrink(runs: Failure[]): boolean {
  const shrank = runs
    .slice(1)
    .some(({ failingCount }, at) => failingCount < runs[at]!.failingCount);
  if (shrank) return false;
  // With no test in common, each run may simply stop at the next failure. Unless it comes back.
  const latest = runs.at(-1)!;
  const cameBack = runs.slice(0, -2).some(({ signature }) => signature === latest.signature);
  // Output that was cut short gives the count, but few names or none.
  const isUnnamed =
    runs[0]!.failingCount > 1 &&
    runs.some(({ failingCount, tests }) => tests.length < failingCount);
  return cameBack || isUnnamed || commonTests(runs).length > 0;
}

function hasOnlyNewErrors(runs: Failure[]): boolean {
  return (
    runs.at(-1)!.failingCount === 1 &&
    new Set(runs.map(({ errorKind }) => errorKind)).size === runs.length
  );
}
