import { commonTests, type Failure, type TestRun } from "./track.ts";

/**
 * - `repeat`: the same failure three times running.
 * - `alternating`: two failures in turn, twice each.
 * - `plateau`: the output changes, but the set of failing tests will not shrink.
 */
export type Pattern = "repeat" | "alternating" | "plateau";

export interface Match {
  pattern: Pattern;
  /** The latest runs, in which the pattern was found. */
  runs: Failure[];
}

const PLATEAU_RUNS = 4;
/** Building a feature often takes a test through a new kind of error on each run. */
const PLATEAU_RUNS_OF_NEW_ERRORS = 6;

export const LONGEST_PATTERN = PLATEAU_RUNS_OF_NEW_ERRORS;

/** The loop that the last of `failures` is part of, if any. */
export function findPattern(
  failures: readonly Failure[],
  { kind = "test" }: TestRun,
): Match | undefined {
  const last = (count: number): Failure[] | undefined =>
    failures.length >= count ? failures.slice(-count) : undefined;
  const three = last(3);
  if (three?.every((run) => isSame(run, three[0]!))) return { pattern: "repeat", runs: three };
  const four = last(PLATEAU_RUNS);
  if (!four) return undefined;
  if (alternates(four)) return { pattern: "alternating", runs: four };
  // A compiler or a linter shows only its first findings, so new ones can hide that their number falls.
  if (kind !== "test" && kind !== "script") return undefined;
  if (repeatsAroundDetour(four) || (willNotShrink(four) && !hasOnlyNewErrors(four))) {
    return { pattern: "plateau", runs: four };
  }
  const six = last(PLATEAU_RUNS_OF_NEW_ERRORS);
  return six && willNotShrink(six) ? { pattern: "plateau", runs: six } : undefined;
}

function isSame(a: Failure, b: Failure): boolean {
  return a.signature === b.signature;
}

/** The same tests fail, whatever values they report. */
function isSameSet(a: Failure, b: Failure): boolean {
  return isSame(a, b) || (a.tests.length > 0 && a.tests.join() === b.tests.join());
}

function alternates(runs: Failure[]): boolean {
  const [a, b, c, d] = runs as [Failure, Failure, Failure, Failure];
  if (isSame(a, c) && isSame(b, d)) return true;
  // Fixing either side breaks the other.
  const shared = commonTests([a, b]).length;
  return isSameSet(a, c) && isSameSet(b, d) && shared < Math.min(a.tests.length, b.tests.length);
}

/** One run in which a flaky test or a slip made it worse does not interrupt a repeat. */
function repeatsAroundDetour(runs: Failure[]): boolean {
  const latest = runs.at(-1)!;
  const [detour, ...others] = runs.filter((run) => !isSame(run, latest));
  return others.length === 0 && detour !== runs[0] && detour!.failingCount > latest.failingCount;
}

function willNotShrink(runs: Failure[]): boolean {
  const shrank = runs
    .slice(1)
    .some(({ failingCount }, at) => failingCount < runs[at]!.failingCount);
  if (shrank) return false;
  // Runs with no failing test in common may be progress, each stopping at the next failure. That is
  // ruled out when an earlier set of failures comes back.
  const latest = runs.at(-1)!;
  const cameBack = runs
    .slice(0, -1)
    .some((run, at) => isSameSet(run, latest) && !isSameSet(runs[at + 1]!, latest));
  // Output that was cut short gives the count, but few names or none.
  const isUnnamed =
    runs[0]!.failingCount > 1 &&
    runs.some(({ failingCount, tests }) => tests.length < failingCount);
  return cameBack || isUnnamed || commonTests(runs).length > 0;
}

function hasOnlyNewErrors(runs: Failure[]): boolean {
  const kinds = new Set(runs.map(({ errorKind }) => errorKind));
  return (
    runs.at(-1)!.failingCount === 1 && kinds.size === runs.length && commonTests(runs).length > 0
  );
}
