import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { FileDiff, Mindmap } from "@x/mindmap";
import { escapeHtml, terminalSafe } from "@x/text";
import { PAGE_FOLDER } from "./page.ts";

export interface PageData {
  map: Mindmap;
  diffs: FileDiff[];
  /** What a reader must know: that it is an earlier state, and what is left out. */
  note: string;
  /** Opens on the review. */
  review?: boolean;
}

/** The viewer, a map and its diffs as one HTML file, which needs no server and no network. */
export function pageHtml(page: PageData, pageFolder: string = PAGE_FOLDER): string {
  const { map, note } = page;
  const read = (name: string): string => readFileSync(join(pageFolder, name), "utf8");
  // Only a `<` can end a script element. The controls are escaped in case a terminal gets this.
  const json = JSON.stringify(page);
  const data = terminalSafe(json).replaceAll("<", "\\u003c");
  const script = read("viewer.js").replace(/<(?=\/script|!--)/gi, "\\x3c");
  const hash = createHash("sha256").update(script).digest("base64");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(terminalSafe(map.title))}</title>
<style>${read("viewer.css")}</style>
<div id="app"><noscript>This map needs JavaScript.</noscript></div>
${note && `<footer id="export-caveat">${escapeHtml(note)}</footer>`}
<script type="application/json" id="exported-map">${data}</script>
<script type="module">${script}</script>
</html>`;
}
