// Claude Code's transcript: one JSON entry a line.
import {
  Calls,
  type Content,
  parse,
  planOf,
  type Shell,
  type Step,
  type Task,
  type Transcript,
  textOf,
} from "./steps.ts";

interface Input {
  command?: string;
  run_in_background?: boolean;
  file_path?: string;
  new_string?: string;
  content?: string;
  edits?: Input[];
  todos?: unknown;
  taskId?: string;
  subject?: string;
  status?: string;
}

interface Block {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: Input;
  tool_use_id?: string;
  content?: Content;
  is_error?: boolean;
}

interface Entry {
  type?: string;
  subtype?: string;
  uuid?: string;
  timestamp?: string;
  cwd?: string;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  message?: { content?: string | Block[] };
  /** A subagent's entry, or a notice that waits for the turn's end. */
  data?: { type?: string; agentId?: string; message?: Entry };
  content?: string;
  toolUseResult?: {
    stdout?: string;
    stderr?: string;
    interrupted?: boolean;
    backgroundTaskId?: string;
    persistedOutputPath?: string;
    task?: { task_id?: string; exitCode?: number | null; output?: string };
  };
}

interface Call extends Block {
  cwd?: string;
  at: number;
}

const ENDED = /<task-id>([^<]+)<[\s\S]*?exit code (-?\d+)\)?<\/summary>/g;
const ADDED_BY_CLIENT = /<(system[-_]instruction|system-reminder|ide_\w+)>[\s\S]*?<\/\1>/g;

export function readClaudeCode(transcript: string): Omit<Transcript, "id"> {
  const steps: Step[] = [];
  const calls = new Calls<Call>();
  const seen = new Set<string | undefined>();
  const tasks = new Map<string, Task>();
  const background = new Map<string | undefined, Shell>();
  let folder: string | undefined;
  let answeredAt: number | undefined;

  function endTurn(): void {
    if (answeredAt) steps.push({ kind: "stop", at: answeredAt });
    answeredAt = undefined;
  }

  function endRun(id: string | undefined, exitCode: number, output?: string): void {
    const shell = background.get(id);
    if (shell) shell.ended = { exitCode, output: output || shell.ended?.output };
  }

  function stepsOf(
    call: Call,
    result: Block,
    { toolUseResult: details }: Entry,
    at: number,
  ): Step[] {
    const { name = "", input = {} } = call;
    const text = textOf(result.content);
    if (name === "Bash" && typeof input.command === "string") {
      const shell = {
        kind: "shell",
        command: input.command,
        cwd: call.cwd,
        durationMs: at - call.at,
      } as const;
      if (result.is_error) {
        const exit = /^(?:Error: )?Exit code (-?\d+)\n?/.exec(text);
        return exit
          ? [{ ...shell, output: text.slice(exit[0].length), exitCode: Number(exit[1]) }]
          : [];
      }
      const isOpen = input.run_in_background || details?.backgroundTaskId || details?.interrupted;
      const output =
        details?.stdout === undefined
          ? text
          : [details.stdout, details.stderr].filter(Boolean).join("\n");
      const lacksEnd =
        Boolean(details?.persistedOutputPath) || text.startsWith("<persisted-output>");
      const step = { ...shell, output, exitCode: isOpen ? undefined : 0, lacksEnd };
      if (details?.backgroundTaskId) background.set(details.backgroundTaskId, step);
      return [step];
    }
    if (result.is_error) return [];
    const task = details?.task;
    if (typeof task?.exitCode === "number") endRun(task.task_id, task.exitCode, task.output);
    if (/^(?:Edit|MultiEdit|Write)$/.test(name)) {
      return (Array.isArray(input.edits) ? input.edits : [input]).map((edit) => ({
        kind: "edit",
        path: input.file_path ?? "",
        new: `${edit.new_string ?? edit.content ?? ""}`,
      }));
    }
    if (name === "TodoWrite") return [planOf(input.todos)];
    if (name !== "TaskCreate" && name !== "TaskUpdate") return [];
    const id = `${input.taskId ?? /#(\d+)/.exec(text)?.[1]}`;
    const before = tasks.get(id);
    tasks.set(id, {
      id,
      title: input.subject ?? before?.title,
      status: input.status ?? before?.status,
    });
    return [{ kind: "plan", tasks: [...tasks.values()] }];
  }

  for (const line of transcript.split("\n")) {
    const outer = parse<Entry>(line);
    const subagent =
      outer?.data?.type === "agent_progress" ? (outer.data.agentId ?? "subagent") : undefined;
    const entry = subagent ? outer?.data?.message : outer;
    if (!entry || seen.has(entry.uuid)) continue;
    if (entry.uuid && entry.uuid !== "REDACTED") seen.add(entry.uuid);
    const at = Date.parse(entry.timestamp ?? "");
    folder ??= outer?.cwd;
    if (entry.subtype === "stop_hook_summary" || entry.subtype === "turn_duration") endTurn();

    const content = entry.message?.content;
    const said = entry.type === "assistant" ? "" : textOf(content ?? entry.content);
    for (const [, id, code] of said.matchAll(ENDED)) endRun(id, Number(code));
    if (entry.type === "user" && !subagent && !entry.isMeta && !entry.isCompactSummary) {
      const typed = said.replace(ADDED_BY_CLIENT, "").trim();
      if (typed && !/^(?:\[Request interrupted|<local-command|<bash-std)/.test(typed)) {
        endTurn();
        steps.push({ kind: "prompt", at });
      }
    }
    for (const block of Array.isArray(content) ? content : []) {
      if (entry.type === "assistant" && !subagent)
        answeredAt = block.type === "text" ? at : undefined;
      if (block.type === "tool_use") calls.open(block.id, { ...block, cwd: outer?.cwd, at });
      const call = block.type === "tool_result" && calls.close(block.tool_use_id);
      // The step itself is kept, since a background run's end is added to it later.
      if (call)
        for (const step of stepsOf(call, block, entry, at))
          steps.push(Object.assign(step, { at, subagent }));
    }
  }
  endTurn();
  return { folder, steps };
}
