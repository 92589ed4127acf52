import { LANGUAGES, PromptRenderer } from "@x/homeostasis";
import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { States } from "../states.ts";
import { engineFor, READS } from "./common.ts";

export const statePrompt = defineTool({
  name: "state_prompt",
  description:
    "Your inner state in words, as a block for a prompt. Call it at the start of a session, or after setbacks.",
  input: z.object({
    language: z.enum(LANGUAGES).default("en"),
    partner: z.string().max(200).optional().describe("Who you are talking to."),
  }),
  annotations: READS,
  run: async (options, states: States, call) =>
    new PromptRenderer(options).render((await engineFor(states, call)).snapshot()),
});
