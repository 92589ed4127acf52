import { homedir } from "node:os";
import { extname } from "node:path";
import { type FileDiff, forExport, type Mindmap, render, withheldText } from "@x/mindmap";
import type { MindmapStore } from "@x/mindmap/node";
import { note, print } from "@x/server-kit/cli";
import { writeFileAtomic } from "@x/store";
import { terminalSafe } from "@x/text";
import { withMap } from "../open-store.ts";
import type { EXPORT_FORMATS } from "./export-formats.ts";

type Format = (typeof EXPORT_FORMATS)[number];

const BY_EXTENSION: Record<string, Format> = {
  ".html": "html",
  ".htm": "html",
  ".md": "markdown",
  ".mmd": "mermaid",
  ".mermaid": "mermaid",
  ".txt": "text",
};

interface Flags {
  format?: Format;
  output?: string;
  at?: number;
  prompts?: boolean;
  whole?: boolean;
}

export function exportMap(id: string | undefined, flags: Flags): Promise<void> {
  const { output } = flags;
  const format = flags.format ?? BY_EXTENSION[extname(output ?? "").toLowerCase()] ?? "json";
  return withMap(id, async (store, id) => {
    const content = await contentOf(store, id, format, flags);
    if (!output && format === "json") print({ json: true }, content.map, () => "");
    else {
      const text = await written(content, format);
      if (output) writeFileAtomic(output, `${text}\n`, 0o666);
      else print({}, content.map, () => text);
    }
    if (output) note(`Wrote ${terminalSafe(output)}`);
    if (content.caveat) note(content.caveat);
  });
}

interface Content {
  map: Mindmap;
  diffs: FileDiff[];
  /** What a reader must know of it: that it is an earlier state, and what is left out. */
  caveat: string;
}

async function contentOf(
  store: MindmapStore,
  id: string,
  format: Format,
  { at, prompts, whole }: Flags,
): Promise<Content> {
  const map = await store.get(id, { at });
  const { seq, folder } = await store.status(id);
  const isEarlier = at !== undefined && at < seq;
  // Only the latest text of a diff is kept, and it would be wrong beside an earlier state.
  const diffs = format === "html" && !isEarlier ? await store.diffs(id) : [];
  const when = isEarlier ? `An earlier state: entry ${at} of ${seq}.` : "";
  if (whole) return { map, diffs, caveat: when };
  const options = { prompts, folders: folder ? [folder] : [], homeFolder: homedir() };
  const { withheld, ...shown } = forExport(map, diffs, options);
  // Only these two have the activity.
  if (format !== "html" && format !== "json") withheld.activity = 0;
  return { ...shown, caveat: `${when} ${withheldText(withheld)}`.trim() };
}

async function written({ map, diffs, caveat }: Content, format: Format): Promise<string> {
  if (format === "json") return JSON.stringify(map, null, 2);
  if (format === "html")
    return (await import("../viewer/export-html.ts")).pageHtml({ map, diffs, note: caveat });
  const lastLine = format.startsWith("mermaid") ? `\n%% ${caveat}` : `\n\n${caveat}`;
  return render(map, format) + (caveat && lastLine);
}
