import { defineTool } from "@x/server-kit";
import * as z from "zod";
import { observationReply } from "../replies.ts";
import type { States } from "../states.ts";
import { WRITES } from "./common.ts";

export const stateObserve = defineTool({
  name: "state_observe",
  description:
    "Call it after each test run, passed or failed. It tells you when you are going in circles, with the evidence and one next step. It feeds this project's coding state.",
  input: z.object({
    command: z.string().min(1).max(20_000),
    output: z.string().max(4_000_000).describe("At least the failures and the summary."),
    exit_code: z.number().int().optional(),
    agent: z
      .string()
      .max(200)
      .optional()
      .describe("Your name, if several agents share this folder."),
  }),
  aliases: { exit_code: ["exitCode"] },
  annotations: WRITES,
  async run({ command, output, exit_code: exitCode, agent }, states: States, call) {
    const { readTestRun } = await import("@x/test-runs");
    const { state, tree } = states.coding(await call.folder());
    return observationReply(
      state.observe(readTestRun({ command, output, exitCode }), { agent: agent ?? tree }),
    );
  },
});
