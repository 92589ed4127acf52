// A log that keeps growing would add a line of history every few seconds. So the watcher records a
// file that only grows ever less often. A sync or a task switch always records it.
import type { StoredDiff } from "../store/diffs.ts";
import { languageOf } from "../symbols/languages.ts";
import type { Described } from "./describe.ts";

const FIRST_WAIT_MS = 30_000;
/** A file that rests for this many waits starts afresh. */
const WAITS_OF_REST = 4;

/** `files` with the stored row in place of each that must wait, and the shortest of those waits. */
export function paceGrowth(
  files: readonly Described[],
  known: readonly StoredDiff[],
  now: number,
): { files: Described[]; againInMs?: number } {
  const rows = new Map(known.map((diff) => [diff.path, diff]));
  let againInMs: number | undefined;
  const paced = files.map((file): Described => {
    const { diff } = file;
    const stored = rows.get(diff.path);
    if (!stored || !onlyGrew(stored, diff) || languageOf(diff.path)) return file;
    const { times, at } = stored.growth ?? { times: 0, at: 0 };
    const waitMs = FIRST_WAIT_MS * 2 ** (times - 1);
    if (now < at + waitMs) {
      againInMs = Math.min(againInMs ?? waitMs, at + waitMs - now);
      return { diff: stored };
    }
    const hasRested = now > at + WAITS_OF_REST * waitMs;
    return { ...file, diff: { ...diff, growth: { times: hasRested ? 1 : times + 1, at: now } } };
  });
  return { files: paced, againInMs };
}

function onlyGrew(earlier: StoredDiff, later: StoredDiff): boolean {
  return (
    later.action === earlier.action &&
    later.addedLines > earlier.addedLines &&
    later.removedLines === earlier.removedLines
  );
}
