import { defineTool } from "@x/server-kit";
import { InputError } from "@x/store/errors";
import * as z from "zod";
import type { States } from "../states.ts";
import { engineFor, READS } from "./common.ts";

/** Under 8,000 tokens. Only a profile with dozens of hormones fills a page. */
const PAGE_LENGTH = 24_000;

export const stateWhy = defineTool({
  name: "state_why",
  description:
    "Splits each level into its causes, which add up exactly: named events, daily rhythm, mood, couplings, fatigue. Call it when asked why the state is as it is.",
  input: z.object({ cursor: z.string().max(10).optional().describe("From a cut reply.") }),
  annotations: READS,
  async run({ cursor = "0" }, states: States, call) {
    const lines = (await engineFor(states, call)).why().split("\n");
    const first = Number(cursor);
    if (lines[first] === undefined) {
      throw new InputError(
        "bad_cursor",
        `"${cursor}" is not a cursor from state_why. Leave it out to start again.`,
      );
    }
    let end = first;
    for (let length = 0; end < lines.length && length < PAGE_LENGTH; )
      length += lines[end++]!.length + 1;
    // A level stays with its causes.
    while (lines[end]?.startsWith(" ")) end++;
    const page = lines.slice(first, end).join("\n");
    return end < lines.length ? `${page}\n\nFor the rest, call again with cursor "${end}".` : page;
  },
});
