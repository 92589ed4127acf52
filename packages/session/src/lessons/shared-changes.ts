import { isSourcePath } from "@x/flylsh/node";
import type { FileChange } from "@x/workspace";
import { diffLines } from "diff";

/** `failing` is the text that stood where lines `from` to `to` of the passing file are. */
interface Hunk {
  from: number;
  to: number;
  failing: string;
}

/** Far more than any fix; it bounds the time that diffing takes. */
const MAX_EDIT_LINES = 400;

/**
 * When two versions fail alike, the cure lies where the passing version differs from both. All
 * else is attempts that made no difference, kept or taken back. This is `changes` without those.
 */
export function sharedChanges(changes: FileChange[], others: FileChange[]): FileChange[] {
  const othersByPath = new Map(others.map((change) => [change.path, change.before?.text]));
  return changes.flatMap((change) => {
    if (!isSourcePath(change.path)) return change;
    if (!othersByPath.has(change.path)) return [];
    const [failing, otherFailing, passing] = [
      change.before?.text,
      othersByPath.get(change.path),
      change.after?.text,
    ];
    if (!failing || !otherFailing || !passing) return change;
    const [hunks, otherHunks] = [hunksOf(failing, passing), hunksOf(otherFailing, passing)];
    if (!hunks || !otherHunks) return change;

    const lines = passing.split(/(?<=\n)/);
    for (const { from, to, failing: text } of hunks.toReversed()) {
      if (otherHunks.some((other) => other.from <= to && from <= other.to))
        lines.splice(from, to - from, text);
    }
    return { ...change, before: { ...change.before!, text: lines.join("") } };
  });
}

function hunksOf(failing: string, passing: string): Hunk[] | undefined {
  const parts = diffLines(failing, passing, { maxEditLength: MAX_EDIT_LINES });
  if (!parts) return undefined;
  const hunks: Hunk[] = [];
  let line = 0;
  for (const { added, removed, value, count } of parts) {
    if ((added || removed) && hunks.at(-1)?.to !== line)
      hunks.push({ from: line, to: line, failing: "" });
    if (removed) hunks.at(-1)!.failing += value;
    else line += count;
    if (added) hunks.at(-1)!.to = line;
  }
  return hunks;
}
