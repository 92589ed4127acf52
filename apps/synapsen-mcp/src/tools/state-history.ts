import { LIMITS } from "@x/homeostasis";
import { defineTool } from "@x/server-kit";
import * as z from "zod";
import { historyReply } from "../replies.ts";
import type { States } from "../states.ts";
import { engineFor, READS } from "./common.ts";

export const stateHistory = defineTool({
  name: "state_history",
  description:
    "The last 25 journal rows, as [time, severity, event, context, times]. Repeats within 15 minutes share a row. Call it to recall what happened lately.",
  input: z.object({ days: z.number().min(0).max(LIMITS.days).default(7) }),
  annotations: READS,
  run: async ({ days }, states: States, call) =>
    historyReply((await engineFor(states, call)).history({ days })),
});
