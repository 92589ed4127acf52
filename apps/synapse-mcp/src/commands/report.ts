import { homedir } from "node:os";
import { extname } from "node:path";
import {
  forExport,
  type PullRequest,
  pullRequestMarkdown,
  pullRequestSummary,
  withheldText,
} from "@x/mindmap";
import { note, print, workingFolder } from "@x/server-kit/cli";
import { writeFileAtomic } from "@x/store";
import { terminalSafe } from "@x/text";
import { jsonForTerminal } from "@x/text/terminal";
import { withStore } from "../open-store.ts";

interface Flags {
  since?: string;
  map?: string;
  format?: "markdown" | "html";
  output?: string;
  prompts?: boolean;
  json?: boolean;
}

export async function report(flags: Flags): Promise<void> {
  const { since, map: mapId, output } = flags;
  const request = await withStore((store) => store.pullRequest(workingFolder(), { since, mapId }));
  // JSON is for this machine, so it withholds nothing.
  const text = flags.json
    ? jsonForTerminal(pullRequestSummary(request))
    : await forOthers(request, flags);
  if (!output) return print({}, undefined, () => text);
  writeFileAtomic(output, `${text}\n`, 0o666);
  note(`Wrote ${terminalSafe(output)}`);
}

async function forOthers(
  request: PullRequest,
  { format, output = "", prompts }: Flags,
): Promise<string> {
  const isHtml = format ? format === "html" : /^\.html?$/i.test(extname(output));
  const options = { prompts, homeFolder: homedir() };
  const { map, diffs, withheld } = forExport(request.map, isHtml ? request.diffs : [], options);
  const caveat = withheldText(withheld);
  if (caveat)
    note(
      `${caveat}${withheld.prompts > 0 ? " To name tasks by their prompts, add --prompts." : ""}`,
    );
  if (!isHtml) return pullRequestMarkdown({ ...request, map });
  const { pageHtml } = await import("../viewer/export-html.ts");
  return pageHtml({ map, diffs, note: caveat, review: true });
}
