// OpenCode's transcript: one JSON document.
import { editsOf, parse, planOf, type Step, type Transcript } from "./steps.ts";

interface Part {
  tool?: string;
  state?: {
    status?: string;
    input?: Record<string, string | undefined>;
    output?: string;
    metadata?: { exit?: number | null };
    time?: { start: number; end: number };
  };
}

interface Export {
  info?: { directory?: string; parentID?: string };
  messages?: {
    info: { role?: string; finish?: string; time?: { created?: number; completed?: number } };
    parts?: Part[];
  }[];
}

/** Undefined for a subagent's own transcript, which is no person's session. */
export function readOpenCode(transcript: string): Omit<Transcript, "id"> | undefined {
  const { info, messages } = parse<Export>(transcript) ?? {};
  if (!messages || info?.parentID) return undefined;
  const steps: Step[] = [];
  for (const {
    info: { role, finish, time },
    parts = [],
  } of messages) {
    if (role === "user") steps.push({ kind: "prompt", at: time?.created });
    for (const part of parts)
      steps.push(...stepsOf(part).map((step) => ({ ...step, at: part.state?.time?.end })));
    if (finish === "stop") steps.push({ kind: "stop", at: time?.completed });
  }
  return { folder: info?.directory, steps };
}

function stepsOf({ tool, state }: Part): Step[] {
  if (state?.status !== "completed") return [];
  const { input = {}, output = "", metadata, time } = state;
  switch (tool) {
    case "bash": {
      const [exitCode, durationMs] = [metadata?.exit ?? undefined, time && time.end - time.start];
      return [
        {
          kind: "shell",
          command: input.command ?? "",
          cwd: input.workdir,
          output,
          exitCode,
          durationMs,
        },
      ];
    }
    case "edit":
    case "write":
      return [
        { kind: "edit", path: input.filePath ?? "", new: input.newString ?? input.content ?? "" },
      ];
    case "apply_patch":
      return editsOf(input.patchText ?? "");
    case "todowrite":
      return [planOf(input.todos)];
    default:
      return [];
  }
}
