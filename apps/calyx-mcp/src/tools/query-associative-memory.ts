import type { Entry } from "@x/flylsh/node";
import { defineTool } from "@x/server-kit";
import * as z from "zod";
import type { Context } from "../context.ts";
import { code, context, fit, READS, round } from "./common.ts";

const MAX_MATCHES = 50;
/** Shared among the matches' texts, so that even 50 long ones stay under 8,000 tokens. */
const TEXT_BUDGET = 22_000;
const MAX_FIELD_CHARS = 300;

export const queryAssociativeMemory = defineTool({
  name: "query_associative_memory",
  description:
    "When debugging, find the remembered failures, fixes and successes most like some code.",
  input: z.object({
    query_code: code,
    top_k: z.number().default(5).describe("1 to 50."),
    compact: z.boolean().default(false).describe("Leave out code and tags."),
    context,
  }),
  aliases: { query_code: ["query", "code", "code_snippet"], context: ["language"] },
  annotations: READS,
  async run(input, shared: Context, call) {
    const { memory, origin } = await shared.locate(call, input.context);
    const limit = Math.max(1, Math.min(MAX_MATCHES, Math.trunc(input.top_k)));
    const entries = await memory.query(input.query_code, { ...origin, limit });
    const room = Math.min(MAX_FIELD_CHARS, Math.floor(TEXT_BUDGET / 4 / entries.length));
    return {
      query: [...input.query_code.slice(0, 200)].slice(0, 100).join(""),
      matches_count: entries.length,
      matches: entries.map((entry) => ({
        id: entry.id,
        similarity: round(entry.similarity),
        outcome: entry.kind === "success" ? "success" : "failure",
        error_message: fit(entry.error, room),
        ...(input.compact ? {} : details(entry, room)),
      })),
    };
  },
});

function details({ tags, code, fix, isGuess }: Entry, room: number): object {
  const fitting = tags.filter((_, at) => JSON.stringify(tags.slice(0, at + 1)).length <= room);
  return {
    tags: fitting,
    code_snippet: fit(code, room),
    fix: fix && fit(fix, room),
    fix_is_guess: isGuess,
  };
}
