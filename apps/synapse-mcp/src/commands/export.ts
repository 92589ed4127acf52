import { extname } from "node:path";
import { type Mindmap, render } from "@x/mindmap";
import type { MindmapStore } from "@x/mindmap/node";
import { note, print } from "@x/server-kit/cli";
import { writeFileAtomic } from "@x/store";
import { terminalSafe } from "@x/store/text";
import { withMap } from "../open-store.ts";
import type { EXPORT_FORMATS } from "./index.ts";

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
}

export function exportMap(id: string | undefined, flags: Flags): Promise<void> {
  const { output, at } = flags;
  const format = flags.format ?? BY_EXTENSION[extname(output ?? "").toLowerCase()] ?? "json";
  return withMap(id, async (store, id) => {
    const map = await store.get(id, { at });
    if (!output && format === "json") return print({ json: true }, map, () => "");
    const text = await exported(store, map, format);
    if (!output) return print({}, map, () => text);
    writeFileAtomic(output, `${text}\n`, 0o666);
    note(`Wrote ${terminalSafe(output)}`);
  });
}

async function exported(store: MindmapStore, map: Mindmap, format: Format): Promise<string> {
  if (format === "html") return (await import("../viewer/export-html.ts")).exportHtml(store, map);
  return format === "json" ? JSON.stringify(map, null, 2) : render(map, format);
}
