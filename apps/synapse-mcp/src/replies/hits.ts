import type { MapRow } from "@x/mindmap";
import { clip, safeLine } from "@x/text";

/** Under a map that a search found: each task that matches, what it did to the file, and why. */
export function hitLines({ hits = [], moreHits }: MapRow): string[] {
  const shown = (text: string): string => clip(safeLine(text), 120);
  const lines = hits.map(({ nodeId, label, verdict, path, action, symbol, why }) => {
    const task = `${nodeId} "${shown(label)}"${verdict ? ` {${verdict}}` : ""}`;
    const file = path ? `: ${action} ${shown(path)}${symbol ? ` (${shown(symbol)})` : ""}` : "";
    return `  ${task}${file}${why ? ` — ${shown(why)}` : ""}`;
  });
  return moreHits ? [...lines, `  and ${moreHits} more`] : lines;
}
