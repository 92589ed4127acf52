import type { Answer } from "@x/harness";
import { clip } from "@x/text";

/** Lint holds these lines shorter, but a team's own files need not pass it. */
const MAX_LINE_LENGTH = 300;

/** The injection, then what it is and what else there was. `choosing` says how to get another. */
export function fullReply(answer: Answer, choosing: string): string {
  const { operation, runnersUp } = answer;
  const others = runnersUp.map(
    ({ operation: { id, when } }) => `- ${id}: ${clip(when, MAX_LINE_LENGTH)}`,
  );
  return withFooter(answer, [
    `Not for: ${clip(operation.notFor, MAX_LINE_LENGTH)}`,
    ...caveats(answer),
    ...(others.length > 0 ? [`If another fits better, ${choosing}:`, ...others] : []),
  ]);
}

/** The wire contract promises an injection alone, so only a caveat earns a footer. */
export function wireReply(answer: Answer): string {
  const lines = caveats(answer);
  return lines.length > 0 ? withFooter(answer, lines) : answer.injection;
}

function withFooter({ injection, operation }: Answer, lines: string[]): string {
  return [`${injection}\n\n[MATCH]`, `id: ${operation.id}`, ...lines].join("\n");
}

function caveats({ weak, adaptation }: Answer): string[] {
  const lines: string[] = [];
  if (weak) {
    lines.push("Weak match: it may not fit. Name the kind of problem, or go on without it.");
  }
  if (adaptation && !adaptation.rewritten) {
    lines.push(
      `Not rewritten for this task. ${adaptation.reason} First restate each step in your task's terms.`,
    );
  }
  return lines;
}
