import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { edit } from "../replies/write.ts";
import {
  files,
  nodeType,
  optionalText,
  resolution,
  status,
  text,
  texts,
  WRITES,
} from "./fields.ts";

export const updateNode = defineTool({
  name: "update_node",
  description: "Change a node; omitted fields stay. parentId moves it.",
  input: z.object({
    mindmapId: text,
    nodeId: text,
    label: optionalText,
    type: nodeType,
    status: status.optional(),
    notes: optionalText.describe("A space removes them"),
    resolution,
    parentId: optionalText,
    dependsOn: texts,
    files,
    removeFiles: texts,
  }),
  annotations: WRITES,
  run: ({ mindmapId, ...input }, context: Context) =>
    edit(context, mindmapId, { op: "updateNode", ...input }),
});
