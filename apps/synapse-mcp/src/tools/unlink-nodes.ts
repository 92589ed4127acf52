import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { edit } from "../replies/write.ts";
import { DESTROYS, optionalText, text } from "./fields.ts";

export const unlinkNodes = defineTool({
  name: "unlink_nodes",
  description: "Remove links: by linkId, or by from and to (and label).",
  input: z.object({
    mindmapId: text,
    linkId: optionalText,
    from: optionalText,
    to: optionalText,
    label: optionalText,
  }),
  annotations: DESTROYS,
  run: ({ mindmapId, ...input }, context: Context) =>
    edit(context, mindmapId, { op: "unlink", ...input }),
});
