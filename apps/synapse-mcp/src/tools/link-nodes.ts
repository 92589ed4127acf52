import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { edit } from "../replies/write.ts";
import { linkFields, text, WRITES } from "./fields.ts";

export const linkNodes = defineTool({
  name: "link_nodes",
  description:
    "Draw a labelled arrow between two nodes, such as calls or shapes. Use dashed for guesses and dependencies, animated for streams.",
  input: z.object({ mindmapId: text, ...linkFields }),
  annotations: WRITES,
  run: ({ mindmapId, ...input }, context: Context) =>
    edit(context, mindmapId, { op: "link", ...input }),
});
