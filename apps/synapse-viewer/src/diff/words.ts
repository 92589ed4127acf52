// Which words of a changed line changed.
import { diffWordsWithSpace } from "diff";
import type { LinePair } from "./hunks.ts";
import type { Token } from "./syntax.ts";

/** Past this many edits, two lines have too little in common for marks to help. */
const MAX_EDITS = 24;
const MAX_LINE_LENGTH = 500;

type Range = [start: number, end: number];

/** The ranges that differ, in the old line and in the new. None if the line was rewritten. */
export function changedRanges([before, after]: LinePair): [Range[], Range[]] | undefined {
  if (!before || !after || before === after) return undefined;
  const longest = Math.max(before.text.trim().length, after.text.trim().length);
  if (longest > MAX_LINE_LENGTH) return undefined;
  const parts = diffWordsWithSpace(before.text, after.text, { maxEditLength: MAX_EDITS }) ?? [];
  const kept = parts.filter((part) => !part.added && !part.removed);
  if (2 * kept.reduce((sum, { value }) => sum + value.trim().length, 0) < longest) return undefined;
  const rangesOf = (other: "added" | "removed"): Range[] => {
    const ranges: Range[] = [];
    let text = "";
    for (const { value, added, removed } of parts.filter((part) => !part[other])) {
      const last = ranges.at(-1);
      // Marks with only a space between them read better as one.
      const start = last && text.slice(last[1]).trim() === "" ? last[0] : text.length;
      text += value;
      if (!added && !removed) continue;
      if (start === last?.[0]) ranges.pop();
      ranges.push([start, text.length]);
    }
    return ranges;
  };
  return [rangesOf("added"), rangesOf("removed")];
}

/** The same text, cut at the ranges' ends, with the class `word` on what lies inside them. */
export function markRanges(tokens: Token[], ranges: Range[]): Token[] {
  let end = 0;
  return tokens.flatMap(({ text, className = "" }) => {
    const start = end;
    end += text.length;
    const cuts = [start, ...ranges.flat().filter((cut) => cut > start && cut < end), end];
    return cuts.slice(1).map((cut, index) => {
      const isChanged = ranges.some(([from, to]) => cut > from && cut <= to);
      const piece = text.slice(cuts[index]! - start, cut - start);
      return { text: piece, className: isChanged ? `${className} word` : className || undefined };
    });
  });
}
