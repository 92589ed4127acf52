import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { edit } from "../replies/write.ts";
import { optionalText, text, touchFields, WRITES } from "./fields.ts";

export const logFileTouch = defineTool({
  name: "log_file_touch",
  description:
    "Log a file you read or changed (default action: modify), with a one-line summary and its symbol-level changes. Goes on the task in progress unless nodeId is given. A rename needs previousPath or previousSymbol.",
  input: z.object({
    mindmapId: text,
    nodeId: optionalText,
    ...touchFields,
    lines: optionalText.describe("Such as 45-120"),
    createChildNode: z.boolean().optional().describe("Also show the file as a node"),
  }),
  annotations: WRITES,
  run: ({ mindmapId, ...input }, context: Context) =>
    edit(context, mindmapId, { op: "touchFile", ...input }),
});
