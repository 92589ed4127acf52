import { findByName, type Profile } from "@x/homeostasis";
import { defineTool, type Tool } from "@x/server-kit";
import * as z from "zod";
import { injectionReply } from "../replies.ts";
import type { States } from "../states.ts";
import { context, engineFor, oneOf, WRITES } from "./common.ts";

/** Lists the ids, and also takes a name as the prompt block shows it. */
function hormoneName(profile: Profile) {
  const ids = Object.keys(profile.hormones);
  return z.preprocess((name: string) => findByName(profile, ids, name) ?? name, oneOf(ids));
}

export const stateInject = (profile: Profile): Tool<States> =>
  defineTool({
    name: "state_inject",
    description:
      "Move one level directly. Call it only when no event fits, or to experiment. It leaves no history row, and returns the real change.",
    input: z.object({
      hormone: hormoneName(profile),
      amount: z.number().describe("Negative lowers it. An event is about 10."),
      context,
    }),
    annotations: WRITES,
    run: async ({ hormone, amount, context }, states: States, call) =>
      injectionReply((await engineFor(states, call)).inject(hormone, amount, { context })),
  });
