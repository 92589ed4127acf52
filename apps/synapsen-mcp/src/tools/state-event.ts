import { LIMITS, type Profile } from "@x/homeostasis";
import { defineTool, type Tool } from "@x/server-kit";
import * as z from "zod";
import { eventReply, missingBondNote, rounded } from "../replies.ts";
import type { States } from "../states.ts";
import { context, engineFor, oneOf, WRITES } from "./common.ts";

export const stateEvent = (profile: Profile): Tool<States> =>
  defineTool({
    name: "state_event",
    description:
      "Report something that just happened, such as a task that succeeded or failed. Call it once for each. The levels move, then fade over hours. For test runs use state_observe.",
    input: z.object({
      event: oneOf(Object.keys(profile.events)),
      context: context.describe("What happened, in a few words."),
      intensity: z.number().min(0).max(LIMITS.intensity).default(1).describe("Usually 0.5 to 2."),
      contact: z.number().min(0).optional().describe("Warmth, 0 to 1.5; grows the bond."),
      strain: z
        .number()
        .min(0)
        .max(100)
        .optional()
        .describe("Harshness, usually 1; cools the bond."),
      rest: z.number().min(0).max(1000).optional().describe("Hours of rest; clears fatigue."),
    }),
    annotations: WRITES,
    async run({ event, intensity, context, ...amounts }, states: States, call) {
      const extras = (["contact", "strain", "rest"] as const).flatMap((op) =>
        amounts[op] === undefined ? [] : { op, amount: amounts[op] },
      );
      const engine = await engineFor(states, call);
      const snapshot = engine.apply({ op: "event", name: event, intensity, context }, ...extras);
      const reply = eventReply(event, snapshot);
      if (extras.length === 0) return reply;
      const note = missingBondNote(profile, extras);
      return {
        ...reply,
        bond: rounded(snapshot.bond, 2),
        fatigue: rounded(snapshot.fatigue, 1),
        note,
      };
    },
  });
