import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Mindmap, nodeOf } from "@x/mindmap";
import type { MindmapStore } from "@x/mindmap/node";
import { escapeHtml, terminalSafe } from "@x/store/text";
import { PAGE_FOLDER } from "./page.ts";

/** The viewer, a map and its diffs as one HTML file, which needs no server and no network. */
export async function exportHtml(store: MindmapStore, map: Mindmap): Promise<string> {
  // Only the latest text of a diff is kept, and it would be wrong beside an earlier state.
  const isLatest = (await store.status(map.id)).seq === map.seq;
  const stored = isLatest ? await store.diffs(map.id) : [];
  const diffs = stored.filter(({ nodeId }) => nodeOf(map, nodeId));
  const read = (name: string): string => readFileSync(join(PAGE_FOLDER, name), "utf8");
  // Only a `<` can end a script element. The controls are escaped in case a terminal gets this.
  const json = JSON.stringify({ map: withoutFolders(map), diffs });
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
<script type="application/json" id="exported-map">${data}</script>
<script type="module">${script}</script>
</html>`;
}

/** The file is for other people, and the path to a workspace often holds its owner's name. */
function withoutFolders({ workspacePath, repoPath: _repoPath, ...map }: Mindmap): Mindmap {
  if (!workspacePath) return map;
  const name = basename(workspacePath);
  const activityLog = map.activityLog.map((line) => ({
    ...line,
    message: line.message.split(workspacePath).join(name),
  }));
  return { ...map, workspacePath: name, activityLog };
}
