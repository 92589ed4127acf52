import { type StructuredPatchHunk, structuredPatch } from "diff";

export interface Patch {
  /** Unified hunks, from the first `@@` on. */
  text: string;
  added: number;
  removed: number;
}

/** Diffing costs the square of this. A larger change is shown as one block replacing another. */
const MAX_EDIT_LINES = 1500;

export function patchBetween(before: string, after: string): Patch {
  const options = { context: 3, maxEditLength: MAX_EDIT_LINES };
  const exact = before && after ? structuredPatch("", "", before, after, "", "", options) : null;
  const hunks = exact?.hunks ?? wholeReplacement(before, after);
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  return { text: lines.join("\n"), added: count("+"), removed: count("-") };
}

function wholeReplacement(before: string, after: string): StructuredPatchHunk[] {
  if (before === after) return [];
  const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, "").split("\n") : []);
  const [removed, added] = [linesOf(before), linesOf(after)];
  return [
    {
      oldStart: Math.min(1, removed.length),
      oldLines: removed.length,
      newStart: Math.min(1, added.length),
      newLines: added.length,
      lines: [...removed.map((line) => `-${line}`), ...added.map((line) => `+${line}`)],
    },
  ];
}
