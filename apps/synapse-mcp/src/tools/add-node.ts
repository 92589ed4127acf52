import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { edit } from "../replies/write.ts";
import { files, nodeType, optionalText, status, text, texts, WRITES } from "./fields.ts";

export const addNode = defineTool({
  name: "add_node",
  description:
    "Add a task (the default), note or concept under parentId; root is the top. dependsOn: ids of tasks to finish first.",
  input: z.object({
    mindmapId: text,
    parentId: text,
    label: text,
    type: nodeType,
    status: status.optional(),
    notes: optionalText,
    dependsOn: texts,
    files,
  }),
  annotations: WRITES,
  run: ({ mindmapId, ...input }, context: Context) =>
    edit(context, mindmapId, { op: "addNode", ...input }),
});
