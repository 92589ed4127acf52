import type { Mindmap } from "../document.ts";
import { readChoice } from "../input.ts";
import { pageOfDocument } from "./json-page.ts";
import { type Page, type PageRequest, pageOfLines } from "./lines.ts";
import { flowchartLines, mindmapLines } from "./mermaid.ts";
import { outlineLines } from "./outline.ts";
import { summaryLines } from "./summary.ts";

export const RENDER_FORMATS = ["text", "markdown", "mermaid", "mermaid-flowchart", "json"] as const;
export type RenderFormat = (typeof RENDER_FORMATS)[number];

const LINES = {
  text: outlineLines,
  markdown: summaryLines,
  mermaid: mindmapLines,
  "mermaid-flowchart": flowchartLines,
};

/** The whole map as an outline, a Markdown report, a Mermaid diagram or JSON. */
export function render(map: Mindmap, format: RenderFormat): string {
  return renderPage(map, format, { maxLength: Number.POSITIVE_INFINITY }).content;
}

/** At most `maxLength` characters of `render`, cut so that each page is well formed by itself. */
export function renderPage(map: Mindmap, format: RenderFormat, request: PageRequest): Page {
  const chosen = readChoice(format, "format", RENDER_FORMATS);
  if (chosen !== "json") return pageOfLines(LINES[chosen](map), request);
  if (!request.offset && request.maxLength === Number.POSITIVE_INFINITY) {
    return { content: JSON.stringify(map) };
  }
  const page = pageOfDocument(map, request);
  return { ...page, content: JSON.stringify(page.content) };
}
