// What every client's transcript is read into. Calls that were refused, or edits that failed, are left out.

export interface Shell {
  kind: "shell";
  command: string;
  cwd?: string;
  output: string;
  /** Missing if the command did not end within its call. */
  exitCode?: number;
  durationMs?: number;
  /** The end of a background run. It has its output only if the agent went on to read that. */
  ended?: { exitCode: number; output?: string };
  /** The client kept only the start of a long output in the transcript. */
  lacksEnd?: boolean;
}

export interface Task {
  id: string;
  title?: string;
  status?: string;
}

export type Step = { at?: number; subagent?: string } & (
  | Shell
  | { kind: "edit"; path: string; new: string }
  | { kind: "plan"; tasks: Task[] }
  | { kind: "prompt" | "stop" }
);

export interface Transcript {
  id: string;
  /** Where the agent worked. */
  folder?: string;
  isBenchmark?: boolean;
  steps: Step[];
}

export type Content = string | { text?: string }[] | undefined;

export function textOf(content: Content): string {
  return Array.isArray(content)
    ? content.map(({ text }) => text ?? "").join("\n")
    : `${content ?? ""}`;
}

/** Published transcripts are redacted, which breaks some of their JSON. */
export function parse<Value>(json: string | undefined): Value | undefined {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

/** A tool that sends the whole task list each time. */
export function planOf(list: unknown): Step {
  const items: { content?: string; step?: string; status?: string }[] = Array.isArray(list)
    ? list
    : [];
  const tasks = items.map(({ content, step, status }, id) => ({
    id: `${id}`,
    title: content ?? step,
    status,
  }));
  return { kind: "plan", tasks };
}

/** One edit for each file of an `apply_patch`. */
export function editsOf(patch: string): Step[] {
  const [, ...files] = patch.split(/^\*\*\* (?:Add|Update|Delete) File: /m);
  return files.map((file) => ({ kind: "edit", path: file.split("\n", 1)[0]!, new: file }));
}

/** Calls that wait for their result. Redaction can give several one id, so they queue. */
export class Calls<Call> {
  readonly #waiting = new Map<string | undefined, Call[]>();

  open(id: string | undefined, call: Call): void {
    this.#waiting.set(id, [...(this.#waiting.get(id) ?? []), call]);
  }

  close(id: string | undefined): Call | undefined {
    return this.#waiting.get(id)?.shift();
  }
}
