import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { readReply } from "../replies/read.ts";
import { optionalText, READS, text } from "./fields.ts";

export const renderMindmap = defineTool({
  name: "render_mindmap",
  description: "Show a map as a text outline with ids, a Mermaid diagram or JSON.",
  input: z.object({
    mindmapId: text,
    format: z.enum(["text", "mermaid", "mermaid-flowchart", "json"]),
    cursor: optionalText,
  }),
  annotations: READS,
  run: (input, context: Context) => readReply(context, input, input.format),
});
