// Codex's transcript: one JSON entry a line.
import {
  Calls,
  type Content,
  editsOf,
  parse,
  planOf,
  type Shell,
  type Step,
  type Transcript,
  textOf,
} from "./steps.ts";

interface Item {
  type?: string;
  cwd?: string;
  source?: { subagent?: unknown };
  call_id?: string;
  name?: string;
  arguments?: string;
  input?: string;
  output?: Content;
}

interface Arguments {
  cmd?: string;
  command?: string | string[];
  workdir?: string;
  session_id?: number;
  input?: string;
  plan?: unknown;
}

/** Undefined for a subagent's own transcript, which is no person's session. */
export function readCodex(transcript: string): Omit<Transcript, "id"> | undefined {
  const steps: Step[] = [];
  const calls = new Calls<Item & { at: number }>();
  const running = new Map<string | undefined, Shell>();
  let folder: string | undefined;

  function stepsOf(call: Item, text: string, durationMs: number): Step[] {
    const given = parse<Arguments>(call.arguments) ?? {};
    const script = call.name === "exec" ? (call.input ?? "") : "";
    const code = /(?:^Process exited with code|^Exit code:|"exit_code":) ?(-?\d+)/m.exec(text)?.[1];
    const exitCode = code === undefined ? undefined : Number(code);
    const printed = text.replace(/^[\s\S]{0,300}?^Output:\n/m, "");
    // A script may print the call's whole result.
    const output = (script && parse<{ output?: string }>(printed)?.output) || printed;
    const commands = script
      ? stringsOf(script, "cmd")
      : [given.cmd ?? given.command ?? []].flat().slice(-1);
    if (commands.length > 0) {
      const shell: Shell = {
        kind: "shell",
        command: commands.join("\n"),
        cwd: given.workdir ?? stringsOf(script, "workdir")[0],
        output,
        exitCode: commands.length === 1 ? exitCode : undefined,
        durationMs,
      };
      running.set(/^Process running with session ID (\d+)/m.exec(text)?.[1], shell);
      return [shell];
    }
    const polled = call.name === "write_stdin" && running.get(`${given.session_id}`);
    if (polled) Object.assign(polled, { output: polled.output + output, exitCode });
    if (call.name === "apply_patch" && text.includes("Success"))
      return editsOf(call.input ?? given.input ?? "");
    if (script.includes("tools.apply_patch") && !text.startsWith("Script failed"))
      return editsOf(script.replaceAll("\\n", "\n"));
    return call.name === "update_plan" ? [planOf(given.plan)] : [];
  }

  for (const line of transcript.split("\n")) {
    const entry = parse<{ type?: string; timestamp?: string; payload?: Item }>(line);
    const item = entry?.payload;
    if (!item) continue;
    const at = Date.parse(entry.timestamp ?? "");
    if (entry.type === "session_meta" && folder === undefined) {
      if (item.source?.subagent) return undefined;
      folder = item.cwd;
    }
    if (item.type === "user_message") steps.push({ kind: "prompt", at });
    if (item.type === "task_complete") steps.push({ kind: "stop", at });
    if (item.type === "function_call" || item.type === "custom_tool_call")
      calls.open(item.call_id, { ...item, at });
    const call = item.type?.endsWith("_call_output") && calls.close(item.call_id);
    // The step itself is kept, since a command that still runs gets more output later.
    if (call)
      for (const step of stepsOf(call, textOf(item.output), at - call.at))
        steps.push(Object.assign(step, { at }));
  }
  return { folder, steps };
}

/** Codex can call its tools from a script. This finds a key's strings there, and runs nothing. */
function stringsOf(script: string, key: string): string[] {
  const pattern = new RegExp(String.raw`\b${key}"?: ?("(?:[^"\\]|\\.)*")`, "g");
  return [...script.matchAll(pattern)].map(([, json]) => parse<string>(json) ?? "");
}
