import { defineTool } from "@x/server-kit";
import * as z from "zod";
import { stateReply } from "../replies.ts";
import type { States } from "../states.ts";
import { engineFor, WRITES } from "./common.ts";

export const stateSettle = defineTool({
  name: "state_settle",
  description:
    "Move every level part of the way back to rest; history, mood and bond stay. Call it when a crisis is over, or before an unrelated task.",
  input: z.object({
    fraction: z.number().min(0).max(1).default(0.6).describe("1 is all the way."),
  }),
  annotations: WRITES,
  run: async ({ fraction }, states: States, call) =>
    stateReply((await engineFor(states, call)).settle(fraction)),
});
