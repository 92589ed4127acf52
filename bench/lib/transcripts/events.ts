// Agents' transcripts, with one JSON session a line, as events of @x/session. Nothing in them is run.
import { mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Happening, PlanItem, SessionEvent } from "@x/session";

export type Step = { at?: number; subagent?: unknown } & (
  | {
      kind: "shell";
      command: string;
      cwd?: string;
      output: string;
      exitCode: number | null;
      ms?: number;
      refused?: boolean;
      /** The end of a background run. It has its output only if the agent went on to read that. */
      ended?: { exitCode: number; output?: string };
      /** The client kept only the start of a long output in the transcript. */
      lacksEnd?: boolean;
    }
  | { kind: "edit"; path: string; old: string | null; new: string; ok: boolean }
  | { kind: "plan"; tasks?: { id?: string | number | null; title?: string; status?: string }[] }
  | { kind: "prompt" | "stop" | "compaction" }
);

export interface Transcript {
  id: string;
  steps: Step[];
}

/** What the transcripts call their working folder. */
const WORKING_FOLDER = /\/home\/user\/project|\/testbed/g;

const STATUSES: Record<string, PlanItem["status"]> = {
  in_progress: "in_progress",
  completed: "completed",
  deleted: "removed",
  cancelled: "removed",
};

export function readTranscripts(path: string): Transcript[] {
  return readFileSync(path, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A transcript's events, each with its step, as if the agent had worked in `root`, and began at `start`. */
export function eventsOf(
  { id, steps }: Transcript,
  root: string,
  start: number,
): { event: SessionEvent; step: Step }[] {
  const moved = (text: string): string => text.replace(WORKING_FOLDER, root);
  const first = steps.find(({ at }) => at)?.at ?? 0;
  return steps.flatMap((step, index) => {
    const happening = happeningOf(step, moved);
    if (!happening) return [];
    const cwd = resolve(root, moved((step.kind === "shell" && step.cwd) || "."));
    const folder = cwd.startsWith(root) ? cwd : root;
    mkdirSync(folder, { recursive: true });
    const at = start + (step.at ? step.at - first : index * 10_000);
    const subagent = step.subagent ? String(step.subagent) : undefined;
    return { event: { session: id, subagent, folder, at, ...happening }, step };
  });
}

function happeningOf(step: Step, moved: (text: string) => string): Happening | undefined {
  switch (step.kind) {
    case "shell": {
      const { command, output, exitCode, ms: durationMs, refused } = step;
      const ended = { exitCode: exitCode ?? undefined, durationMs: durationMs ?? undefined };
      return refused
        ? undefined
        : { kind: "command", command: moved(command), output: moved(output), ...ended };
    }
    case "edit":
      return step.ok ? { kind: "edit", edits: [{ path: moved(step.path) }] } : undefined;
    case "prompt":
      return { kind: "prompt", text: "" };
    case "plan": {
      const items = step.tasks?.map(({ id, title, status }) => ({
        id: id?.toString(),
        title,
        status: STATUSES[status ?? ""] ?? "planned",
      }));
      return items && { kind: "plan", items, isWhole: true };
    }
    case "stop":
      return { kind: "stop" };
    default:
      return undefined;
  }
}
