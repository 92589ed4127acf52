import { defineTool } from "@x/server-kit";
import * as z from "zod";
import { stateReply } from "../replies.ts";
import type { States } from "../states.ts";
import { engineFor, READS } from "./common.ts";

export const stateRead = defineTool({
  name: "state_read",
  description:
    "Your inner state as numbers: levels, derived states (1 is normal, over 2 extreme), bond and fatigue. Call it when you need exact values.",
  input: z.object({}),
  annotations: READS,
  run: async (_input, states: States, call) =>
    stateReply((await engineFor(states, call)).snapshot()),
});
