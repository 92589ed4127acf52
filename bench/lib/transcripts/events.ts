// A transcript as events of @x/session.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import type { Happening, PlanItem, SessionEvent } from "@x/session";
import type { Step, Transcript } from "./steps.ts";

const STATUSES: Record<string, PlanItem["status"]> = {
  in_progress: "in_progress",
  completed: "completed",
  deleted: "removed",
  cancelled: "removed",
};

/** A transcript's events, each with its step, as if the agent had worked in `root`, and began at `start`. */
export function eventsOf(
  { id, folder: original, steps }: Transcript,
  root: string,
  start: number,
): { event: SessionEvent; step: Step }[] {
  const moved = (text: string): string => (original ? text.replaceAll(original, root) : text);
  const first = steps.find(({ at }) => at)?.at ?? 0;
  return steps.map((step, index) => {
    const happening = happeningOf(step, moved);
    const cwd = resolve(root, moved((step.kind === "shell" && step.cwd) || "."));
    const folder = cwd.startsWith(root) ? cwd : root;
    mkdirSync(folder, { recursive: true });
    const at = start + (step.at ? step.at - first : index * 10_000);
    return { event: { session: id, subagent: step.subagent, folder, at, ...happening }, step };
  });
}

function happeningOf(step: Step, moved: (text: string) => string): Happening {
  switch (step.kind) {
    case "shell": {
      const { command, output, exitCode, durationMs } = step;
      return {
        kind: "command",
        command: moved(command),
        output: moved(output),
        exitCode,
        durationMs,
      };
    }
    case "edit":
      return { kind: "edit", edits: [{ path: moved(step.path) }] };
    case "prompt":
      return { kind: "prompt", text: "" };
    case "plan": {
      const items = step.tasks.map(({ id, title, status }) => ({
        id,
        title,
        status: STATUSES[status ?? ""] ?? "planned",
      }));
      return { kind: "plan", items, isWhole: true };
    }
    case "stop":
      return { kind: "stop" };
  }
}
