import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { readReply } from "../replies/read.ts";
import { optionalText, READS, text } from "./fields.ts";

export const getMindmap = defineTool({
  name: "get_mindmap",
  description: "Read a whole map as JSON. A cut reply gives a cursor for the rest.",
  input: z.object({ mindmapId: text, cursor: optionalText }),
  annotations: READS,
  run: (input, context: Context) => readReply(context, input, "json"),
});
