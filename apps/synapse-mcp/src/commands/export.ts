import { extname } from "node:path";
import { type Mindmap, render } from "@x/mindmap";
import { note, print } from "@x/server-kit/cli";
import { writeFileAtomic } from "@x/store";
import { terminalSafe } from "@x/store/text";
import { withMap } from "../open-store.ts";
import type { EXPORT_FORMATS } from "./index.ts";

type Format = (typeof EXPORT_FORMATS)[number];

const BY_EXTENSION: Record<string, Format> = {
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
    if (!output) return print({ json: format === "json" }, map, () => exported(map, format));
    writeFileAtomic(output, `${exported(map, format)}\n`, 0o666);
    note(`Wrote ${terminalSafe(output)}`);
  });
}

function exported(map: Mindmap, format: Format): string {
  return format === "json" ? JSON.stringify(map, null, 2) : render(map, format);
}
