import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { edit } from "../replies/write.ts";
import { optionalText, status, text, WRITES } from "./fields.ts";

export const updatePlanStatus = defineTool({
  name: "update_plan_status",
  description:
    "Start, finish or block a task. Start a task before you edit for it. nextNodeId starts the next one; without it, completing names the next ready task. notes replace the old notes.",
  input: z.object({
    mindmapId: text,
    nodeId: text,
    status,
    notes: optionalText,
    nextNodeId: optionalText,
  }),
  annotations: WRITES,
  run: ({ mindmapId, ...input }, context: Context) =>
    edit(context, mindmapId, { op: "setStatus", ...input }),
});
