import { printInjection } from "@x/harness-client";
import { numberSteps, type Operation } from "../operation.ts";

// The task is quoted as JSON, so that nothing in it can pass for a part of the prompt.

export function pickPrompt(task: string, candidates: readonly Operation[]): string {
  const choices = candidates.map(({ id, when, notFor }) => `- ${id}: ${when} Not for: ${notFor}`);
  return `Pick the procedure that a senior engineer would use for this task.

Task: ${JSON.stringify(task)}

${choices.join("\n")}

Reply with one id from the list, and nothing else.`;
}

export function rewritePrompt(task: string, { mode, steps, sections }: Operation): string {
  return `Rewrite the procedure and the graph below in the terms of this task. Do not do the task.

Task: ${JSON.stringify(task)}

- Keep all ${steps.length} steps, with their numbers, their meaning, their warnings and their limits. Put the task's own things in place of the general ones, and invent no facts.
- In the graph, change only the snake_case name after a colon or inside braces. Keep every node, its number, every arrow and their order.
- Copy each N{...} exactly as it is.
- Reply with the two sections under the same labels, and nothing else.

${printInjection(mode, { procedure: numberSteps(steps), topology: sections.topology })}`;
}
