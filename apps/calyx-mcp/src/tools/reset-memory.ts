import { defineTool } from "@x/server-kit";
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
    return {
      status: "reset_complete",
      backup_created: backupPath !== undefined,
      backup_path: backupPath ?? null,
      memories_removed: removed,
    };
  },
});
