import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";

import { DESTROYS, text } from "./fields.ts";

export const deleteMindmap = defineTool({
  name: "delete_mindmap",
  description: "Erase a map and its history for good.",
  input: z.object({ mindmapId: text }),
  annotations: DESTROYS,
  async run({ mindmapId }, { store }: Context) {
    await store.delete(mindmapId);
    return `Deleted mindmap ${mindmapId}.`;
  },
});
