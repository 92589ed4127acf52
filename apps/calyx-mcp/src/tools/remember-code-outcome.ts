import { LIMITS, WINNERS } from "@x/flylsh/limits";
import { defineTool } from "@x/server-kit";
import { InputError } from "@x/store/errors";
import * as z from "zod";
import type { Context } from "../context.ts";
import { code, context, round, WRITES } from "./common.ts";

const MAX_IDS_SHOWN = 10;

export const rememberCodeOutcome = defineTool({
  name: "remember_code_outcome",
  description:
    "After running tests, record whether code worked. A success that resembles a recent failure " +
    "is guessed to be its fix.",
  input: z
    .object({
      code: code.optional().describe("The code that ran."),
      outcome: z.enum(["success", "failure"]).optional(),
      error_message: z.string().max(LIMITS.error).optional(),
      fix: z
        .string()
        .max(LIMITS.code)
        .optional()
        .describe("With a failure: the same code once fixed."),
      tags: z.array(z.string().max(LIMITS.tag)).max(LIMITS.tags).optional(),
      dismiss: z
        .string()
        .optional()
        .describe("The id of a lesson that warned wrongly, to silence it."),
      context: context.describe("The file's absolute path."),
    })
    // Agents must be told that these two are needed. A call that only dismisses is still accepted.
    .meta({ required: ["code", "outcome"] }),
  aliases: {
    code: ["code_snippet", "query_code"],
    error_message: ["lesson"],
    context: ["language"],
  },
  annotations: WRITES,
  async run(input, shared: Context, call) {
    const { memory, origin } = await shared.locate(call, input.context);
    const { outcome } = input;
    const fix = input.fix?.trim() ? input.fix : undefined;
    const dismiss = input.dismiss?.trim() || undefined;
    const isGlobal = dismiss !== undefined && (await memory.get(dismiss)).isGlobal;
    const dismissal = { dismissed: dismiss, dismissed_in: isGlobal ? "every project" : undefined };
    if (dismiss && input.code === undefined && outcome === undefined && !fix) {
      await memory.dismiss(dismiss);
      return { status: "dismissed", ...dismissal };
    }
    if (input.code === undefined || outcome === undefined) {
      throw new InputError(
        "incomplete_outcome",
        'Give both code and outcome ("success" or "failure"), or dismiss alone; nothing changed.',
      );
    }
    const { id, lessonIds, verdict, total } = await memory.remember({
      ...origin,
      code: input.code,
      outcome,
      error: input.error_message,
      tags: input.tags,
      fix,
      dismiss,
    });
    const [alarm] = verdict.alarms;
    let note: string | undefined;
    if (outcome === "success" && alarm) {
      note = `Line ${alarm.line} still matches lesson ${alarm.lessonId}; tests may miss that bug. If the lesson is wrong, pass its id as dismiss.`;
    } else if (outcome === "success" && lessonIds.length > 0) {
      note =
        "That this fixes an earlier failure is a guess. To confirm it, record that failure with this code as fix.";
    } else if (fix && lessonIds.length === 0) {
      note =
        "The fix changes too much, or only imports, to make a lesson. Only this very code will warn.";
    }
    return {
      status: "recorded",
      outcome,
      valence_type: outcome === "success" ? "reward" : "punishment",
      pattern_valence: round(verdict.valence),
      active_synapses_updated: WINNERS,
      total_memories_stored: total,
      id,
      lesson_ids: lessonIds.length > 0 ? lessonIds.slice(0, MAX_IDS_SHOWN) : undefined,
      ...dismissal,
      note,
    };
  },
});
