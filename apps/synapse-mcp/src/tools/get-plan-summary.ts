import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { readReply } from "../replies/read.ts";
import { optionalText, READS, text } from "./fields.ts";

export const getPlanSummary = defineTool({
  name: "get_plan_summary",
  description: "Report progress, blockers and every touched file, in Markdown.",
  input: z.object({ mindmapId: text, cursor: optionalText }),
  annotations: READS,
  run: (input, context: Context) => readReply(context, input, "markdown"),
});
