import { errorMessage } from "@x/store/errors";
import type { Operation } from "../operation.ts";
import type { Model } from "./chat.ts";
import { pickPrompt, rewritePrompt } from "./prompts.ts";
import { acceptRewrite } from "./rewrite.ts";

export type Adaptation = { rewritten: true } | { rewritten: false; reason: string };

/**
 * Has a model pick among the candidates, best first, and rewrite its pick for the task. Whatever
 * goes wrong, short of being cancelled, the caller still gets an operation, and the reason.
 */
export async function adapt(
  task: string,
  candidates: readonly Operation[],
  model: Model | undefined,
  signal: AbortSignal | undefined,
): Promise<{ operation: Operation; adaptation: Adaptation }> {
  let operation = candidates[0]!;
  const asItIs = (reason: string) => ({
    operation,
    adaptation: { rewritten: false, reason } as const,
  });
  if (!model) return asItIs("No model endpoint is configured.");
  if (!task) return asItIs("No task was given.");

  try {
    if (candidates.length > 1) {
      const reply = await model(pickPrompt(task, candidates), signal);
      operation = firstNamed(reply, candidates) ?? operation;
    }
    const reply = await model(rewritePrompt(task, operation), signal);
    return { operation: acceptRewrite(operation, reply), adaptation: { rewritten: true } };
  } catch (error) {
    if (signal?.aborted) throw error;
    return asItIs(errorMessage(error));
  }
}

/** Models wrap an id in quotes or a sentence, and some drop its mode. */
function firstNamed(reply: string, candidates: readonly Operation[]): Operation | undefined {
  const byName = new Map(candidates.map((operation) => [operation.id.split("/")[1], operation]));
  return byName.get(reply.split(/[^\p{L}\p{M}\p{N}_-]+/u).find((word) => byName.has(word)));
}
