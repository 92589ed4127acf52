import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { writeReply } from "../replies/write.ts";
import {
  files,
  linkFields,
  nodeType,
  optionalText,
  resolution,
  status,
  text,
  WRITES,
} from "./fields.ts";

export const mapArchitecture = defineTool({
  name: "map_architecture",
  description:
    "Record how you understand the code: components (the default type), data flows, hypotheses, decisions, risks and their links. Reuse a key, or give a node id as key, to update that node. Settle a hypothesis with resolution.",
  input: z.object({
    mindmapId: text,
    parentId: optionalText.describe("Default: the mental-model branch"),
    nodes: z.array(
      z.object({
        key: text,
        label: text,
        type: nodeType,
        status: status.optional(),
        notes: optionalText,
        resolution,
        parentKey: optionalText.describe("A key or node id to nest under"),
        files,
      }),
    ),
    links: z.array(z.object(linkFields)).optional().describe("Between keys or node ids"),
  }),
  annotations: WRITES,
  async run({ mindmapId, ...input }, context: Context) {
    const saved = await context.store.edit(mindmapId, { op: "mapArchitecture", ...input });
    return writeReply(context, saved, { containerId: saved.nodeId });
  },
});
