import { defineTool } from "@x/server-kit";
import { plural } from "@x/text";
import * as z from "zod";
import type { Context } from "../context.ts";
import { context, WRITES } from "./common.ts";

export const resetMemory = defineTool({
  name: "reset_memory",
  description: "Delete everything remembered for this project. Only when the user asks for that.",
  input: z.object({
    confirm: z.literal(true).describe("Must be true."),
    backup: z.boolean().default(true),
    context,
  }),
  annotations: WRITES,
  async run(input, shared: Context, call) {
    const { memory } = await shared.locate(call, input.context);
    const { backupPath, removed } = await memory.reset({ backup: input.backup });
    const { global } = await memory.stats();
    return {
      status: "reset_complete",
      backup_created: backupPath !== undefined,
      backup_path: backupPath ?? null,
      memories_removed: removed,
      note:
        global > 0
          ? `Kept ${plural(global, "global lesson")}. The user can clear those with: calyx-mcp reset --global --yes`
          : undefined,
    };
  },
});
