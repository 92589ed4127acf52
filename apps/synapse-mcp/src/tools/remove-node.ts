import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { edit } from "../replies/write.ts";
import { DESTROYS, text } from "./fields.ts";

export const removeNode = defineTool({
  name: "remove_node",
  description: "Remove a node with its descendants and their links.",
  input: z.object({ mindmapId: text, nodeId: text }),
  annotations: DESTROYS,
  run: ({ mindmapId, ...input }, context: Context) =>
    edit(context, mindmapId, { op: "removeNode", ...input }),
});
